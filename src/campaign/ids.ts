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
export function freeId(name: string, taken: object): string {
  const slug = slugOf(name) || "unnamed";
  let id = slug;
  for (let number = 2; Object.hasOwn(taken, id); number++) id = `${slug}-${number}`;
  return id;
}
