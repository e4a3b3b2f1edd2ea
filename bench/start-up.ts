import { execFileSync } from "node:child_process";
import { median, millisecondsOf, ms, type Row } from "./measure.js";
import { workerSize } from "./worker-size.js";

const cast =
  "dist/bin/leyline.js cast gurps --spell manabolt --skill 15 --force 5 --magic 6 --will 14 --target-will 15";

export function startUp(): Row[] {
  const time = (args: string): number => millisecondsOf(() => execFileSync(process.execPath, args.split(" ")));
  // Alternating the two keeps a change in the machine's load from favoring either.
  const pairs = Array.from({ length: 21 }, () => ({ bare: time("-e 0"), whole: time(cast) }));
  const [bare, whole] = [median(pairs.map((pair) => pair.bare)), median(pairs.map((pair) => pair.whole))];
  const measured = `${ms(whole)}, ${(whole / bare).toFixed(1)}× node -e 0 (${ms(bare)})`;
  return [{ workload: "A whole `leyline cast`", measured, target: "3×", met: whole <= 3 * bare }, ...workerSize()];
}
