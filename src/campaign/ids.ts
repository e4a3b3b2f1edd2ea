import { z } from "zod";
import { cutTo, loosely } from "../dice/index.js";
import type { CampaignState, Character } from "../engine/campaigns/index.js";
import { characterId, isRecord } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";

const longestId = 50;
export const longestName = 100;

/** A name as something to type: "Old Crow" gives "old-crow". It is empty for a name without letters or digits. */
export function slugOf(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, "")
      // An emoji's own marks would be left behind, and show as nothing.
      .replace(/[^\p{L}\p{M}\p{N}-]\p{M}+/gu, " ")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return cutTo(longestId, words.join("-")).replace(/-$/, "");
}

/** The first id for `name` that `taken` lacks. It depends on nothing else, so an undone command leaves no gap. */
export function freeId(name: string, taken: readonly string[]): string {
  const slug = slugOf(name) || "unnamed";
  let id = slug;
  for (let number = 2; taken.includes(id); number++) id = `${slug}-${number}`;
  return id;
}

/** As `slugOf`, with any short `tag` at the end however long the name is. */
export function taggedSlug(name: string, tag?: string): string {
  return slugOf(tag ? `${cutTo(longestId - tag.length - 1, slugOf(name))} ${tag}` : name);
}

/** `wanted`, or else "Guard 2", so that no name can be taken for another's name or id. */
export function freeName(wanted: string, others: readonly Pick<Character, "id" | "name">[]): string {
  const names = new Set(others.map(({ name }) => loosely(name)));
  const ids = new Set(others.map((other) => other.id));
  const whole = cutTo(longestName, wanted.replace(/\p{Cs}/gu, "")).trim();
  let name = /[^\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u.test(whole) ? whole : "Unnamed";
  const stem = cutTo(longestName - 4, name.replace(/ \d{1,3}$/, "")).trim();
  for (let number = 2; names.has(loosely(name)) || ids.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** A character's `freeName`. A "Guard 2" in plain sight would tell the players of a hidden "Guard", so that is not counted. */
export function nameApart({ id, name, shown }: Pick<Character, "id" | "name" | "shown">, state: CampaignState): string {
  const isRival = (other: Character): boolean => other.id !== id && (shown === "hidden" || other.shown !== "hidden");
  return freeName(name, Object.values(state.characters).filter(isRival));
}

/** What `data` holds wherever its schema has a `characterId`. */
function charactersIn(schema: unknown, data: unknown): string[] {
  if (data === undefined) return [];
  if (schema === characterId) return [String(data)];
  if (schema instanceof z.ZodOptional) return charactersIn(schema.unwrap(), data);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => charactersIn(option, data));
  if (schema instanceof z.ZodArray) return [data].flat().flatMap((item) => charactersIn(schema.element, item));
  if (!(schema instanceof z.ZodObject && isRecord(data))) return [];
  return Object.entries(data).flatMap(([key, value]) => charactersIn(schema.shape[key], value));
}

/** As `freeId`, but also avoids the id of someone who has left while a spell or a spirit still refers to them. */
export function freeCharacterId(
  { campaign: { shapes } }: RuleSet,
  state: CampaignState,
  name: string,
  tag?: string,
): string {
  const bonds = Object.keys(shapes.status).filter((key) => shapes.status[key]?.holdsCharacter);
  const taken = [
    ...Object.values(state.characters).flatMap(({ id, status }) => [id, ...bonds.map((key) => status[key])]),
    ...Object.values(state.effects).flatMap(({ data }) => charactersIn(shapes.effect, data)),
  ];
  return freeId(
    taggedSlug(name, tag),
    taken.filter((id) => typeof id === "string"),
  );
}
