import { loosely, quote, unknownName, unknownWithGuess } from "../../dice/typed.js";
import { LeylineError, reject } from "./errors.js";

export interface Named<Id extends string = string> {
  readonly id: Id;
  readonly name?: string;
  readonly aliases?: readonly string[];
}

/** An id as words. */
export function spaced(id: string): string {
  return id.replaceAll("-", " ");
}

export function kebabCase(camel: string): string {
  return camel.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Matches an id, name or alias, whatever its case, spaces and hyphens. */
export function lookUp<T extends Named>(items: readonly T[], typed: string): T | undefined {
  const exact = items.find(({ id }) => id === typed);
  if (exact) return exact;
  const wanted = loosely(typed);
  return items.find(({ id, name = id, aliases = [] }) => [id, name, ...aliases].some((one) => loosely(one) === wanted));
}

/**
 * As `lookUp`, but refuses an unknown name with a "did you mean", and a name that several share. `what` names the kind
 * of thing, such as "spell".
 */
export function findNamed<T extends Named>(what: string, items: readonly T[], typed: unknown, field?: string): T {
  const found = typeof typed === "string" ? lookUp(items, typed) : undefined;
  if (found && found.id !== typed) {
    const namesakes = items.filter(({ id, name = id }) => [id, name].map(loosely).includes(loosely(String(typed))));
    const exact = namesakes.filter(({ name }) => name === typed);
    if (exact.length === 1) return exact[0] as T;
    const ids = [...new Set(namesakes.map(({ id }) => id))];
    if (ids.length > 1) reject(`${quote(typed)} could be any of: ${ids.join(", ")}.`, field);
  }
  if (found) return found;
  const text = typeof typed === "string" ? typed : quote(typed);
  const ids = items.map(({ id }) => id);
  const brief = unknownWithGuess(
    what,
    text,
    items.map(({ id, name = id }) => name),
  );
  throw new LeylineError("unknown-name", unknownName(what, text, ids), { field, brief });
}
