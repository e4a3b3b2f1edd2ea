import { sum } from "../../engine/facts/index.js";
import { isRecord } from "../../engine/fields/index.js";
import type { Notes } from "../notes.js";
import type { Caster, Role } from "./caster.js";
import type { Attribute } from "./read.js";
import type { MagicSkill } from "./skills.js";

/** A game that converts an armor power as a power must not count its armor again. */
type ArmorRating = "Armor" | "Armor without powers" | "Worn armor";
type Source = Attribute | MagicSkill | ArmorRating;

/** What each Shadowrun rating becomes, from that rating up. */
export type Steps<T> = Readonly<Record<number, T>>;

/** Entries of a sheet that are worked out on one scale. */
export interface Ratings {
  /** Steps, or a number to add. */
  readonly scale: Steps<string | number> | number;
  /** Each entry, the ratings that it averages, and the role that it is kept for. A dot leads into a part of the sheet. */
  readonly entries: readonly (readonly [entry: string, from: readonly Source[], only?: Role | "magician"])[];
}

export function stepAt<T>(steps: Steps<T>, rating: number): T | undefined {
  return Object.entries(steps).findLast(([from]) => rating >= Number(from))?.[1];
}

/** The entries that `table` gives a caster. An average is rounded up, and a rating of 0 gives nothing. */
export function rate(caster: Caster, table: readonly Ratings[], notes: Notes): Record<string, unknown> {
  const { attributes, magicSkills, armor, armorSources } = caster.runner;
  const armors = { Armor: armor, "Armor without powers": armor - armorSources.powers, "Worn armor": armorSources.worn };
  const ratings: Partial<Record<Source, number>> = { ...attributes, MAG: caster.magic, ...magicSkills, ...armors };
  const roles = [...caster.roles, ...(caster.tradition ? ["magician"] : [])];
  const sheet: Record<string, unknown> = {};
  const unused = new Set(Object.entries(ratings).flatMap(([source, rating]) => (rating > 0 ? source : [])));
  const cited = (source: string): string => `${source} ${ratings[source as Source]}`;
  const working: string[] = [];
  for (const { scale, entries } of table) {
    for (const [entry, from, only] of entries) {
      const given = from.map((source) => ratings[source] ?? 0);
      if (given.some((rating) => rating <= 0) || (only && !roles.includes(only))) continue;
      for (const source of from) unused.delete(source);
      const average = Math.ceil(sum(given) / given.length);
      const value = typeof scale === "number" ? average + scale : stepAt(scale, average);
      if (value === undefined) continue;
      const [part = entry, key] = entry.split(".");
      sheet[part] = key ? { ...partOf(sheet, part), [key]: value } : value;
      const label = entry.replace(/^skills\.|^approaches\./, "").replace(".", " ");
      working.push(`${label} ${value} (${from.map(cited).join(", ")})`);
    }
  }
  notes.converted("By Leyline's own table, which is no part of either game", working);
  for (const source of ["MAG", ...Object.keys(armors)]) unused.delete(source);
  notes.leftOut("Ratings that the table has no use for", [...unused].map(cited));
  return sheet;
}

export function partOf(sheet: Readonly<Record<string, unknown>>, part: string): Record<string, unknown> {
  const entries = sheet[part];
  return isRecord(entries) ? entries : {};
}
