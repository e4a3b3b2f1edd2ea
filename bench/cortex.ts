import { odds } from "../dist/index.js";
import { median, millisecondsOf, ms, type Row } from "./measure.js";

const pools = ["d12,2d10,3d8,2d6", "d12,2d10,4d8,3d6", "d12,3d10,4d8,4d6", "3d12,3d10,2d8,2d6,2d4"];

const casts = {
  "against 2d8": {},
  "against 3d12": { difficulty: "3d12" },
  "with a d8 focus": { sustain: "focus", sustainRating: "d8" },
  "with heroic Drain": { switches: ["heroic-drain"] },
  "at three targets": { targets: 3 },
  "against a defender": { defenders: ["3d8"] },
  "at three defenders": { defenders: ["3d8"], targets: 3 },
};

const policies = ["careful", "strongest", "safest"];

export function* cortexPlotPoints(): Iterable<Row> {
  for (const pool of pools) {
    for (const [name, cast] of Object.entries(casts)) {
      const times = policies.map((policy) => {
        const work = (): unknown => odds("cortex", { pool, magic: "d8", plotPoints: 3, policy, ...cast });
        return median([work, work, work].map(millisecondsOf));
      });
      const taken = Math.max(...times);
      const workload = `Odds: Cortex, ${pool} with 3 plot points, ${name}`;
      yield { workload, measured: ms(taken), target: "100 ms", met: taken <= 100 };
    }
  }
}
