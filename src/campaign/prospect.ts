import { type Chance, distributionOf, floats } from "../dice/index.js";
import type { AnyPlan, Prepared, Prospect } from "../engine/actions/index.js";
import { LeylineError, orRefusal, reject, remembering, tableRules } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { openly, warning } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type Attempt, attempt } from "./decide.js";
import { Planned } from "./draft.js";
import { expand } from "./request.js";

/** Each way for the earlier rolls to fall is one run of the command. */
const mostRuns = 5000;

/** Stops a run at a chance whose value has yet to be picked. */
class Fork {
  readonly chance: Chance<unknown>;
  readonly values: readonly unknown[];

  constructor(chance: Chance<unknown>, values: readonly unknown[]) {
    this.chance = chance;
    this.values = values;
  }
}

/** Runs a command as far as its action, with `picked` as the values of the uncertain chances that come before it. */
function runWith(ruleset: RuleSet, state: CampaignState, command: unknown, picked: readonly unknown[]): Attempt | Fork {
  const left = [...picked];
  function foresee<T>(chance: Chance<T>): T {
    const values = distributionOf(floats, chance).outcomes.map(([value]) => value);
    if (values.length === 1) return values[0] as T;
    if (left.length > 0) return left.shift() as T;
    throw new Fork(chance, values);
  }
  try {
    return attempt(ruleset, state, command, { answers: [], foresee, stopsAtAction: true });
  } catch (thrown) {
    if (thrown instanceof Fork) return thrown;
    throw thrown;
  }
}

/** A command's action with all that can come before it, for its odds. Every choice on the way is left to its policy. */
export function prepareCommand(
  ruleset: RuleSet,
  state: CampaignState,
  command: unknown,
): Prepared & { readonly supplied: readonly string[] } {
  if (!expand(ruleset, state, command).offer.move.action)
    reject("This has no odds: they are given for the rule set's own actions.");
  const plans = remembering<AnyPlan>();
  const ends: (Attempt | LeylineError)[] = [];

  function prospectAfter(picked: readonly unknown[]): Prospect {
    if (ends.length > mostRuns) reject("Too many rolls come before this one for its odds to be worked out.");
    const run = orRefusal(() => runWith(ruleset, state, command, picked));
    if (run instanceof Fork) {
      const next = new Map(run.values.map((value) => [JSON.stringify(value), prospectAfter([...picked, value])]));
      return { chance: run.chance, after: (value) => next.get(JSON.stringify(value)) as Prospect };
    }
    ends.push(run);
    if (run instanceof LeylineError || !(run.stop instanceof Planned)) return {};
    const { plan } = run.stop;
    // Runs that reach the action with the same working share one plan, whose odds are then worked out once.
    const working = run.facts.working.slice(run.draft.record.opening);
    return { plan: picked.length === 0 ? plan : plans(JSON.stringify([run.draft.state, working]), () => plan) };
  }

  const prospect = prospectAfter([]);
  const acts = (end: Attempt | LeylineError): end is Attempt & { stop: Planned } =>
    !(end instanceof LeylineError) && end.stop instanceof Planned;
  const first = ends.find(acts);
  if (!first) {
    const refusals = ends.map((end) => (end instanceof LeylineError ? end : end.draft.record.refusal));
    throw refusals.find(Boolean) ?? reject("This has no odds: no dice fall for it yet.");
  }
  const { report, facts, draft, stop } = first;
  const stopped = openly(warning(tableRules.wholeCommand, "An earlier roll may stop this, and the odds count that."));
  const lines = facts.working.slice(draft.record.opening).filter((entry) => entry.kind === "note");
  return {
    actionId: report.action,
    action: stop.action,
    plan: { ...stop.plan, title: report.title },
    ...("chance" in prospect && { prospect }),
    working: ends.every(acts) ? lines : [stopped, ...lines],
    unused: report.unused,
    supplied: facts.supplied,
  };
}
