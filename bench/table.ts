import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { median, ms, percentile, type Row } from "./measure.js";
import { Party } from "./table-party.js";
import { BenchServer } from "./table-server.js";

const tables = 500;
const perSecond = 100;
const seconds = 45;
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

async function underLoad(server: BenchServer, parties: readonly Party[]): Promise<Row[]> {
  for (const party of parties) await party.connect();
  const times = await drive(parties, (sent) => sent < seconds * perSecond);
  for (const party of parties) party.leave();
  const megabytes = (await server.stop()) / 1e6;
  const slow = percentile(times, 0.99);
  return [
    {
      workload: `From a command to all 6 clients, with ${tables} tables and ${perSecond} commands a second for ${seconds} s`,
      measured: `99th percentile ${ms(slow)}, median ${ms(median(times))}`,
      target: "100 ms",
      met: slow < 100,
    },
    {
      workload: "The server's peak memory meanwhile",
      measured: `${Math.round(megabytes)} MB`,
      target: "500 MB",
      met: megabytes < 500,
    },
  ];
}

async function underKills(server: BenchServer, parties: readonly Party[]): Promise<Row> {
  await server.start();
  for (const party of parties) await party.connect();
  let isKilling = true;
  const killing = async (): Promise<void> => {
    for (let kill = 0; kill < kills; kill++) {
      await setTimeout(1000 + Math.random() * 1000);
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

export async function sharedTables(): Promise<Row[]> {
  const data = mkdtempSync(join(tmpdir(), "leyline-bench-"));
  const server = new BenchServer(data);
  const parties = Array.from({ length: tables }, () => new Party(server));
  try {
    await server.start();
    for (const [number, party] of parties.entries()) await party.gather(number);
    return [...(await underLoad(server, parties)), await underKills(server, parties.slice(0, tablesKilled))];
  } finally {
    for (const party of parties) party.leave();
    await server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}
