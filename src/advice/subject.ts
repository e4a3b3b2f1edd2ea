import { prepareCommand } from "../campaign/prospect.js";
import { expand, findCharacter } from "../campaign/request.js";
import { viewOf } from "../campaign/view.js";
import { parseInteger } from "../dice/index.js";
import type { Measures, Odds, Prepared, Unused } from "../engine/actions/index.js";
import type { Advisor, Asked, Input, Participants, Stakes } from "../engine/advice/index.js";
import { LeylineError, need, orRefusal, reject, remembering } from "../engine/basics/index.js";
import type { CampaignState, Character } from "../engine/campaigns/index.js";
import { type Sentence, textOf } from "../engine/facts/index.js";
import { asRecord, type Fields, parseFields } from "../engine/fields/index.js";
import { bareOddsOf } from "../engine/library/odds.js";
import { checkPacks } from "../engine/library/pack-check.js";
import { findAction, prepareUnder } from "../engine/library/prepare.js";
import { fieldsUnder } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";

/**
 * As `parseFields`, for a run of inputs that differ in a key or two: only what has changed since the first is checked.
 * An action has dozens of fields, and checking them all would be a third of the work of planning it.
 */
function reparser(): (fields: Fields, given: Input) => Input {
  let first: { fields: Fields; given: Input; values: Input } | undefined;
  return (fields, given) => {
    if (first?.fields !== fields) first = { fields, given, values: parseFields(fields, given) };
    const values: Record<string, unknown> = { ...first.values };
    for (const key of [...Object.keys(first.given), ...Object.keys(given)]) {
      if (given[key] === first.given[key] || !Object.hasOwn(fields, key)) continue;
      const parsed = fields[key]?.schema.safeParse(given[key]);
      if (!parsed?.success) return parseFields(fields, given);
      values[key] = parsed.data;
    }
    return values;
  };
}

/** A cast with its odds and its stakes. A search keeps thousands, so it lets go of the plan. */
export interface Weighed {
  readonly title: Sentence;
  readonly warnings: readonly string[];
  readonly unused: readonly Unused[];
  readonly odds: Odds["odds"];
  readonly stakes: Stakes;
}

/** The cast that a question is about, whether it is plain input or a campaign's command. */
export interface Subject extends Asked {
  readonly ruleset: RuleSet;
  readonly fields: Fields;
  readonly measures: Measures<never>;
  weigh(pick: Input): Weighed | LeylineError;
}

export function advisorOf({ advisor, name }: RuleSet): Advisor {
  return advisor ?? reject(`${name} has no advice to give.`);
}

export function without(input: Input, keys: readonly string[]): Input {
  return Object.fromEntries(Object.entries(input).filter(([key, value]) => value !== undefined && !keys.includes(key)));
}

/** Node takes several times as long over two spreads, and a search makes thousands of these. */
export function merged(...parts: readonly (Input | undefined)[]): Input {
  return Object.assign({}, ...parts);
}

export function withCharacter(state: CampaignState, character: Character): CampaignState {
  return { ...state, characters: { ...state.characters, [character.id]: character } };
}

/** The cast as it stands, which has to be legal. */
export function weighAsIs(ruleset: RuleSet, input: Input, state?: CampaignState): Weighed {
  const weighed = subjectOf(ruleset, input, state).weigh({});
  if (weighed instanceof LeylineError) throw weighed;
  return weighed;
}

/** A flag's number comes as text, and is handed back as a number. */
function withNumbers(fields: Fields, input: Input): Input {
  const read = (key: string, value: unknown): unknown =>
    typeof value === "string" && fields[key]?.control.kind === "integer" ? (parseInteger(value) ?? value) : value;
  return Object.fromEntries(Object.entries(input).map(([key, value]) => [key, read(key, value)]));
}

type Setting = Pick<Subject, "action" | "input" | "participants" | "fields" | "measures" | "prepare">;

function plainSetting(ruleset: RuleSet, given: Input): Setting {
  const { id, action } = findAction(ruleset, given.action);
  const input = withNumbers(action.fields, given);
  const packs = checkPacks(ruleset, given.packs);
  const own = without(input, ["packs"]);
  const parse = reparser();
  return {
    action: id,
    input,
    fields: fieldsUnder(action.fields, packs),
    measures: action.measures,
    prepare: (changes) => orRefusal(() => prepareUnder(packs, ruleset, merged(own, changes), parse)),
  };
}

function campaignSetting(ruleset: RuleSet, command: Input, state: CampaignState): Setting {
  if (state.ruleset !== ruleset.id) reject(`This is a ${state.ruleset} campaign, not a ${ruleset.id} one.`);
  const { offer, given } = expand(ruleset, state, command);
  const actor = findCharacter(state, String(need(given, "as", "somebody has to cast it")), "as");
  const [first] = [given.at ?? []].flat();
  const participants: Participants = {
    view: viewOf(ruleset, state),
    actor,
    target: first === undefined ? undefined : findCharacter(state, String(first), "at"),
  };
  const input = withNumbers(offer.fields, given);
  return {
    action: offer.id,
    input,
    participants,
    fields: fieldsUnder(offer.fields, participants.view.packs),
    measures: offer.move.action?.measures ?? {},
    prepare(changes, status): Prepared | LeylineError {
      const then = status ? withCharacter(state, { ...actor, status: { ...actor.status, ...status } }) : state;
      return orRefusal(() => prepareCommand(ruleset, then, { ...input, ...changes }));
    },
  };
}

export function subjectOf(ruleset: RuleSet, input: Input, state?: CampaignState): Subject {
  const { advisor } = ruleset;
  const alike = remembering<Odds["odds"]>();
  const asked = {
    ...(state ? campaignSetting(ruleset, input, state) : plainSetting(ruleset, input)),
    odds(prepared: Prepared): Odds["odds"] {
      const likeness = advisor?.likeness?.(prepared);
      const work = (): Odds["odds"] => bareOddsOf(prepared);
      return likeness === undefined ? work() : alike(likeness, work);
    },
  };
  const weigh = advisor?.weigher(asked);
  return {
    ...asked,
    ruleset,
    weigh(pick): Weighed | LeylineError {
      const prepared = asked.prepare(pick);
      if (prepared instanceof LeylineError) return prepared;
      // The odds of a very large pool can be refused too.
      return orRefusal(() => {
        const odds = asked.odds(prepared);
        const { plan, working, unused } = prepared;
        const warnings = working.filter(({ tone }) => tone === "warning").map(textOf);
        return { title: plan.title, warnings, unused, odds, stakes: weigh?.({ pick, prepared, odds }) ?? {} };
      });
    },
  };
}

export function stakesOf(ruleset: RuleSet, input: unknown, state?: CampaignState): Stakes {
  return weighAsIs(ruleset, asRecord(input, "The input"), state).stakes;
}

/** What none of several casts made use of. */
export function unusedByAll(casts: readonly Weighed[]): Unused[] {
  const isUnusedByAll = ({ name }: Unused): boolean =>
    casts.every(({ unused }) => unused.some((other) => other.name === name));
  return casts[0]?.unused.filter(isUnusedByAll) ?? [];
}
