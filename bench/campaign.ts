import { execFileSync } from "node:child_process";
import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { type Campaign, campaigns, memoryStore } from "../dist/index.js";
import { sqliteStore } from "../dist/stores/sqlite.js";
import { median, ms, type Row } from "./measure.js";

const [short, middling, long] = [500, 5000, 50_000];
const manabolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };

/** Writes an export of each length. Its log is real casts, each undone so that the mage stays on their feet, over and over. */
async function fill(folder: string): Promise<void> {
  const campaign = await campaigns(memoryStore()).create("bench", { ruleset: "gurps", sample: true });
  for (let seed = 0; seed < short / 2; seed++) {
    await campaign.run(manabolt, { seed });
    await campaign.undo();
  }
  const {
    log: [first, ...played],
    ...head
  } = JSON.parse(await text(campaign.export()));
  function* exportOf(count: number): Generator<string> {
    yield `${JSON.stringify({ ...head, count }).slice(0, -1)},"log":[\n${JSON.stringify(first)}`;
    for (let position = 2; position <= count; position++) {
      const entry = played[(position - 2) % played.length];
      const moved = (earlier?: number | null) => earlier && earlier + position - entry.position;
      const stacks = { undo: moved(entry.stacks.undo), redo: moved(entry.stacks.redo) };
      yield `,\n${JSON.stringify({ ...entry, id: `entry-${position}`, position, reverses: moved(entry.reverses), stacks })}`;
    }
    yield "\n]}";
  }
  for (const entries of [short, middling, long])
    await pipeline(exportOf(entries + 1), createWriteStream(join(folder, `${entries}.json`)));
  await (
    await campaigns(sqliteStore(folder)).import(`log-${short}`, createReadStream(join(folder, `${short}.json`), "utf8"))
  ).close();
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
  return (["import", "export"] as const).map((job) => {
    const [fewer, more] = [middling, long].map((entries) => {
      const file = join(folder, `${entries}.json`);
      const args = ["bench/campaign-worker.js", job, folder, `log-${entries}`, file];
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
