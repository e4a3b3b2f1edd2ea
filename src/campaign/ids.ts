import type { CampaignState } from "../engine/state.js";

const longestId = 50;

/** A name as something to type: "Old Crow" gives "old-crow". It is empty for a name without letters or digits. */
export function slugOf(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, longestId).join("").replace(/-$/, "");
}

/** The first id for `name` that `taken` lacks. It depends on nothing else, so an undone command leaves no gap. */
export function freeId(name: string, taken: readonly string[]): string {
  const slug = slugOf(name) || "unnamed";
  let id = slug;
  for (let number = 2; taken.includes(id); number++) id = `${slug}-${number}`;
  return id;
}

/** As `slugOf`, with a short `tag` at the end however long the name is. */
export function taggedSlug(name: string, tag: string): string {
  return slugOf(`${[...slugOf(name)].slice(0, longestId - tag.length - 1).join("")} ${tag}`);
}

/** Every string inside plain JSON. */
export function wordsIn(data: unknown): string[] {
  if (typeof data === "string") return [data];
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(wordsIn) : [];
}

/** As `freeId`, but also avoids the id of someone who has left while a spell, a spirit or the scene still names them. */
export function freeCharacterId(name: string, { characters, effects, scene }: CampaignState, tag?: string): string {
  const kept = [
    Object.values(effects).map(({ data }) => data),
    Object.values(characters).map(({ status }) => status),
    scene,
  ];
  return freeId(tag ? taggedSlug(name, tag) : name, [...Object.keys(characters), ...wordsIn(kept)]);
}
