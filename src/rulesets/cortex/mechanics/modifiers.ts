import type { Rule } from "../../../engine/basics/index.js";
import {
  about,
  type Fact,
  joined,
  type Line,
  line,
  type Modifier,
  type Phrase,
  say,
  signed,
  total,
} from "../../../engine/facts/index.js";
import { checkPoolSize, namePool } from "../dice/pool.js";
import type { Rank } from "../dice/ranks.js";
import { nameOf, sizes } from "../dice/ranks.js";
export const opposing = "opposing-";

export const adjustable: Readonly<Record<string, string>> = Object.fromEntries([
  ...sizes.map(nameOf).map((die) => [die, `${die}s in the roller's pool`]),
  ...sizes.map(nameOf).map((die) => [`${opposing}${die}`, `${die}s against the roller`]),
  ["difficulty", "a fixed difficulty"],
]);

export interface PoolModifier extends Modifier {
  /** Whose secret its source is. Players who may not know it are told that the die is from the GM. */
  readonly secretOf?: string;
}

/** Gives the modifiers on an `adjustable` number. */
export type ModifiersOn = (on: string) => readonly PoolModifier[];

/** Marks a line that names the sources of `modifiers`. Players who may not know them all are told `otherwise`. */
export function aboutSources(
  parties: readonly string[],
  modifiers: readonly PoolModifier[],
  whole: Line,
  otherwise: Fact,
): Line {
  return about([...parties, ...modifiers.flatMap(({ secretOf }) => secretOf ?? [])], whole, otherwise);
}

export function unmarked({ secretOf: _, ...modifier }: PoolModifier): Modifier {
  return modifier;
}

interface ModifiedPool {
  readonly pool: readonly Rank[];
  /** Names the dice and where each change came from, as the secret of `parties`. `owner` knows the dice alone. */
  lineOf(rule: Rule, label: Phrase, parties: readonly string[], owner?: string): Line;
}

/** Added dice go at the end of the pool, smallest first. A pool loses only dice that it has, and never its last. */
export function modifyPool(given: readonly Rank[], modifiersOn: ModifiersOn): ModifiedPool {
  const pool = [...given];
  const changes: { words: string; by?: PoolModifier }[] = [];
  for (const size of sizes) {
    const found = modifiersOn(nameOf(size));
    changes.push(...found.map((by) => ({ words: `${signed(by.amount)} ${nameOf(size)}`, by })));
    let left = total(found);
    for (; left > 0; left--) pool.push(size);
    for (; left < 0 && pool.includes(size) && pool.length > 1; left++) pool.splice(pool.lastIndexOf(size), 1);
    if (left < 0) changes.push({ words: `but too few ${nameOf(size)}s to lose` });
  }
  checkPoolSize(pool.length, "adjustments");
  return {
    pool,
    lineOf(rule, label, parties, owner): Line {
      const dice = say`${label}: ${namePool(pool)}`;
      if (changes.length === 0) return about(owner ?? parties, line(rule, dice));
      const naming = (isKnown: (by: PoolModifier) => boolean): Phrase => {
        const listed = changes.map(({ words, by }) =>
          by ? say`${words} ${isKnown(by) ? by.source : "from the GM"}` : words,
        );
        return say`${dice} (${joined(listed, ", ")})`;
      };
      const modifiers = changes.flatMap(({ by }) => by ?? []);
      const [whole, known, bare] = [naming(() => true), naming(({ secretOf }) => !secretOf), naming(() => false)];
      const otherwise = about(parties, known, owner === undefined ? undefined : about(owner, bare));
      return aboutSources(parties, modifiers, { ...line(rule, whole), modifiers: modifiers.map(unmarked) }, otherwise);
    },
  };
}
