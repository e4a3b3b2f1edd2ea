import { readdirSync, readFileSync } from "node:fs";
import type { Row } from "./measure.js";

const assets = "dist/web/assets";

/** The bytes of the script that only the advice worker loads, which is all that it adds to the app. */
export function workerSize(): Row[] {
  const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
  const texts = new Map(scripts.map((name) => [name, readFileSync(`${assets}/${name}`, "utf8")]));
  const isWorker = (name: string): boolean => name.startsWith("worker-");
  const reachedFrom = (entries: string[]): Set<string> => {
    const reached = new Set(entries);
    for (const name of reached) {
      for (const other of scripts) if (!isWorker(other) && texts.get(name)?.includes(other)) reached.add(other);
    }
    return reached;
  };
  const page = readFileSync("dist/web/index.html", "utf8");
  const shared = reachedFrom(scripts.filter((name) => page.includes(name)));
  const own = [...reachedFrom(scripts.filter(isWorker))].filter((name) => !shared.has(name));
  const kilobytes = own.reduce((sum, name) => sum + Buffer.byteLength(texts.get(name) ?? ""), 0) / 1000;
  const measured = `${Math.round(kilobytes)} kB`;
  return [
    { workload: "App: script that only the advice worker loads", measured, target: "100 kB", met: kilobytes <= 100 },
  ];
}
