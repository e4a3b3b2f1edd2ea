import { applyEdits } from "../campaign/edits.js";
import { parseWith, schemasOf } from "../campaign/schemas.js";
import type { Unused } from "../engine/actions/index.js";
import type { Advance, Stakes } from "../engine/advice/index.js";
import { LeylineError, orRefusal } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { textOf } from "../engine/facts/index.js";
import { asRecord, parseFields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { goalField } from "./advise.js";
import { findMetric, type Goal, isLevel, meritOf, metricsOf, ranked, type StakeGoal, stakesAmong } from "./goals.js";
import { mapInSteps, type Steps } from "./steps.js";
import { advisorOf, type Subject, subjectOf, type Weighed, weighAsIs, withCharacter, without } from "./subject.js";

interface Rated {
  readonly label: string;
  /** Its figure for the goal. */
  readonly value?: number;
  readonly stakes: Stakes;
}

export interface Advances {
  /** The one that buys most comes first. Those that change nothing for this cast are left out. */
  readonly advances: readonly (Rated & Advance)[];
  /** The cast as it stands. */
  readonly now: Rated;
  readonly ruleset: string;
  readonly goal: Goal;
  /** Every goal that could be asked for. */
  readonly goals: readonly Goal[];
  readonly stakes: readonly StakeGoal[];
  readonly unused: readonly Unused[];
}

/** The sheet is checked for its shape alone, since what the advance would cost is not asked. */
function weighAdvanced(subject: Subject, { path, to }: Advance, state?: CampaignState): Weighed | LeylineError {
  const { ruleset, input, participants } = subject;
  if (!participants || !state) return subject.weigh({ [String(path[0])]: to });
  return orRefusal(() => {
    const edit = { path, operator: "=", value: String(to) } as const;
    const edited = applyEdits(ruleset.campaign.shapes.sheet, participants.actor.sheet, [edit]);
    const sheet = parseWith(schemasOf(ruleset).sheet, edited, "sheet");
    return weighAsIs(ruleset, input, withCharacter(state, { ...participants.actor, sheet }));
  });
}

/** Ranks a one-step raise of each trait by what it does for one cast. */
export function* advancesInSteps(ruleset: RuleSet, input: unknown, state?: CampaignState): Steps<Advances> {
  const given = asRecord(input, "The input");
  const { goal: wanted } = parseFields({ goal: goalField }, given);
  const subject = subjectOf(ruleset, without(given, ["goal"]), state);
  const now = subject.weigh({});
  if (now instanceof LeylineError) throw now;
  const metrics = metricsOf(subject, [now]);
  const { goal, read } = findMetric(metrics, wanted, "goal");
  const tried = yield* mapInSteps(advisorOf(ruleset).advances(subject), (advance) => {
    const weighed = weighAdvanced(subject, advance, state);
    return weighed instanceof LeylineError ? [] : [{ ...weighed, advance }];
  });
  const helpful = tried.flat().filter((one) => metrics.some(({ read }) => !isLevel(read(one) ?? 0, read(now) ?? 0)));
  const lasts = ({ stakes }: Weighed): number => stakes.castsUntilCollapse ?? 0;
  const best = ranked(
    helpful,
    (one) => meritOf(goal, read(one)),
    (a, b) => lasts(b) - lasts(a) || 0,
  );
  return {
    advances: best.map((one) => ({ ...one.advance, value: read(one), stakes: one.stakes })),
    now: { label: textOf(now.title), value: read(now), stakes: now.stakes },
    ruleset: ruleset.id,
    goal,
    goals: metrics.map((metric) => metric.goal),
    stakes: stakesAmong(subject, [now]),
    unused: now.unused,
  };
}
