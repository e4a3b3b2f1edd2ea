import type { Arithmetic } from "../../../dice/arithmetic.js";
import { type Chance, type Roll, roll } from "../../../dice/chance.js";
import type { Distribution } from "../../../dice/distribution.js";
import { chanceOf, type Figures, type Measures, spreadOf } from "../../../engine/actions/figures.js";
import { parseBag, symbolKey } from "./bag.js";
import { type DiceCounts, diceIn } from "./faces.js";
import { chanceOfAny, waysOf } from "./grid.js";
import type { Check, Thrown } from "./pool.js";
import { addTallies, cancel, describeTally, type Symbols, succeeds, type Tally } from "./symbols.js";

export interface Rolled extends Thrown {
  readonly difficulty: number;
  readonly pool: DiceCounts;
  readonly success: boolean;
}

export const typedSymbols = `Every symbol shown, in any order: ${symbolKey}. Counts work too, as in 2s 1a. Or each die's face in turn, such as sa,-,fh.`;

export function rollCheck(
  { difficulty, pool, added, roller }: Check,
  label: string,
  id = "check",
  by = "caster",
): Chance<Rolled> {
  const spec: Roll<Symbols, Tally> = {
    id,
    by,
    label,
    pool: {
      dice: diceIn(pool),
      empty: added,
      add: (tally, face) => addTallies(tally, cancel(face)),
      shorthand: (text) => addTallies(added, cancel(parseBag(pool, text))),
    },
  };
  return (roller?.throw(spec) ?? roll(spec)).map((tally) => ({
    difficulty,
    pool,
    success: succeeds(tally.successes),
    ...tally,
  }));
}

export function describeRoll(rolled: Rolled): string {
  return `${rolled.success ? "Success" : "Failure"}: ${describeTally(rolled)}.`;
}

export const checkMeasures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  triumph: { kind: "chance", label: "Triumph", of: (result) => result.triumph > 0 },
  despair: { kind: "chance", label: "Despair", of: (result) => result.despair > 0 },
  successes: { kind: "number", label: "Net successes", of: (result) => result.successes },
  advantage: { kind: "number", label: "Net advantage", of: (result) => result.advantage },
  grid: { kind: "grid", label: "Successes and advantage", rows: "successes", columns: "advantage" },
} as const satisfies Measures<Rolled>;

interface CheckOdds<N> {
  readonly figures: Figures<typeof checkMeasures, N>;
  /** For the measures that follow from net successes alone. */
  readonly successes: Distribution<number, N>;
}

export function checkOdds<N>(math: Arithmetic<N>, { pool, added }: Check): CheckOdds<N> {
  const { successes, advantage, cells, total } = waysOf(math, pool, added);
  const stride = advantage.length;
  const columns = math.zeros(stride);
  const chances: N[][] = [];
  const rows = successes.map((value, row): [number, N] => {
    const start = row * stride;
    const shares: N[] = [];
    let ways = math.zero;
    for (let index = start; index < start + stride; index++) {
      ways = math.add(ways, cells[index] as N);
      shares.push(math.divide(cells[index] as N, total));
    }
    chances.push(shares);
    math.addScaled(columns, cells, start, start + stride, -start, math.one);
    return [value, ways];
  });
  const bySuccesses = { outcomes: rows, total };
  const byAdvantage = { outcomes: advantage.map((value, column): [number, N] => [value, columns[column] as N]), total };
  const figures = {
    success: chanceOf(math, bySuccesses, succeeds),
    triumph: added.triumph > 0 ? math.one : chanceOfAny(math, pool, "triumph"),
    despair: added.despair > 0 ? math.one : chanceOfAny(math, pool, "despair"),
    successes: spreadOf(math, bySuccesses),
    advantage: spreadOf(math, byAdvantage),
    grid: { successes, advantage, chances },
  };
  return { figures, successes: bySuccesses };
}
