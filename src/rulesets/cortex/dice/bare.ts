import { floats, type Pool, tallies } from "../../../dice/index.js";
import { type BareDice, type BareRoll, bareRoll, figuresOf, throwOf } from "../../../engine/actions/index.js";
import { count, sum } from "../../../engine/facts/index.js";
import { diceInTotal, type Hand, highestFaces, namePool, parsePool, poolOf, type Rolled } from "./pool.js";
import { d4, nameOf } from "./ranks.js";

function totalOf({ usable }: Hand): number {
  return sum(highestFaces(usable, diceInTotal));
}

/** The highest faces first, and among equals the smaller die, which leaves the larger for the effect. */
function ranked({ usable }: Hand): Rolled[] {
  return usable.toSorted((a, b) => b.face - a.face || a.size - b.size);
}

/** The same dice with a tally that keeps only the faces of the total, so that a large pool has few states. */
function forTotals(pool: Pool<Rolled, Hand>): Pool<Rolled, Hand> {
  return {
    ...pool,
    add(hand, rolled, die): Hand {
      const { usable, hitches } = pool.add(hand, rolled, die);
      return { usable: highestFaces(usable, diceInTotal).map((face) => ({ size: d4, face })), hitches };
    },
  };
}

export const bareDice: BareDice = {
  example: "d10 2d8",
  draw: (die, face) => `${face} (${die})`,
  read({ dice, against, aim }): BareRoll | undefined {
    const isOfCortex = dice.split(/[ ,;+]+/).every((term) => /^\d*d(4|6|8|10|12)$/.test(term));
    if (!isOfCortex || aim === "under") return undefined;
    const sizes = parsePool(dice);
    const pool = poolOf(sizes);
    const wins = (hand: Hand): boolean | undefined => (against === undefined ? undefined : totalOf(hand) > against);
    const measures = {
      success: { kind: "chance", label: "Success", of: wins },
      hitch: { kind: "chance", label: "A hitch", of: ({ hitches }: Hand) => hitches > 0 },
      botch: { kind: "chance", label: "Botch", of: ({ usable }: Hand) => usable.length === 0 },
      total: { kind: "number", label: "Best total", of: totalOf },
    } as const;
    return bareRoll<Hand>({
      title: `${namePool(sizes)}${against === undefined ? "" : ` against ${against}`}`,
      chance: throwOf(pool),
      measures,
      odds: () => figuresOf(floats, tallies(floats, forTotals(pool)), measures),
      describe(hand): string {
        if (hand.usable.length === 0) return "Botch.";
        const spare = ranked(hand).slice(diceInTotal);
        const effect = nameOf(Math.max(d4, ...spare.map(({ size }) => size)));
        const lead = against === undefined ? "Best total" : `${wins(hand) ? "Success" : "Failure"}: best total`;
        const hitches = hand.hitches > 0 ? `, ${count(hand.hitches, "hitch", "hitches")}` : "";
        return `${lead} ${totalOf(hand)}, ${effect} effect${hitches}.`;
      },
    });
  },
};
