import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline } from "../support/command.js";
import { Client, testServer } from "../support/server.js";

/** The built command in a process of its own. */
function start(args, env = {}) {
  const child = spawn(process.execPath, ["dist/bin/leyline.js", ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill("SIGKILL"));
  const running = { child, output: "", status: once(child, "close").then(([status]) => status) };
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.on("data", (piece) => {
      running.output += piece;
    });
  }
  return running;
}

async function serve(data, flags = [], env = {}) {
  const running = start(["serve", "--port", "0", "--data", data, ...flags], env);
  await once(running.child.stdout, "data");
  return Object.assign(running, { address: /^Leyline is at (http:\/\/127\.0\.0\.1:\d+\/)\n/.exec(running.output)[1] });
}

async function gmAt(address, hostKey) {
  const opening = { campaign: "demo", ruleset: "fate", sample: true };
  const { table, token } = await new Client(address, hostKey).call("POST", "/api/tables", opening);
  return new Client(address, token, table);
}

test.each(["SIGINT", "SIGTERM"])(
  "the start-up link opens a table, no token is logged, and %s stops it",
  async (signal) => {
    const data = join(scratchFolder(), "data");
    const running = await serve(data);
    const greeting = running.output;
    expect(greeting).toContain("start it with --lan");
    expect((await new Client(running.address).call("GET", "/api/openapi.json")).paths).toHaveProperty("/api/tables");
    expect(existsSync(data)).toBe(false);
    const gm = await gmAt(running.address, /\/#\/host\/([\w-]{43})\n/.exec(greeting)[1]);
    await (await gm.seat("Player")).watch();
    running.child.kill(signal);
    expect(await running.status).toBe(0);
    expect(running.output).toBe(greeting);
  },
);

test("a service's key is never printed, and a kill loses nothing that was acknowledged", async () => {
  const [data, key] = [scratchFolder(), "0123456789abcdef".repeat(2)];
  const settings = [data, ["--public-url", "https://table.example"], { LEYLINE_HOST_KEY: key }];
  const first = await serve(...settings);
  expect(first.output).toContain("https://table.example/#/host/");
  expect(first.output).not.toContain(key);
  const gm = await gmAt(first.address, key);
  const id = await gm.begin({ action: "add-character", name: "Ganger" });
  first.child.kill("SIGKILL");
  await first.status;
  const { address } = await serve(...settings);
  expect((await new Client(address, gm.token, gm.table).sight()).undo).toBe(id);
});

test("a short key is refused, and not echoed", async () => {
  const running = start(["serve", "--port", "0", "--data", scratchFolder()], { LEYLINE_HOST_KEY: "swordfish" });
  expect(await running.status).toBe(2);
  expect(running.output).toMatch(/^leyline: LEYLINE_HOST_KEY: It needs 32(?!.*swordfish)/);
});

test.each([
  [["--public-url", "table.example"], "--public-url"],
  [["--public-url", "https://table.example/leyline"], "without a path"],
  [["--lan", "--host", "127.0.0.1"], "cannot be used with"],
  [["--host", ""], "--host"],
])("serve %j is refused", async (flags, said) => {
  const refused = await leyline(["serve", "--port", "0", ...flags, "--data", scratchFolder()]);
  expect(refused).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(said) });
});

test("a backup taken during play holds every command that came before it", async () => {
  const { data, table } = await testServer(onTestFinished, { limits: { requestsPerMinute: 1_000_000 } });
  const gm = await table("fate");
  const play = () => gm.begin({ action: "pass-time", span: "1min" });
  const played = [await play(), await play()];
  const folder = scratchFolder();
  const backup = start(["backup", folder, "--data", data]);
  while (backup.child.exitCode === null) played.push(await play());
  expect(await backup.status).toBe(0);
  const saved = (await json(`campaign log fate --data ${folder}`)).entries.slice(1).map(({ id }) => id);
  expect(saved.length).toBeGreaterThanOrEqual(2);
  expect(saved).toEqual(played.slice(0, saved.length));
});
