import { odds } from "../dist/index.js";
import { cortexPlotPoints } from "./cortex.js";
import { largestPools } from "./largest.js";
import { ms, type Row, warmMilliseconds } from "./measure.js";
import { besidePeers } from "./peers/index.js";

const manabolt = { spell: "manabolt", skill: 15, force: 5, magic: 6, will: 14, targetWill: 15, targetHt: 10 };
const attack = { spell: "attack", skill: "arcana", characteristic: 4, ranks: 3, knowledge: 2, targetSoak: 4 };

const ordinaryCasts: Record<string, () => unknown> = {
  "Genesys Attack with two effects": () => odds("genesys", { ...attack, effects: ["fire", "empowered"] }),
  "GURPS Manabolt with a defender": () => odds("gurps", { ...manabolt, defenderSkill: 17, fatigue: 10 }),
  "Cortex, five dice against 2d8": () => odds("cortex", { pool: "d10,d8,d8,d6,d6", magic: "d8", difficulty: "2d8" }),
  "Fate spell": () => odds("fate", { sorcery: 4, difficulty: 5 }),
  "MegaWorld Fireball": () => odds("megaworld", { spell: "fireball", range: "10m", area: "2m", power: 5, skill: 3 }),
};

function ordinaryOdds(): Row[] {
  return Object.entries(ordinaryCasts).map(([name, work]) => {
    const taken = warmMilliseconds(work, 300);
    return { workload: `Odds: ${name}`, measured: ms(taken), target: "3 ms", met: taken <= 3 };
  });
}

export function* allOdds(): Iterable<Row> {
  yield* ordinaryOdds();
  yield* besidePeers();
  yield* cortexPlotPoints();
  yield* largestPools();
}
