import { isRecord } from "../../engine/fields/index.js";
import { refuseFile } from "../../files/file-kinds.js";
import type { Notes } from "../notes.js";
import { type Part, refuseMissing } from "../part.js";
import { defenseBonusOf, type GcsWeapon, weaponsIn } from "./read-weapons.js";

export interface GcsSpell {
  readonly name: string;
  readonly college: string;
  readonly class: string;
  readonly cost: string;
  readonly duration: string;
  readonly resist: string;
  readonly damage: string;
}

/** Levels are as GCS worked them out when it saved the file. */
export interface GcsCharacter {
  readonly name: string;
  readonly version: number;
  readonly attributes: Readonly<Record<string, number>>;
  /** On the torso. */
  readonly damageResistance: number;
  /** Of the best shield in hand. */
  readonly defenseBonus: number;
  /** Those of what is equipped, and then those of traits. */
  readonly weapons: readonly GcsWeapon[];
  /** The levels of each, which are 0 for one that has none. */
  readonly traits: Readonly<Record<string, number>>;
  readonly skills: Readonly<Record<string, number>>;
  readonly spells: Readonly<Record<string, number>>;
  readonly spellDetails: readonly GcsSpell[];
}

const versions = [2, 3, 4, 5];

export function isGcs(root: Part): boolean {
  return root.at("version").value !== undefined && isRecord(root.at("profile").value);
}

function versionOf(root: Part): number {
  const version = root.at("version").neededNumber();
  if (versions.includes(version)) return version;
  const fix =
    version < 2
      ? "Open it in GCS 4.37.1, save it, and import that."
      : "Update Leyline, or save it from an earlier GCS.";
  refuseFile(root.fileName, `is a GCS file of version ${version}, and Leyline reads versions 2 to 5. ${fix}`);
}

