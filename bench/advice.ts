import { advise, sweep } from "../dist/index.js";
import { ms, type Row, warmMilliseconds } from "./measure.js";

const attack = { spell: "attack", skill: "arcana", characteristic: 4, ranks: 3, knowledge: 2, targetSoak: 4 };
const manabolt = { spell: "manabolt", magic: 6, will: 14, fatigue: 10, targetWill: 15, targetHt: 10 };

function row(workload: string, target: number, work: () => unknown): Row {
  const taken = warmMilliseconds(work, 15);
  return { workload, measured: ms(taken), target: ms(target), met: taken <= target };
}

export function advice(): Row[] {
  const attacks = Object.entries({ "": attack, " with a staff": { ...attack, implement: "staff" } });
  return [
    ...attacks.map(([how, input]) => {
      const ask = (): { legal: number } => advise("genesys", { ...input, goal: "wounds" });
      return row(`Advice over all ${ask().legal} legal Genesys Attacks${how}`, 50, ask);
    }),
    row("A 20 × 20 sweep of GURPS Force and skill", 200, () =>
      sweep("gurps", { ...manabolt, measure: "damage", vary: ["force=1..20", "skill=6..25"] }),
    ),
    row("A 20 × 20 sweep of Genesys soak and setback dice", 200, () =>
      sweep("genesys", { ...attack, measure: "wounds", vary: ["target-soak=0..19", "setback=0..19"] }),
    ),
  ];
}
