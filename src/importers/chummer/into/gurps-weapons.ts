import { mostWeapons } from "../../../rulesets/gurps/campaign/weapon-fields.js";
import { byName, fitNamed } from "../../fitting.js";
import type { Notes } from "../../notes.js";
import { type Steps, stepAt } from "../ratings.js";
import type { Runner } from "../read.js";
import type { RunnerWeapon } from "../weapons.js";

const gunDice: Steps<string> = { 0: "1d", 6: "2d", 8: "2d+2", 9: "3d", 10: "4d", 11: "5d", 13: "7d" };
const swingAdds = { least: -2, most: 4 };

const bows = /bow\b/i;
const thrown = /throwing|shuriken|javelin/i;
const blades = /sword|katana|knife|axe|blade|spur|razor|claw|machete|dagger/i;

function entryFor({ name, ranged }: RunnerWeapon, damage: number, strength: number): object {
  if (ranged && bows.test(name)) return { kind: "missile", damage: "1d+2", type: "impaling" };
  if (ranged && thrown.test(name)) return { kind: "thrown", damage: "thr", type: "impaling" };
  if (ranged) return { kind: "gun", damage: stepAt(gunDice, damage) };
  const adds = Math.max(swingAdds.least, Math.min(swingAdds.most, damage - strength - 1));
  return { kind: "melee", damage: `sw${adds < 0 ? "" : "+"}${adds}`, type: blades.test(name) ? "cutting" : "crushing" };
}

export function weaponsOf({ weapons, attributes }: Runner, notes: Notes): Record<string, object> {
  notes.leftOut(
    "Weapons whose damage is no number",
    weapons.filter(({ damage }) => damage === undefined),
  );
  const rated = weapons.filter(({ damage }) => damage !== undefined);
  const fitted = fitNamed("Weapons", rated, mostWeapons, notes);
  notes.converted("Weapons, by their Damage Value", fitted);
  if (fitted.length > 0) notes.guessed("Weapons roll against DX, since weapon skills are not read.");
  return byName(fitted, (weapon) => ({ skill: "DX", ...entryFor(weapon, weapon.damage ?? 0, attributes.STR) }));
}
