import { type Arithmetic, type Distribution, transform } from "../../../dice/index.js";
import {
  chanceOf,
  type Figures,
  figuresOf,
  type Measures,
  type Spread,
  spreadOf,
} from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { diceIn } from "./faces.js";
import { chanceOfAny, waysByMark, waysOf } from "./grid.js";
import type { Check, Roller } from "./pool.js";
import { afterSuggested } from "./reacting.js";
import { addTallies, noSymbols, succeeds, type Tally } from "./symbols.js";
import { changeByTurning, likeliestTurned, type ThrownDie } from "./turning.js";

export const checkMeasures = {
  success: { kind: "chance", label: "Success", of: (result) => succeeds(result.successes) },
  triumph: { kind: "chance", label: "Triumph", of: (result) => result.triumph > 0 },
  despair: { kind: "chance", label: "Despair", of: (result) => result.despair > 0 },
  successes: { kind: "number", label: "Net successes", of: (result) => result.successes },
  advantage: { kind: "number", label: "Net advantage", of: (result) => result.advantage },
  grid: { kind: "grid", label: "Successes and advantage", rows: "successes", columns: "advantage" },
} as const satisfies Measures<Tally>;

/** Past this, following turned dice and reactions would keep a table waiting. */
const mostDiceFollowed = 30;

/** What the kernel keeps of a throw besides its successes and advantage. */
interface Mark {
  readonly key: string;
  readonly triumph: number;
  readonly despair: number;
  /** The dice that a curse might turn. */
  readonly atRisk: readonly ThrownDie[];
}

function isAnswered({ turners, reactions }: Roller): boolean {
  return turners.length + reactions.length > 0;
}

/** Each way that a roll can stand after the suggested turns and reactions. Several triumphs, or despairs, may count as one. */
export function talliesOf<N>(math: Arithmetic<N>, { pool, added, roller }: Check): Distribution<Tally, N> {
  const { turners, reactions } = roller;
  if (isAnswered(roller) && diceIn(pool).length > mostDiceFollowed)
    reject(`Odds follow turned dice and reactions for at most ${mostDiceFollowed} dice.`);
  const narrow = likeliestTurned(turners);
  const numbers = new Map<ThrownDie, number>();
  const numberOf = (shown: ThrownDie): number => numbers.get(shown) ?? numbers.set(shown, numbers.size).size - 1;
  // A reaction can be paid for with a despair, so their number matters.
  const mostDespair = reactions.length > 0 ? Number.POSITIVE_INFINITY : 1;
  const start: Mark = { key: "", triumph: added.triumph, despair: added.despair, atRisk: [] };
  const { successes, advantage, layers, total } = waysByMark(math, pool, added, start, (mark, shown) => {
    const triumph = Math.min(1, mark.triumph + shown.symbols.triumph);
    const despair = Math.min(mostDespair, mark.despair + shown.symbols.despair);
    const atRisk = narrow([...mark.atRisk, shown]);
    return { key: `${triumph} ${despair} ${atRisk.map(numberOf)}`, triumph, despair, atRisk };
  });

  const outcomes = new Map<string, [Tally, N]>();
  for (const [{ triumph, despair, atRisk }, cells] of layers) {
    const change = changeByTurning(turners, atRisk);
    for (let cell = 0; cell < cells.length; cell++) {
      const ways = cells[cell] as N;
      if (math.isZero(ways)) continue;
      const [row, column] = [successes[Math.floor(cell / advantage.length)], advantage[cell % advantage.length]];
      const thrown = { successes: row as number, advantage: column as number, triumph, despair };
      const tally = reactions.reduce(afterSuggested, addTallies(thrown, change));
      const key = `${tally.successes} ${tally.advantage} ${tally.triumph} ${tally.despair}`;
      outcomes.set(key, [tally, math.add(outcomes.get(key)?.[1] ?? math.zero, ways)]);
    }
  }
  return { outcomes: [...outcomes.values()], total };
}

interface CheckOdds<N> {
  readonly figures: Figures<typeof checkMeasures, N>;
  /** For the measures that follow from net successes, and from despair if that was asked for. */
  readonly rolls: Distribution<Pick<Tally, "successes" | "despair">, N>;
}

export function checkOdds<N>(math: Arithmetic<N>, check: Check, withDespair = false): CheckOdds<N> {
  if (!withDespair && !isAnswered(check.roller)) return plainOdds(math, check);
  const rolls = talliesOf(math, check);
  return {
    figures: figuresOf(math, rolls, checkMeasures),
    rolls: transform(math, rolls, ({ successes, despair }) => ({ successes, despair })),
  };
}

/** The usual case needs one grid. */
function plainOdds<N>(math: Arithmetic<N>, { pool, added }: Check): CheckOdds<N> {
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
  return { figures, rolls: { outcomes: rows.map(([net, ways]) => [{ successes: net, despair: 0 }, ways]), total } };
}

/** The odds of numbers that follow from a roll. Each is there for every roll alike, or for none. */
export function spreadsOf<Yield extends object, N>(
  math: Arithmetic<N>,
  { outcomes, total }: CheckOdds<N>["rolls"],
  read: (rolled: Pick<Tally, "successes" | "despair">) => Yield,
): { [Key in keyof Yield]: Spread<N> } {
  const yields = { outcomes: outcomes.map(([rolled, ways]) => [read(rolled), ways] as const), total };
  const names = Object.keys(read(noSymbols)) as (keyof Yield)[];
  const spread = (name: keyof Yield): Spread<N> => {
    const amounts = transform(math, yields, (one) => Number(one[name]));
    return spreadOf(math, amounts);
  };
  return Object.fromEntries(names.map((name) => [name, spread(name)])) as { [Key in keyof Yield]: Spread<N> };
}
