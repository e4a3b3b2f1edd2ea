import type { Arithmetic } from "./arithmetic.js";
import { certain, collect, combine, type Distribution } from "./distribution.js";
import { AnswerError, parseInteger } from "./typed.js";

export interface Face<Value> {
  /** How the face is typed and recorded: lower case, without commas or spaces. */
  readonly label: string;
  readonly aliases?: readonly string[];
  readonly value: Value;
}

/** The one table of a die's faces. Rolls, typed dice and odds all read it. */
export interface Die<Value> {
  readonly name: string;
  readonly faces: readonly Face<Value>[];
}

/** Some dice, and how their faces fold into the small tally that the rules go on with. */
export interface Pool<Value, Tally> {
  readonly dice: readonly Die<Value>[];
  readonly empty: Tally;
  add(tally: Tally, value: Value, die: Die<Value>): Tally;
  /** Whether this face adds another roll of its die. Such a pool has no finite distribution. */
  explodes?(value: Value): boolean;
  /**
   * Reads text that is not a face for each die, such as a total. Returns nothing if the text is no such shorthand, and
   * throws an `AnswerError` if it is one that these dice cannot show.
   */
  shorthand?(text: string): Tally | undefined;
  /** A quicker way to the distribution that folding every face gives. */
  kernel?<N>(math: Arithmetic<N>): Distribution<Tally, N>;
}

export function numberedDie(sides: number): Die<number> {
  const faces = Array.from({ length: sides }, (_, index) => ({ label: String(index + 1), value: index + 1 }));
  return { name: `d${sides}`, faces };
}

export function copies<Value>(count: number, die: Die<Value>): Die<Value>[] {
  return new Array<Die<Value>>(count).fill(die);
}

/** Dice that are added up. They can be typed as faces or as their total. */
export function sumOf(dice: readonly Die<number>[]): Pool<number, number> {
  const bound = (pick: (...values: number[]) => number): number =>
    dice.reduce((sum, die) => sum + pick(...die.faces.map((face) => face.value)), 0);
  return {
    dice,
    empty: 0,
    add: (sum, value) => sum + value,
    shorthand(text): number | undefined {
      const total = parseInteger(text);
      if (total === undefined) return undefined;
      const [lowest, highest] = [bound(Math.min), bound(Math.max)];
      if (total >= lowest && total <= highest) return total;
      throw new AnswerError(`${nameDice(dice)} cannot total ${total}. The total runs from ${lowest} to ${highest}.`);
    },
  };
}

/** Names dice in their order: "3d6", "d10, 2d8" or "2 ability, 1 difficulty". */
export function nameDice(dice: readonly (string | { readonly name: string })[]): string {
  const runs: { name: string; count: number }[] = [];
  for (const die of dice) {
    const name = typeof die === "string" ? die : die.name;
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  const named = runs.map(({ name, count }) =>
    /^d(\d+|F)$/.test(name) ? `${count > 1 ? count : ""}${name}` : `${count} ${name}`,
  );
  return named.join(", ") || "no dice";
}

export function tallies<Value, Tally, N>(math: Arithmetic<N>, pool: Pool<Value, Tally>): Distribution<Tally, N> {
  if (pool.kernel) return pool.kernel(math);
  if (pool.explodes) throw new TypeError("Exploding dice need a kernel for their odds.");
  return pool.dice.reduce(
    (sofar, die) => {
      const faces = collect<Value, N>(math, math.from(die.faces.length), (add) => {
        for (const face of die.faces) add(face.value, math.one);
      });
      return combine(math, sofar, faces, (tally, value) => pool.add(tally, value, die));
    },
    certain(math, pool.empty),
  );
}
