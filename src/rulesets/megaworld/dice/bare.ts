import { floats } from "../../../dice/index.js";
import { type BareDice, type BareRoll, bareRoll, throwOf } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { numeral } from "../../../engine/facts/index.js";
import { measures, oddsOf, type Scored } from "./odds.js";
import { mostDice, outcomeOf, poolOf } from "./pool.js";
import { nameOutcome } from "./successes.js";

export const bareDice: BareDice = {
  example: "5d6! > 3",
  read({ dice, against: threshold, aim }): BareRoll | undefined {
    const count = Number(/^(\d{1,6})d6!?$/.exec(dice)?.[1]);
    if (Number.isNaN(count) || threshold === undefined || aim === "under") return undefined;
    if (count < 1 || count > mostDice) reject(`${count} dice are not allowed. Use 1 to ${mostDice}.`);
    const attempt = { dice: count, threshold, discards: 0, resistance: null };
    return bareRoll<Scored>({
      title: `${count}d6 over ${numeral(threshold)}, with sixes rolled again`,
      chance: throwOf(poolOf(attempt)).map((successes) => ({ successes, outcome: outcomeOf(successes) })),
      measures,
      describe: ({ successes }) => (successes > 0 ? nameOutcome(successes) : "A failure, with no successes."),
      odds: () => oddsOf(floats, attempt),
    });
  },
};
