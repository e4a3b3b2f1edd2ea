import { quote } from "../../../dice/index.js";
import { defineAction } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { about } from "../../../engine/facts/index.js";
import { forOneRoll, written } from "../../../engine/fields/index.js";
import { nameDifficulty, plainRoller } from "../dice/index.js";
import {
  backgroundField,
  backgroundModifier,
  type CheckParts,
  type CheckPlan,
  plainCheck,
  plainCheckRule,
  planCheck,
  situationFields,
  skillDice,
  traitFields,
} from "../mechanics/check.js";
import { helpfulSpends, recoverStrain } from "../mechanics/spending/combat.js";
import { magicMishaps, misaimings } from "../mechanics/spending/mishaps.js";
import { note } from "../mechanics/telling.js";
import { rules } from "../reference/index.js";

type Band = {
  readonly name: string;
  readonly difficulty: number;
  readonly kilometers?: number;
};

const neighborhood: Band = { name: "in the same neighborhood", difficulty: 1 };
const furthest: Band = { name: "over 500 km away", difficulty: 5 };

export const distanceBands: readonly Band[] = [
  neighborhood,
  { name: "within 20 km", difficulty: 2, kilometers: 20 },
  { name: "within 100 km", difficulty: 3, kilometers: 100 },
  { name: "within 500 km", difficulty: 4, kilometers: 500 },
  furthest,
];

/** A distance in each band. */
export const typicalDistances = [
  "neighborhood",
  ...distanceBands.flatMap(({ kilometers }) => (kilometers ? [`${kilometers} km`] : [])),
  "1000 km",
];

/** The mishaps that befall a spell, which this check is not. */
const needSpell = ["delay", ...misaimings];

function parseDistance(typed: string): Band {
  if (/^neighbou?rhood$/i.test(typed)) return neighborhood;
  const digits = /^(\d+(?:\.\d+)?)\s*(?:km)?$/i.exec(typed)?.[1];
  if (digits === undefined)
    reject(`${quote(typed)} is not allowed. Use "neighborhood", or kilometers such as "35 km".`);
  return distanceBands.find(({ kilometers }) => kilometers !== undefined && Number(digits) <= kilometers) ?? furthest;
}

export const senseBody = defineAction({
  summary: "While projecting, sense where your body has been moved.",
  fields: {
    characteristic: traitFields.characteristic("The caster's Intellect, whatever the magic skill."),
    ranks: traitFields.ranks("Ranks in Arcana or Primal."),
    distance: forOneRoll(
      written({
        label: "Distance",
        help: 'How far the body has gone: "neighborhood", or kilometers.',
        placeholder: "KM",
        examples: ["neighborhood", "15", "80 km", "600 km"],
        parse: parseDistance,
      }),
    ),
    background: forOneRoll(backgroundField),
    ...situationFields,
  },
  ...plainCheckRule,
  examples: [
    { about: "Carried down the street", input: { characteristic: 3, ranks: 1, distance: "neighborhood" } },
    { about: "Driven out of town", input: { characteristic: 4, ranks: 2, distance: "60 km" } },
  ],
  fromFlags: (): CheckParts => ({ roller: plainRoller() }),
  plan(input, context): CheckPlan {
    const { name, difficulty } = input.distance;
    if (input.ranks === 0)
      context.refuse(rules.training, "Nobody uses magic with 0 ranks. It takes at least 1 in Arcana or Primal.");
    note(context, "caster", rules.senseBody, `The body is ${name}: ${nameDifficulty(difficulty)}`);
    note(context, "caster", rules.senseBodyRoll, "The check uses Intellect, and costs no strain.");
    const dice = skillDice(input, difficulty, context);
    return plainCheck({
      title: about("caster", "Sensing the body"),
      check: planCheck(input, input.roller, context, dice, [backgroundModifier(input.background)]),
      spends: () => [recoverStrain, ...helpfulSpends],
      mishaps: magicMishaps("strain", false).filter(({ id }) => !needSpell.includes(id)),
      verdict: ({ success }) =>
        about("caster", success ? "The caster senses where the body is." : "The body cannot be sensed."),
    });
  },
});
