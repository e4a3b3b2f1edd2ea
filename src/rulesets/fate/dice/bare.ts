import { type BareDice, type BareRoll, bareRoll, throwOf } from "../../../engine/actions/index.js";
import { capitalized, count, signed } from "../../../engine/facts/index.js";
import { nameRung, outcomeNames, outcomeOf, outcomes } from "./ladder.js";
import { fateDice } from "./pool.js";

const glyphs: Readonly<Record<string, string>> = { "+": "⊞", "0": "☐", "-": "⊟" };

export const bareDice: BareDice = {
  example: "4dF+3",
  draw: (_, face) => glyphs[face] ?? face,
  read({ dice, against, aim }): BareRoll | undefined {
    const read = /^4df([+-]\d{1,3})?$/.exec(dice.replace(/ ?([+-]) ?/, "$1"));
    if (!read || aim) return undefined;
    const bonus = Number(read[1] ?? 0);
    const shiftsOf = (total: number): number => total - (against ?? 0);
    return bareRoll<number>({
      title: `4dF${bonus === 0 ? "" : signed(bonus)}${against === undefined ? "" : ` against ${nameRung(against)}`}`,
      chance: throwOf(fateDice).map((rolled) => rolled + bonus),
      measures: {
        ...(against !== undefined && {
          outcome: { kind: "word", label: "Outcome", words: outcomes, of: (total) => outcomeOf(shiftsOf(total)) },
        }),
        total: { kind: "number", label: "Total", of: (total) => total },
      },
      describe(total): string {
        if (against === undefined) return `${nameRung(total)}.`;
        const shifts = shiftsOf(total);
        const margin = shifts === 0 ? "" : `, ${count(Math.abs(shifts), "shift")} ${shifts > 0 ? "over" : "short"}`;
        return `${capitalized(outcomeNames[outcomeOf(shifts)])}: ${nameRung(total)}${margin}.`;
      },
    });
  },
};
