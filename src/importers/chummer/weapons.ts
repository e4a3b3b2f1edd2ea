import type { Tag } from "../xml.js";

export interface RunnerWeapon {
  readonly name: string;
  readonly ranged: boolean;
  /** Its Damage Value, with any Strength. Absent where that is no number, as a launcher's depends on its load. */
  readonly damage?: number;
}

/** Reads a code such as 8P, 9S(e) or (STR+2)P. */
function damageOf(code: string, strength: number): number | undefined {
  const [, base, added = 0] = /^\(?(STR|\d+)([+-]\d+)?\)?[PS]/i.exec(code.replace(/[\s{}]/g, "")) ?? [];
  return base === undefined ? undefined : (/\d/.test(base) ? Number(base) : strength) + Number(added);
}

export function readWeapons(root: Tag, strength: number): RunnerWeapon[] {
  return root
    .all("weapons/weapon")
    .map((tag) => ({
      name: tag.text("name"),
      ranged: tag.text("type") !== "Melee",
      damage: damageOf(tag.text("damage"), strength),
    }))
    .filter(({ name }) => name !== "" && name !== "Unarmed Attack");
}
