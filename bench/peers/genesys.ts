import { PMF } from "@yipe/dice";
import type { Answer } from "./answer.js";

/** The peer adds single numbers, so a face is packed as `successes + 256 × advantage`. */
const perAdvantage = 256;

const worth: Record<string, number> = { "-": 0, s: 1, t: 1, f: -1, d: -1, a: perAdvantage, h: -perAdvantage };

function die(faces: string): PMF {
  const chances = new Map<number, number>();
  const labels = faces.split(" ");
  for (const label of labels) {
    const packed = [...label].reduce((sum, symbol) => sum + (worth[symbol] as number), 0);
    chances.set(packed, (chances.get(packed) ?? 0) + 1 / labels.length);
  }
  return PMF.fromMap(chances);
}

const dice = Object.entries({
  y: die("- s s ss ss a sa sa sa aa aa t"),
  g: die("- s s ss a a sa aa"),
  r: die("- f f ff ff h h fh fh hh hh d"),
  p: die("- f ff h h h hh fh"),
  b: die("- - s sa aa a"),
  k: die("- - f f h h"),
});

/** The joint distribution of successes and advantage, by @yipe/dice. */
export function genesysByPeer(pool: string): PMF {
  // The peer would otherwise remember the whole answer.
  PMF.clearCache();
  return PMF.convolveMany(dice.flatMap(([color, one]) => new Array<PMF>(pool.split(color).length - 1).fill(one)));
}

export function readGenesys(joint: PMF): Answer {
  const cells = [...joint].map(([packed, { p }]) => {
    const advantage = Math.round(packed / perAdvantage);
    return [`${packed - advantage * perAdvantage},${advantage}`, p];
  });
  return Object.fromEntries(cells);
}
