import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { campaigns } from "../dist/index.js";
import { sqliteStore } from "../dist/stores/sqlite.js";
import { crowdedExport } from "./large.js";
import { median, ms, percentile, type Row } from "./measure.js";
import { Party } from "./table-party.js";
import { BenchServer } from "./table-server.js";

const tables = 500;
const perSecond = 100;
const seconds = { steady: 45, disturbed: 10 };
const kills = 20;
/** Few enough that all are back in play before the next kill. */
const tablesKilled = 50;

/** Has the parties take turns. A command's time counts from when it was due, so that a stall cannot hide. */
async function drive(parties: readonly Party[], goesOn: (sent: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  const turns = parties.map(() => Promise.resolve());
  const start = performance.now();
  for (let sent = 0; goesOn(sent); sent++) {
    const due = start + (sent * 1000) / perSecond;
    while (due > performance.now()) await setTimeout(due - performance.now());
    const index = sent % parties.length;
    turns[index] = turns[index].then(async () => {
      await parties[index].play();
      times.push(performance.now() - due);
    });
    // A failure is thrown below, where the server is still stopped after it.
    turns[index].catch(() => {});
  }
  await Promise.all(turns);
  return times;
}

function driveFor(parties: readonly Party[], duration: number): Promise<number[]> {
  return drive(parties, (sent) => sent < duration * perSecond);
}

/** Has the parties play while `disturb` goes on, which it does until it is told that they are done. */
async function disturbed(
  workload: string,
  parties: readonly Party[],
  disturb: (isOver: () => boolean) => Promise<void>,
): Promise<Row> {
  let isOver = false;
  const driven = driveFor(parties, seconds.disturbed).finally(() => {
    isOver = true;
  });
  const [times] = await Promise.all([driven, disturb(() => isOver)]);
  const slow = percentile(times, 0.99);
  const measured = `99th percentile ${ms(slow)}, slowest ${ms(Math.max(...times))}`;
  return { workload: `The same while ${workload}`, measured, target: "250 ms", met: slow < 250 };
}

const costliest = [
  { action: "pass-time", span: "3 days", rest: true },
  { action: "next-round", rounds: 60 },
];

/** The first is at the limits. The second is about the largest that stays on the server's main thread. */
const crowds = [
  { characters: 500, effects: 2000, ending: "time" },
  { characters: 70, effects: 0, ending: "time" },
] as const;

async function underDisturbance(server: BenchServer, data: string, parties: readonly Party[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const crowd of crowds) {
    const name = `crowd-${crowd.characters}`;
    await (await campaigns(sqliteStore(data)).import(name, await crowdedExport("genesys", crowd))).close();
    const party = new Party(server);
    await party.gatherAt(name, costliest);
    await party.connect();
    const workload = `a table of ${crowd.characters} characters and ${crowd.effects} effects runs its costliest commands`;
    const row = disturbed(workload, parties, async (isOver) => {
      // The pause keeps it under a seat's limit on requests.
      while (!isOver()) await Promise.all([party.play(), setTimeout(25)]);
    });
    rows.push(await row.finally(() => party.leave()));
  }
  const [locked, ...others] = parties;
  const lock = new DatabaseSync(join(data, "table-0.sqlite"));
  const row = await disturbed("another process holds a table's lock for 8 s", others, async () => {
    lock.exec("BEGIN IMMEDIATE");
    // Of two commands in a row, at least one adds to the log.
    const played = locked.play().then(() => locked.play());
    await Promise.all([played, setTimeout(8000).then(() => lock.close())]);
  });
  return [...rows, row];
}

async function underLoad(server: BenchServer, data: string, parties: readonly Party[]): Promise<Row[]> {
  for (const party of parties) await party.connect();
  const times = await driveFor(parties, seconds.steady);
  const slow = percentile(times, 0.99);
  const megabytes = (await server.peak()) / 1e6;
  const disturbances = await underDisturbance(server, data, parties);
  for (const party of parties) party.leave();
  const withLargeTables = (await server.stop()) / 1e6;
  return [
    {
      workload: `From a command to all 6 clients, with ${tables} tables and ${perSecond} commands a second for ${seconds.steady} s`,
      measured: `99th percentile ${ms(slow)}, median ${ms(median(times))}`,
      target: "40 ms",
      met: slow < 40,
    },
    ...disturbances,
    {
      workload: `The server's peak memory with the ${tables} tables`,
      measured: `${Math.round(megabytes)} MB, and ${Math.round(withLargeTables)} MB once the large ones had joined them`,
      target: "500 MB",
      met: megabytes < 500,
    },
  ];
}

async function underKills(server: BenchServer, parties: readonly Party[]): Promise<Row> {
  for (const party of parties) await party.connect();
  let isKilling = true;
  const killing = async (): Promise<void> => {
    for (let kill = 0; kill < kills; kill++) {
      await setTimeout(500 + Math.random() * 1000);
      await server.kill();
      await server.start();
    }
  };
  const killed = killing().finally(() => {
    isKilling = false;
  });
  const [times] = await Promise.all([drive(parties, () => isKilling), killed]);
  let [lost, doubled, retried] = [0, 0, 0];
  for (const party of parties) {
    const stored = await party.stored();
    const kept = party.acknowledged.filter((id) => stored.includes(id)).length;
    lost += party.acknowledged.length - kept;
    doubled += stored.length - kept;
    retried += party.retried;
  }
  return {
    workload: `${kills} forced kills, with ${parties.length} tables and ${perSecond} commands a second`,
    measured: `${lost} lost and ${doubled} doubled of ${times.length} commands, ${retried} of them retried`,
    target: "None",
    met: lost + doubled === 0,
  };
}

async function withTables(
  count: number,
  measure: (server: BenchServer, data: string, parties: Party[]) => Promise<Row[]>,
): Promise<Row[]> {
  const data = mkdtempSync(join(tmpdir(), "leyline-bench-"));
  const server = new BenchServer(data);
  const parties = Array.from({ length: count }, () => new Party(server));
  try {
    await server.start();
    // Several gather at once, so that the cores have work while the disk syncs.
    const waiting = parties.entries();
    const gather = async (): Promise<void> => {
      for (const [number, party] of waiting) await party.gather(number);
    };
    await Promise.all(Array.from({ length: 4 }, gather));
    return await measure(server, data, parties);
  } finally {
    for (const party of parties) party.leave();
    await server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}

export function sharedTables(): Promise<Row[]> {
  return withTables(tables, underLoad);
}

export function forcedKills(): Promise<Row[]> {
  return withTables(tablesKilled, async (server, _, parties) => [await underKills(server, parties)]);
}