/** `isExact` adds what tells apart two rows of one name: a tech level, or the skill that a technique builds on. */
function spelledOut(row: Part, isExact: boolean): string {
  const exact = (path: string): string => (isExact ? row.at(path).text() : "");
  const details = [
    row.at("specialization").text(),
    row.at("optional_specialization").text(),
    exact("default.name"),
    exact("default.specialization"),
  ].filter(Boolean);
  const name = row.at("name").or(row.at("description")).text();
  const whole = `${name}${exact("tech_level") && `/TL${exact("tech_level")}`}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
  return whole.replace(/@([^@]+)@/g, (written, key) => row.at("replacements").entry(key).text() || written);
}

const nameOf = (row: Part): string => spelledOut(row, false);

interface Named {
  readonly row: Part;
  readonly name: string;
}

/** Each row under its short name, unless a row that is something else has that too. */
function toldApart(rows: readonly Part[]): Named[] {
  const meanings = new Map<string, Set<string>>();
  for (const row of rows)
    meanings.set(nameOf(row), (meanings.get(nameOf(row)) ?? new Set<string>()).add(spelledOut(row, true)));
  return rows.map((row) => ({ row, name: spelledOut(row, meanings.get(nameOf(row))?.size !== 1) }));
}

/** Version 5 has no `type`, and starts a container's id with a capital. */
function isContainer(row: Part): boolean {
  const type = row.at("type").text();
  if (row.at("children").value !== undefined) return true;
  return type ? type.endsWith("_container") : /^[TSP]/.test(row.at("id").text());
}

/** The rows of a tree that are switched on. The names of those that are off go to `disabled`. */
function rowsIn(list: Part, disabled: string[], found: Part[] = []): Part[] {
  for (const row of list.items()) {
    if (row.at("disabled").isOn()) disabled.push(nameOf(row));
    else if (isContainer(row)) rowsIn(row.at("children"), disabled, found);
    else if (nameOf(row) !== "") found.push(row);
  }
  return found;
}

/** Containers count too, since a gun is often one that holds its ammunition. */
function equippedIn(list: Part): Part[] {
  return [...list.items()].flatMap((row) =>
    row.at("equipped").isOn() ? [row, ...equippedIn(row.at("children"))] : [],
  );
}

/** Levels by name. Of two rows with one name, the higher counts. */
function levelsOf(rows: readonly Part[], levelOf: (row: Part) => number | undefined): Record<string, number> {
  const levels = new Map<string, number>();
  for (const { row, name } of toldApart(rows)) {
    const level = levelOf(row);
    if (level !== undefined) levels.set(name, Math.max(level, levels.get(name) ?? level));
  }
  return Object.fromEntries(levels);
}

function spellOf({ row, name }: Named): GcsSpell {
  const college = row.at("college");
  const [weapon] = row.at("weapons").items();
  return {
    name,
    college: Array.isArray(college.value) ? [...college.items()].map((one) => one.text()).join(", ") : college.text(),
    class: row.at("spell_class").text(),
    cost: row.at("casting_cost").text(),
    duration: row.at("duration").text(),
    resist: row.at("resist").text(),
    damage: weapon?.at("calc.damage").or(weapon.at("damage.type")).text() ?? "",
  };
}

function torsoDr(root: Part): number {
  const body = root.at("settings.body_type").or(root.at("settings.hit_locations"));
  const locations = isRecord(body.value) ? [...body.at("locations").items()] : [];
  // A body without a torso, such as an ooze's, is struck where there is no penalty.
  const torso =
    locations.find((location) => location.at("id").text() === "torso") ??
    locations.find((location) => !location.at("hit_penalty").number());
  const dr = torso?.at("calc.dr");
  return (isRecord(dr?.value) ? dr.at("all") : dr)?.number() ?? 0;
}

function readAttributes(root: Part, notes: Notes): Record<string, number> {
  if (root.at("attributes").value === undefined) refuseMissing(root.fileName, "attributes");
  const rows = [...root.at("attributes").items()].map((row) => ({
    id: row.at("attr_id").text().toLowerCase(),
    value: row.at("calc.value").number(),
    lost: row.at("damage").number(),
  }));
  const harm = rows.filter(({ lost }) => lost).map(({ id, lost }) => `${lost} ${id.toUpperCase()}`);
  notes.leftOut("Harm taken so far", harm);
  return Object.fromEntries(rows.flatMap(({ id, value }) => (value === undefined ? [] : [[id, value]])));
}

export function readGcs(root: Part, notes: Notes): GcsCharacter {
  const version = versionOf(root);
  const disabled: string[] = [];
  const traits = rowsIn(root.at("traits").or(root.at("advantages")), disabled);
  const skills = rowsIn(root.at("skills"), disabled);
  const spells = rowsIn(root.at("spells"), disabled);
  const level = (row: Part): number | undefined => row.at("calc.level").number();
  notes.leftOut("Switched off in GCS", disabled);
  const unrated = skills.filter((row) => level(row) === undefined).map(nameOf);
  notes.leftOut("Skills that were saved without a level, which saving again in a current GCS would add", unrated);
  const equipment = rowsIn(root.at("equipment"), [], rowsIn(root.at("other_equipment"), []));
  notes.leftOut("Equipment, apart from its DR and the weapons and shield that are equipped", equipment.map(nameOf));
  const equipped = equippedIn(root.at("equipment"));
  notes.leftOut("Notes and the description. The player's name and the portrait are never read.");
  return {
    name: root.at("profile.name").text(),
    version,
    attributes: readAttributes(root, notes),
    damageResistance: torsoDr(root),
    defenseBonus: equipped.reduce((best, row) => Math.max(best, defenseBonusOf(row)), 0),
    weapons: [...equipped, ...traits].flatMap((row) => weaponsIn(row, nameOf(row))),
    traits: levelsOf(traits, (row) => row.at("calc.current_level").or(row.at("levels")).number() ?? 0),
    skills: levelsOf(skills, level),
    spells: levelsOf(spells, level),
    spellDetails: [...new Map(toldApart(spells).map((spell) => [spell.name, spellOf(spell)])).values()],
  };
}
