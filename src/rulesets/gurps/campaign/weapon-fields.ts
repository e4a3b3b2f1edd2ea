import { plainMinus, quote } from "../../../dice/index.js";
import { reject } from "../../../engine/basics/index.js";
import { signed } from "../../../engine/facts/index.js";
import {
  absentIfEmpty,
  dictionary,
  freeText,
  group,
  integer,
  optional,
  toggle,
  withDefault,
  word,
  written,
} from "../../../engine/fields/index.js";
import { score } from "../mechanics/caster.js";
import { makeDamageDice, physicalTypes } from "../mechanics/damage.js";
import { mostDice, parseDamageDice, parseMuscleDamage, weaponKinds } from "../mechanics/weapons.js";

export const mostWeapons = 50;
const lastPlace = 999;

function tidyDamage(typed: string): string {
  const muscle = parseMuscleDamage(typed);
  if (muscle) return plainMinus(`${muscle.base}${muscle.adds === 0 ? "" : signed(muscle.adds)}`);
  const { dice, adds } =
    parseDamageDice(typed) ??
    reject(`${quote(typed)} is not damage. Give up to ${mostDice} dice, as in 1d+2 or 2d, or else thr+1 or sw.`);
  return plainMinus(makeDamageDice(dice, adds));
}

export const weaponFields = {
  skill: freeText({ label: "Skill", help: "The name of a skill on the sheet, or DX.", examples: ["Guns", "Brawling"] }),
  damage: written({
    label: "Damage",
    help: "Its dice, or what it adds to thrust (thr) or swing (sw).",
    placeholder: "DICE",
    examples: ["1d+2", "2d", "thr-1", "sw+1"],
    parse: tidyDamage,
  }),
  type: withDefault(word({ label: "Type", help: "The type of damage.", words: physicalTypes }), "crushing"),
  kind: optional(word({ label: "Kind", help: "How it strikes, where the skill does not tell.", words: weaponKinds })),
  bonus: optional(integer({ label: "Bonus", help: "What it adds to the skill.", min: -20, max: 20 })),
  accuracy: optional(integer({ label: "Accuracy", help: "What a turn of Aim adds.", min: 0, max: 30 })),
  snapShot: optional(score("Snap Shot", "An unaimed shot at less than this is at −4.", 30)),
  unskilled: optional(
    integer({ label: "Default", help: "What someone without the skill adds to DX.", min: -10, max: 0 }),
  ),
  natural: absentIfEmpty(toggle({ label: "Natural", help: "It is part of the body, and cannot be dropped." })),
};

const place = optional(integer({ label: "Place", help: "Where it comes in the list.", min: 1, max: lastPlace }));

type Placed = { readonly place?: number };

export function inWrittenOrder<W extends Placed>(weapons: Readonly<Record<string, W>> = {}): [string, W][] {
  return Object.entries(weapons).sort(([, a], [, b]) => (a.place ?? lastPlace) - (b.place ?? lastPlace));
}

/** Names are sorted when a sheet is stored, so weapons that are written in another order get their places. */
function withPlaces<W extends Placed>(weapons: Record<string, W>): Record<string, W> {
  const names = Object.keys(weapons);
  const stored = Object.keys(Object.fromEntries(names.toSorted().map((name) => [name, name])));
  let last = Math.max(0, ...Object.values(weapons).map((weapon) => weapon.place ?? 0));
  if (last === 0 && names.every((name, index) => name === stored[index])) return weapons;
  return Object.fromEntries(
    Object.entries(weapons).map(([name, one]) => [name, { ...one, place: one.place ?? Math.min(lastPlace, ++last) }]),
  );
}

const listed = dictionary({
  label: "Weapons",
  help: "Weapons, by name. An attack that names none uses the first.",
  key: freeText({ label: "Weapon", help: "Its name.", examples: ["Pistol", "Knife"] }),
  value: group({ label: "Weapon", help: "One way to attack.", fields: { ...weaponFields, place } }),
  max: mostWeapons,
});

export const weaponsField = absentIfEmpty({ ...listed, schema: listed.schema.transform(withPlaces) });
