/** Finds names as whole words. The longest is tried first, so that "Night Guard" is not taken for "Guard". */
function patternOf(names: readonly string[]): RegExp {
  const escaped = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join("|")})(?![\\p{L}\\p{N}])`, "gu");
}

/** Gives a function that puts `mask` in place of each `secret` name, unless it is a `known` name or part of one. */
export function masking(secret: readonly string[], known: readonly string[], mask: string): (text: string) => string {
  if (secret.length === 0) return (text) => text;
  const pattern = patternOf([...secret, ...known]);
  const kept = new Set(known);
  return (text) => text.replace(pattern, (name) => (kept.has(name) ? name : mask));
}
