import { type Chance, choose, done, type Option } from "../../../dice/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import type { Character, Effect } from "../../../engine/campaigns/index.js";
import { about, line, say } from "../../../engine/facts/index.js";
import { succeeds, type Tally } from "./symbols.js";

/** A roll as it stands once others have had their say. */
export interface Thrown extends Tally {
  /** The powers that answered it, such as "mirror-image". Any symbols that they cost are gone from the tally. */
  readonly reactions?: readonly string[];
}

/** Something that a character may do about a roll before its symbols are spent. */
export interface RollReaction {
  readonly id: string;
  readonly by: Character;
  readonly label: string;
  /** The effect that allows it, and its rule. */
  readonly source: { readonly effect: Effect; readonly rule: Rule };
  /** The roll as this would leave it, or nothing if it cannot be used on it. */
  answer(thrown: Thrown): Thrown | undefined;
  /** It needs no decision. */
  readonly automatic?: true;
  /** It is worth using only if it turns the outcome. */
  readonly scarce?: true;
}

/** The roll once a reaction is used where it helps. */
export function afterSuggested(thrown: Thrown, { answer, scarce }: RollReaction): Thrown {
  const answered = answer(thrown) ?? thrown;
  return scarce && succeeds(answered.successes) === succeeds(thrown.successes) ? thrown : answered;
}

export function react(thrown: Thrown, reaction: RollReaction): Chance<Thrown> {
  const { id, source, by, label, answer, automatic } = reaction;
  const answered = answer(thrown);
  if (!answered) return done(thrown);
  const used = { ...answered, reactions: [...(thrown.reactions ?? []), id] };
  if (automatic) return done(used, () => [about(by, line(source.rule, say`${source.effect}: ${label}.`))]);
  const use: Option<Thrown> = { id: "use", label, value: used };
  const pass: Option<Thrown> = { id: "pass", label: "Let the roll stand", value: thrown };
  return choose({
    id: "react",
    by: by.id,
    label: say`${by}'s ${source.effect}`,
    options: () => [use, pass],
    policy: { name: "use it where it helps", pick: () => (afterSuggested(thrown, reaction) === thrown ? pass : use) },
  });
}
