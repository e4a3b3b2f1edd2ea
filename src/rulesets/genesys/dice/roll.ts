import type { Chance, Roll } from "../../../dice/index.js";
import { parseBag, symbolKey } from "./bag.js";
import { type DiceCounts, diceIn } from "./faces.js";
import type { Check } from "./pool.js";
import type { Thrown } from "./reacting.js";
import { react } from "./reacting.js";
import { addTallies, cancel, describeTally, type Symbols, succeeds, type Tally } from "./symbols.js";
import { rollAndTurn } from "./turning.js";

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
