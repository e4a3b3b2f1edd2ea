import { rejects } from "node:assert/strict";
import { text } from "node:stream/consumers";
import { openTable, type SharedTable, updateText } from "../dist/api/table.js";
import { type Campaign, campaigns, memoryStore, seededRandom } from "../dist/index.js";
import { type Crowd, crowded } from "./crowd.js";
import { median, ms, type Row } from "./measure.js";

const games = ["genesys", "gurps", "cortex", "fate", "megaworld"] as const;
const runs = { warming: 2, timed: 7 };

export async function crowdedExport(ruleset: (typeof games)[number], crowd: Crowd): Promise<string> {
  const sample = await campaigns(memoryStore()).create("sample", { ruleset, sample: true });
  return crowded(await text(sample.export()), crowd);
}

async function campaignOf(ruleset: (typeof games)[number], crowd: Crowd): Promise<Campaign> {
  return campaigns(memoryStore()).import("large", await crowdedExport(ruleset, crowd));
}

interface Job {
  work(): Promise<unknown>;
  /** Is not timed. */
  after(): Promise<unknown>;
}

/** The median time of each job. They take turns. */
async function inTurn(jobs: Job[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let run = -runs.warming; run < runs.timed; run++) {
    for (const [index, { work, after }] of jobs.entries()) {
      const start = performance.now();
      await work();
      if (run >= 0) times[index].push(performance.now() - start);
      await after();
    }
  }
  return times.map(median);
}

function commandOn(campaign: Campaign, command: object, options = {}): Job {
  return { work: () => campaign.run(command, { seed: 1, ...options }), after: () => campaign.undo() };
}

const timeCommands = [
  ["`pass-time`, 3 days of rest", "time", { action: "pass-time", span: "3 days", rest: true }],
  ["`next-round`, 5 rounds", "turn", { action: "next-round", rounds: 5 }],
] as const;

async function timePassing(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, ending, command] of timeCommands) {
    for (const game of games) {
      const small = await campaignOf(game, { characters: 50, effects: 200, ending });
      const large = await campaignOf(game, { characters: 500, effects: 2000, ending });
      const [few, many] = await inTurn([commandOn(small, command), commandOn(large, command)]);
      rows.push({
        workload: `${name}, at 500 characters and 2,000 effects: ${game}`,
        measured: `${ms(many)}, ${(many / few).toFixed(1)}× that at a tenth of each (${ms(few)})`,
        target: "1 s; 15×",
        met: many <= 1000 && many <= 15 * few,
      });
    }
  }
  return rows;
}

/** `jobAt` makes the job from a campaign and the targets. */
async function manyTargets(workload: string, jobAt: (campaign: Campaign, at: string[]) => Job): Promise<Row> {
  const jobs = [];
  for (const targets of [40, 490]) {
    const campaign = await campaignOf("genesys", { characters: targets + 10, effects: 0, ending: "time" });
    const at = Object.keys((await campaign.state()).characters).filter((id) => id.startsWith("extra"));
    jobs.push(jobAt(campaign, at.slice(0, targets)));
  }
  const [few, many] = await inTurn(jobs);
  return {
    workload: `${workload} at 490 targets`,
    measured: `${ms(many)}, ${(many / few).toFixed(1)}× that at 40 (${ms(few)})`,
    target: "15×",
    met: many <= 15 * few,
  };
}

function blast(): Promise<Row> {
  const answers = { dice: { check: "ssssaa" }, choices: { spend: ["blast"] } };
  return manyTargets("A Genesys Blast", (campaign, at) =>
    commandOn(campaign, { as: "mage", at, spell: "attack", effects: ["blast"] }, answers),
  );
}

function refusal(): Promise<Row> {
  return manyTargets("Refusing a Genesys Curse", (campaign, at) => ({
    work: () => rejects(campaign.run({ as: "mage", at, spell: "curse" }), { code: "illegal" }),
    after: async () => {},
  }));
}

async function tableOf47(): Promise<SharedTable> {
  const campaign = await campaignOf("genesys", { characters: 47, effects: 0, ending: "time" });
  const table = await openTable(campaign, { random: seededRandom(1) });
  await table.join({ id: "ana", name: "Ana" });
  await table.order("gm", { type: "play", character: "mage", seat: "ana" });
  return table;
}

function strain(table: SharedTable, amount: number, at = "mage"): Promise<void> {
  return table.order("gm", {
    type: "begin",
    command: { action: "edit-character", at, edits: [`strain=${amount}`] },
  });
}

async function sent(): Promise<Row> {
  const table = await tableOf47();
  const before = table.view("ana");
  await strain(table, 2);
  const [bytes, whole] = [before, undefined].map((view) => Buffer.byteLength(updateText(view, table.view("ana"))));
  return {
    workload: "Sent to a player for 2 strain, at a table of 47 characters",
    measured: `${(bytes / 1000).toFixed(2)} kB, of a view of ${(whole / 1000).toFixed(1)} kB`,
    target: "3 kB",
    met: bytes <= 3000,
  };
}

async function waitingCasts(at: string, who: string): Promise<Row> {
  const tables = [await tableOf47(), await tableOf47()];
  const command = { as: "wage-mage", at: "mage", spell: "attack" };
  for (let count = 0; count < 10; count++) await tables[1].order("gm", { type: "begin", command, typed: true });
  for (const table of tables) for (const seat of ["gm", "ana"]) table.watch(seat, () => {});
  const hundred = async (table: SharedTable): Promise<void> => {
    for (let count = 0; count < 100; count++) await strain(table, 1 + (count % 2), at);
  };
  const [none, ten] = await inTurn(tables.map((table) => ({ work: () => hundred(table), after: async () => {} })));
  const each = (ten - none) / 1000;
  return {
    workload: `What each half-finished cast adds to a command on ${who}, at that table`,
    measured: `${ms(each)}, to ${ms(none / 100)}`,
    target: "Less than the command",
    met: each < none / 100,
  };
}

export async function largeTables(): Promise<Row[]> {
  return [
    ...(await timePassing()),
    await blast(),
    await refusal(),
    await sent(),
    await waitingCasts("shaman", "a bystander"),
    await waitingCasts("mage", "its target"),
  ];
}
