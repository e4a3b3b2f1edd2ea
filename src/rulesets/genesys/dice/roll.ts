import { AnswerError, type Chance, quote, type Roll } from "../../../dice/index.js";
import { type DiceCounts, type DieName, describeDice, dice, diceIn } from "./faces.js";
import type { Check } from "./pool.js";
import { react, type Thrown } from "./reacting.js";
import {
  addTallies,
  cancel,
  countSymbols,
  describeTally,
  letters,
  type SymbolName,
  type Symbols,
  spelledOut,
  succeeds,
  symbolNames,
  symbolsIn,
  type Tally,
} from "./symbols.js";
import { rollAndTurn } from "./turning.js";

/** The good dice or the bad ones. The two share no symbol, so each is checked by itself. */
interface Side {
  readonly main: SymbolName;
  readonly minor: SymbolName;
  /** The symbol that fills a face alone, and the one die that has it. */
  readonly rare: SymbolName;
  readonly rareDie: DieName;
}

const sides: readonly Side[] = [
  { main: "success", minor: "advantage", rare: "triumph", rareDie: "proficiency" },
  { main: "failure", minor: "threat", rare: "despair", rareDie: "challenge" },
];

const symbolKey = `${symbolNames.map((symbol) => `${letters[symbol]} ${symbol}`).join(", ")}, or - for none`;

/**
 * For each number of main symbols, the most minor ones that can show beside it. Any fewer can show too, because a face
 * less one of its symbols is always another face of the same die.
 */
function mostMinor(counts: DiceCounts, { main, minor }: Side): number[] {
  return diceIn(counts).reduce(
    (sofar, die) => {
      const most: number[] = [];
      for (const [shown, beside] of sofar.entries()) {
        for (const { value } of die.faces) {
          most[shown + value[main]] = Math.max(most[shown + value[main]] ?? 0, beside + value[minor]);
        }
      }
      return most;
    },
    [0],
  );
}

function checkSide(counts: DiceCounts, bag: Symbols, side: Side): void {
  const { main, minor, rare, rareDie } = side;
  const atMost = (symbol: SymbolName, most: number, ...others: SymbolName[]): void => {
    if (bag[symbol] <= most) return;
    const beside = others.filter((other) => bag[other] > 0).map((other) => countSymbols(bag[other], other));
    const shown = `${countSymbols(bag[symbol], symbol)}${beside.length > 0 ? ` beside ${beside.join(" and ")}` : ""}`;
    const why = symbol === rare ? `, one for each ${dice[rareDie].name} die` : "";
    throw new AnswerError(`A pool of ${describeDice(counts)} cannot show ${shown}. The most is ${most}${why}.`);
  };
  atMost(rare, counts[rareDie]);
  const most = mostMinor({ ...counts, [rareDie]: counts[rareDie] - bag[rare] }, side);
  atMost(main, most.length - 1, rare);
  atMost(minor, most[bag[main]] ?? 0, main, rare);
}

/** Reads every symbol shown, in any order, and refuses exactly what no throw of these dice shows. */
function parseBag(counts: DiceCounts, text: string): Symbols {
  const known = Object.values(letters);
  const stranger = [...spelledOut(text).replace(/[\s,;-]/g, "")].find((letter) => !known.includes(letter));
  if (stranger !== undefined || text === "") {
    throw new AnswerError(
      `${quote(stranger ?? text)} is not a symbol. Use ${symbolKey}. A count goes first, as in 2s 1a.`,
    );
  }
  const bag = symbolsIn(text);
  for (const side of sides) checkSide(counts, bag, side);
  return bag;
}

export interface Rolled extends Thrown {
  readonly difficulty: number;
  readonly pool: DiceCounts;
  readonly success: boolean;
}

export const typedSymbols = `Every symbol shown, in any order: ${symbolKey}. Counts work too, as in 2s 1a. Or each die's face in turn, such as sa,-,fh.`;

export type RollName = Pick<Roll<Symbols, Tally>, "id" | "label">;

export function rollCheck({ difficulty, pool, added, roller }: Check, { id, label }: RollName): Chance<Rolled> {
  const spec: Roll<Symbols, Tally> = {
    id,
    by: roller.id,
    label,
    pool: {
      dice: diceIn(pool),
      empty: added,
      add: (tally, face) => addTallies(tally, cancel(face)),
      shorthand: (text) => addTallies(added, cancel(parseBag(pool, text))),
    },
  };
  return roller.reactions
    .reduce<Chance<Thrown>>(
      (sofar, reaction) => sofar.step((thrown) => react(thrown, reaction)),
      rollAndTurn(spec, roller.turners),
    )
    .map((tally) => ({ difficulty, pool, success: succeeds(tally.successes), ...tally }));
}

export function describeRoll(rolled: Rolled): string {
  return `${rolled.success ? "Success" : "Failure"}: ${describeTally(rolled)}.`;
}
