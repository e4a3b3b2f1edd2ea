import { loosely, parseInteger, quote } from "../../../dice/index.js";
import { reject } from "../../../engine/basics/index.js";
import {
  amount,
  type Field,
  forOneRoll,
  oneOf,
  optional,
  repeatable,
  withDefault,
  written,
} from "../../../engine/fields/index.js";
import { listed } from "../../../engine/packs/packs.js";
import { assetCatalog, storedDie } from "../content/catalogs.js";
import { namePool, parsePool } from "../dice/pool.js";
import { nameOf, type Rank, rankOf } from "../dice/ranks.js";
import { policies } from "./assigning/policies.js";
import type { Opposition } from "./outcome.js";

export const difficulties = [
  { name: "very easy", dice: "2d4", fixed: 3 },
  { name: "easy", dice: "2d6", fixed: 7 },
  { name: "challenging", dice: "2d8", fixed: 11 },
  { name: "hard", dice: "2d10", fixed: 15 },
  { name: "very hard", dice: "2d12", fixed: 19 },
] as const;

const highestDifficulty = 60;

export type Difficulty = Exclude<Opposition, { kind: "defenders" }>;

function parseDifficulty(typed: string): Difficulty {
  const difficulty = parseInteger(typed);
  if (difficulty === undefined) {
    const named = difficulties.find(({ name }) => loosely(name) === loosely(typed));
    return { kind: "dice", pool: parsePool(named?.dice ?? typed) };
  }
  if (difficulty >= 0 && difficulty <= highestDifficulty) return { kind: "fixed", difficulty };
  return reject(`${quote(typed)} is not allowed. Use dice such as "2d8", or a number from 0 to ${highestDifficulty}.`);
}

export function dieField(label: string, help: string): Field<Rank, string | number> {
  const field = storedDie(label, help);
  return { ...field, schema: field.schema.transform(rankOf), make: nameOf };
}

export function poolField(
  label: string,
  help: string,
  examples: readonly string[],
): Field<readonly Rank[], string | number> {
  return written({ label, help, placeholder: "DICE", examples, parse: parsePool, make: namePool });
}

/** The fields that spells and conjuring share. */
export const castingFields = {
  pool: poolField("Pool", "The caster's dice, the Magic aspect among them, such as d10,d8,d8,d6.", [
    "d8,d6,d6",
    "3d6",
    "d6,3d4",
  ]),
  magic: dieField("Magic aspect", "The rating that Drain is compared with. Its die is already in the pool."),
  difficulty: forOneRoll(
    optional(
      written({
        label: "Difficulty",
        help: "Dice such as 2d8, a name such as hard, or a fixed number to beat. It is 2d8 unless given, or 2d6 to create an asset.",
        placeholder: "DICE|N",
        examples: ["2d4", "2d6", "7", "11"],
        parse: parseDifficulty,
      }),
    ),
  ),
  policy: withDefault(
    oneOf({ label: "Policy", help: "How the dice are assigned when nobody picks.", options: policies }),
    "careful",
  ),
  packAssets: repeatable(
    listed({ label: "Pack's asset", help: "An asset from a pack, whose die joins the pool.", catalog: assetCatalog }),
    { flag: "pack-asset", max: 5 },
  ),
  plotPoints: forOneRoll(
    amount({
      label: "Plot points",
      help: "The most that the policy may spend on more dice in the total, or on a d4 for an empty slot.",
      max: 3,
    }),
  ),
};

export const assignHelp =
  'The faces of the total and the size in each slot, such as "total=5+4,effect=d10,drain=d8". Leave out the total for the best one left. Each face past two, and a d4 for an empty slot, costs a plot point.';
