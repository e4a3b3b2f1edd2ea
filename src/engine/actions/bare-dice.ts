import { floats } from "../../dice/arithmetic.js";
import { type Chance, roll } from "../../dice/chance.js";
import { distributionOf } from "../../dice/odds.js";
import type { Pool } from "../../dice/pool.js";
import { figuresOf, type Measures } from "./figures.js";
import type { Odds } from "./prepared.js";

/** Dice as they are typed in a chat, in lower case, apart from the number that they are rolled against. */
export interface TypedDice {
  readonly dice: string;
  readonly against?: number;
  /** Set where the text says which way: at or `under` the number, or `over` it. */
  readonly aim?: "under" | "over";
}

/** One throw, with no character and no magic. */
export interface BareRoll<Result = unknown> {
  readonly title: string;
  readonly chance: Chance<Result>;
  readonly measures: Measures<never>;
  describe(this: void, result: Result): string;
  odds(): Odds["odds"];
}

/** How a game's dice are typed and drawn in plain text. */
export interface BareDice {
  readonly example: string;
  /** Gives nothing for another game's notation, and refuses what is this game's but past its limits. */
  read(typed: TypedDice): BareRoll | undefined;
  /** A die with its face up, where the face's own label would not do. */
  draw?(die: string, face: string): string;
  /** What `draw`'s symbols stand for. */
  readonly legend?: string;
}

export function throwOf<Value, Tally>(pool: Pool<Value, Tally>): Chance<Tally> {
  return roll({ id: "roll", by: "caster", label: "Roll", pool });
}

/** Without `odds`, they come from following every tally. */
export function bareRoll<Result>(
  spec: Omit<BareRoll<Result>, "odds" | "measures"> & { readonly measures: Measures<Result>; odds?(): object },
): BareRoll {
  const { chance, measures, odds = () => figuresOf(floats, distributionOf(floats, chance), measures) } = spec;
  return { ...spec, odds } as BareRoll;
}
