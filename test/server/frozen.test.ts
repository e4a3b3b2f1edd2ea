import { cpSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/campaigns.js";
import { Client, testServer } from "../support/server.js";
import { withoutSides } from "../support/sides.js";

// This folder is what hosts have on their disks. Never rewrite it: make the code read it.
test("a data folder of format 1 is served whole, with its seats, its pack and its half-finished cast", async () => {
  const { table, tokens, state, told } = JSON.parse(readFileSync("test/frozen/format-1/served.json", "utf8"));
  const data = scratchFolder();
  cpSync("test/frozen/format-1/served", data, { recursive: true });
  const { address } = await testServer(onTestFinished, { data });
  const [gm, ana, ben] = [tokens.gm, tokens.ana, tokens.ben].map((token) => new Client(address, token, table));

  expect(withoutSides((await gm.sight()).state)).toEqual(state);
  expect((await ana.sight()).log.map(({ kind: _, ...stored }) => stored)).toEqual(told);
  await ben.answer("defend");
  const [{ id, asking }] = (await gm.sight()).casts;
  await gm.order({ type: "finish", cast: id, ask: asking.ask });
  const cast = (await ana.sight()).log.at(-1);
  expect(cast.working).toContainEqual(expect.objectContaining({ id: "cast", text: "4,4,4" }));
});
