import { play, type RollRecord } from "../../dice/play.js";
import type { Random } from "../../dice/random.js";
import { plainMinus, quote } from "../../dice/typed.js";
import type { BareRoll, TypedDice } from "../actions/bare-dice.js";
import { reject } from "../basics/errors.js";
import { longestText } from "../fields/fields.js";
import type { RuleSet } from "../ruleset.js";

const number = "([+-]? ?\\d{1,3})";
const comparisons = [
  [new RegExp(`^(.+?) ?(?:vs\\.?|v|versus|against) ?${number}$`), undefined],
  [new RegExp(`^(.+?) ?(?:<=|≤|under) ?${number}$`), "under"],
  [new RegExp(`^(.+?) ?(?:>|over) ?${number}$`), "over"],
  [/^(.*[^+-]) (\d{1,3})$/, undefined],
] as const;

function typedDice(typed: string): TypedDice {
  const text = plainMinus(typed).toLowerCase().replace(/\s+/g, " ").trim();
  for (const [pattern, aim] of comparisons) {
    const [, dice, against] = pattern.exec(text) ?? [];
    if (dice && against) return { dice, against: Number(against.replace(" ", "")) + 0, aim };
  }
  return { dice: text };
}

/** Reads dice as they are typed in a chat, by the first of these rule sets that knows the notation. */
export function readBareRoll(rulesets: readonly RuleSet[], typed: string): BareRoll & { readonly ruleset: RuleSet } {
  if (typed.length > longestText) reject(`Dice can be up to ${longestText} characters long.`);
  const dice = typedDice(typed);
  for (const ruleset of rulesets) {
    const roll = ruleset.bareDice?.read(dice);
    if (roll) return { ...roll, ruleset };
  }
  const known = rulesets.flatMap(({ name, bareDice }) => (bareDice ? `${bareDice.example} (${name})` : []));
  return reject(`${quote(typed)} is not a roll that Leyline knows. Try ${[...new Set(known)].join(", ")}.`);
}

export function playBareRoll(
  { chance, describe }: BareRoll,
  random: Random,
): { readonly thrown: Pick<RollRecord, "dice" | "faces" | "text">; readonly outcome: string } {
  const played = play(chance, [], random);
  const thrown = played.trace.find((entry) => "dice" in entry);
  if (!played.finished || !thrown) throw new TypeError("A bare roll throws dice, and asks nothing.");
  return { thrown, outcome: describe(played.value) };
}
