// The rules say whose numbers each of their texts gives away. Who then gets to read it is decided in
// campaign/redaction.ts, and a text that says nothing of the kind stays with the GM.

/** A character, a character's id, or a role: "caster" is whoever acts, and "target" is all whom it is aimed at. */
export type Party = string | { readonly id: string };

export interface Tellable {
  readonly text: string;
  /** What players may be told of it: the first wording whose parties are all open to them. */
  readonly told?: readonly { readonly about: readonly string[]; readonly text: string }[];
}

export type Sentence = string | Tellable;

/**
 * Marks a line or a sentence as giving away the numbers of `parties` and no other secret. Where those are not open,
 * players are told `otherwise`, which is marked in its turn.
 */
export function about<T extends Sentence>(
  parties: Party | readonly Party[],
  what: T,
  otherwise?: Tellable,
): T extends string ? Tellable : T;
export function about(parties: Party | readonly Party[], what: Sentence, otherwise?: Tellable): Tellable {
  const listed: readonly Party[] = Array.isArray(parties) ? parties : [parties];
  const ids = listed.map((party) => (typeof party === "string" ? party : party.id));
  const told = [{ about: ids, text: textIn(what) }, ...(otherwise?.told ?? [])];
  // Node is several times slower to add a key to a spread, and every line of every odds call comes through here.
  return typeof what === "string" ? { text: what, told } : Object.assign({}, what, { told });
}

/** Marks a line or a sentence that gives away no secret at all. */
export function openly<T extends Sentence>(what: T): T extends string ? Tellable : T {
  return about([], what);
}

export const effectParty = "effect:";

/** Marks a sentence that gives away no more than that an effect is there. */
export function aboutEffect({ id }: { readonly id: string }, text: string): Tellable {
  return about(effectParty + id, text);
}

export function textIn(sentence: Sentence): string {
  return typeof sentence === "string" ? sentence : sentence.text;
}

/** A working as it is shown and stored. */
export function unmarked<Entry extends object>(working: readonly Entry[]): Entry[] {
  return working.map((entry) => {
    if (!("told" in entry)) return entry;
    const { told: _, ...plain } = entry;
    return plain as Entry;
  });
}
