import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/campaigns.js";
import { Client } from "../support/server.js";
import { StandIn, token } from "./stand-in.js";
import { eventually, Person } from "./support.js";

/** The built command, pointed at a stand-in. */
async function serve(given) {
  const [discord, data] = [await new StandIn().start(), scratchFolder()];
  const env = { ...process.env, LEYLINE_DISCORD_TOKEN: given, LEYLINE_DISCORD_API: discord.api };
  const child = spawn(process.execPath, ["dist/bin/leyline.js", "serve", "--port", "0", "--data", data], { env });
  onTestFinished(() => {
    child.kill("SIGKILL");
    return discord.stop();
  });
  const running = { discord, data, child, output: "", status: once(child, "close").then(([status]) => status) };
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.on("data", (piece) => {
      running.output += piece;
    });
  }
  await eventually(() => running.output).toMatch(/Discord/);
  const [, address, key] = /(http:\S+)#\/host\/(\S+)/.exec(running.output);
  return Object.assign(running, { host: new Client(address, key) });
}

test("serve connects the bot, prints its invitation, and never prints or stores its token", async () => {
  const running = await serve(` Bot ${token}\n`);
  const { discord, host, data, child } = running;
  expect(running.output).toMatch(/open https:\/\/discord.com\/oauth2\/authorize\?client_id=\d+/);
  const opened = await host.call("POST", "/api/tables", { campaign: "demo", ruleset: "fate", sample: true });
  const { code } = await new Client(host.address, opened.token, opened.table).call("POST", "discord-code");
  const gil = new Person({ discord, isHurried: true }, "Gil", discord.newId());
  expect((await gil.command("roll", { dice: "4dF+3" })).content).toContain("Fate Core");
  expect((await gil.command("bind", { code })).content).toContain("Fate Core table");
  expect((await gil.command("odds", { dice: "3d6 vs 12" })).content).toMatch(/^Success \*\*74%/);
  const card = await gil.command("favorite", { as: "Cinder", name: "Firebolt", at: "Guard" });
  expect(card.content).toMatch(/^\*\*Cinder.*\n.*\d+%/);

  // The library redials after a pause, which a stop has to cut short.
  discord.disconnect();
  child.kill("SIGTERM");
  expect(await running.status).toBe(0);
  const stored = readdirSync(data).map((name) => readFileSync(join(data, name), "latin1"));
  expect([running.output, ...stored].filter((text) => text.includes(token))).toEqual([]);
  expect(discord.violations).toEqual([]);
});

test("a bad token gets one message, and the app is still served", async () => {
  const running = await serve("s3cr3t.but.wrong");
  expect(await running.host.call("GET", "/api/health")).toEqual({ status: "ok" });
  running.child.kill("SIGTERM");
  expect(await running.status).toBe(0);
  expect(running.output).toMatch(/Press Ctrl\+C to stop.\nDiscord refused LEYLINE_DISCORD_TOKEN[^\n]*\n$/);
  expect(running.output).not.toContain("s3cr3t");
});
