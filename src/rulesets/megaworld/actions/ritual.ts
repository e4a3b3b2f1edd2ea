import { parseInteger, quote } from "../../../dice/index.js";
import { defineAction } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { line, type Modifier, modifier, type Phrase, say, total } from "../../../engine/facts/index.js";
import { repeatable, written } from "../../../engine/fields/index.js";
import { type Aim, type CastingPlan, castingAction, planCasting, resisterFrom } from "../mechanics/casting.js";
import { castingFields, highestPower, highestSkill } from "../mechanics/fields.js";
import type { Explained } from "../mechanics/task-number.js";
import { ritualRules } from "../reference/rules.js";

export interface Helper {
  readonly power: number;
  readonly skill: number;
  readonly prime: number;
  readonly name?: Phrase;
}

export const mostHelpers = 100;

export const ritualMinutes = 15;
const primeForFullShare = 3;

export function parseHelper(typed: string): Helper {
  const parts = typed.split(":");
  const [power = -1, skill = -1, prime = -1] = parts.map(parseInteger);
  const name = parts.slice(3).join(":").trim();
  const within = (value: number, highest: number): boolean => value >= 0 && value <= highest;
  // A fourth number is a slip, not a name.
  const isNamedOrBare = parts.length === 3 || /\p{L}/u.test(name);
  if (isNamedOrBare && within(power, highestPower) && within(skill, highestSkill) && within(prime, highestSkill)) {
    return { power, skill, prime, ...(name && { name }) };
  }
  const limits = `Power from 0 to ${highestPower} and skills from 0 to ${highestSkill}`;
  return reject(`${quote(typed)} is not allowed. Write POWER:SKILL:PRIME, such as "4:1:0", with ${limits}.`);
}

export interface Share {
  readonly kind: "full" | "by Prime" | "half";
  readonly dice: number;
}

export function shareOf({ power, skill, prime }: Helper): Share {
  if (skill > 0) return { kind: "full", dice: power };
  return prime >= primeForFullShare ? { kind: "by Prime", dice: power } : { kind: "half", dice: Math.floor(power / 2) };
}

const shareRules = { full: ritualRules.fullShare, "by Prime": ritualRules.primeShare, half: ritualRules.halfShare };

function termOf(helper: Helper, who: Phrase): Modifier {
  const { kind, dice } = shareOf(helper);
  return modifier(shareRules[kind], kind === "full" ? who : say`${who} (${kind})`, dice);
}

const mostListed = 6;

/** A crowd is summed by kind of share, to keep the working readable. */
export function sharesOf(helpers: readonly Helper[]): Modifier[] {
  if (helpers.length <= mostListed)
    return helpers.map((helper, index) => termOf(helper, helper.name ?? `helper ${index + 1}`));
  const shares = helpers.map((helper) => termOf(helper, "from helpers"));
  const kinds = new Map(shares.map((share) => [share.rule, share]));
  return [...kinds.values()].map((kind) => ({
    ...kind,
    amount: total(shares.filter(({ rule }) => rule === kind.rule)),
  }));
}

export const ritual = defineAction({
  ...castingAction,
  summary: "Cast a spell as a ritual, with helpers adding their Power to the dice.",
  fields: {
    ...castingFields,
    helpers: repeatable(
      written({
        label: "Helper",
        help: "A helper's Power, skill in the spell's sphere, and Prime, then a name if you like. A helper needs a point in some sphere.",
        placeholder: "POWER:SKILL:PRIME",
        examples: ["4:1:0", "3:0:3", "3:0:1:Moth"],
        parse: parseHelper,
        make: ({ power, skill, prime }) => [power, skill, prime].join(":"),
      }),
      { flag: "helper", max: mostHelpers },
    ),
  },
  examples: [
    {
      about: "A circle opens a gate",
      input: {
        spell: "gate",
        range: "regional",
        duration: "1 minute",
        power: 5,
        skill: 4,
        helpers: ["4:2:0", "3:0:3", "5:0:1"],
      },
    },
    { about: "Two novices charge a wand", input: { spell: "charge-object", power: 1, skill: 1, helpers: ["1:1:1"] } },
  ],
  fromFlags: (flags): Aim => ({ resister: resisterFrom(flags) }),
  plan(input, context): CastingPlan {
    const shares = sharesOf(input.helpers);
    const pooled = line(ritualRules.ritualDice, "Helpers add dice, and the leader's skill counts for all.");
    const pace = (value: number): Explained => ({ value, lines: shares.length > 0 ? [pooled] : [] });
    return planCasting(input, context, { castingTime: { minutes: ritualMinutes }, shares, pace });
  },
});
