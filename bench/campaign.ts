import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Campaign, campaigns, memoryStore } from "../dist/index.js";
import { sqliteStore } from "../dist/stores/sqlite.js";
import { median, ms, type Row } from "./measure.js";

const [short, middling, long] = [500, 5000, 50_000];
const manabolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };

/** Real casts, undone now and then so that the mage stays on their feet. Filled in memory, since each write syncs. */
async function fill(folder: string): Promise<void> {
  const campaign = await campaigns(memoryStore()).create("bench", { ruleset: "gurps", sample: true });
  for (let entries = 2; entries <= long; entries++) {
    await (entries % 2 === 0 ? campaign.run(manabolt, { seed: entries }) : campaign.undo());
    if (![short, middling, long].includes(entries)) continue;
    const stored = await campaigns(sqliteStore(folder)).import(`log-${entries}`, campaign.export());
    await stored.undo();
    await stored.close();
  }
}

async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}

async function commands(folder: string): Promise<Row[]> {
  const times = [short, long].map((entries) => ({ entries, Opening: [], Casting: [], Undoing: [] }));
  for (let seed = 0; seed < 101; seed++) {
    for (const { entries, Opening, Casting, Undoing } of times) {
      const campaign: Campaign = await timed(Opening, () => campaigns(sqliteStore(folder)).open(`log-${entries}`));
      await timed(Casting, () => campaign.run(manabolt, { seed }));
      await timed(Undoing, () => campaign.undo());
      await campaign.close();
    }
  }
  return (["Opening", "Casting", "Undoing"] as const).map((name) => {
    const [few = 0, many = 0] = times.map((one) => median(one[name]));
    const measured = `${ms(many)}, ${(many / few).toFixed(2)}× that at 500 (${ms(few)})`;
    return { workload: `${name} at 50,000 entries`, measured, target: "2×", met: many <= 2 * few };
  });
}

function transfers(folder: string): Row[] {
  return (["export", "import"] as const).map((job) => {
    const [fewer, more] = [middling, long].map((entries) => {
      const file = join(folder, `${entries}.json`);
      const args = ["bench/campaign-worker.js", job, folder, `${job === "export" ? "log" : "copy"}-${entries}`, file];
      return { ...JSON.parse(String(execFileSync(process.execPath, args))), bytes: statSync(file).size };
    });
    const growth = more.milliseconds / fewer.milliseconds;
    return {
      workload: `The ${job} of 50,000 entries (${Math.round(more.bytes / 1e6)} MB)`,
      measured: `${ms(more.milliseconds)}, ${growth.toFixed(1)}× that of 5,000; peak ${Math.round(more.megabytes)} MB`,
      target: "about 10×; 300 MB",
      met: growth <= 12 && more.megabytes < 300,
    };
  });
}

export async function longCampaign(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "leyline-bench-"));
  try {
    await fill(folder);
    const transferRows = transfers(folder);
    return [...(await commands(folder)), ...transferRows];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
