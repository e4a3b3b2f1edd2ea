import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chummerFile } from "../test/importers/files.js";
import { runWhole } from "./largest.js";
import type { Row } from "./measure.js";

const bytes = 19_500_000;

function gear(): string {
  const pieces: string[] = [];
  for (let length = 0; length < bytes; length += (pieces.at(-1) as string).length) {
    const entries = { guid: crypto.randomUUID(), name: `Rope ${length}`, category: "Survival", rating: 0, qty: 1 };
    const lines = Object.entries({ ...entries, equipped: "True" }).map(([tag, text]) => `\t\t<${tag}>${text}</${tag}>`);
    pieces.push(["\t<gear>", ...lines, "\t</gear>", ""].join("\r\n"));
  }
  return `<gears>${pieces.join("")}</gears>`;
}

const paddings = { elements: gear, "a portrait": (): string => `<mugshot>${"QUJD".repeat(bytes / 4)}</mugshot>` };

export function* largestImports(): Iterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), "leyline-bench-"));
  try {
    for (const [name, padding] of Object.entries(paddings)) {
      const file = join(folder, "large.chum5");
      writeFileSync(file, chummerFile({ alias: "Łuna" }).replace("</character>", `${padding()}</character>`));
      const peaks = [1, 2, 3].map(() => runWhole(["import", file, "--ruleset", "genesys"]).megabytes);
      const peak = Math.round(Math.max(...peaks));
      const workload = `A whole \`leyline import\`: 19.5 MB of Chummer, ${name}`;
      yield { workload, measured: `peak ${peak} MB`, target: "200 MB", met: peak < 200 };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
