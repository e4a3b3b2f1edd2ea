import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { sqliteStore } from "../../src/stores/sqlite.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { exported, sampleTable, scratchFolder } from "../support/campaigns.js";
import { toy } from "../support/toy.js";

let text;
let state;
beforeAll(async () => {
  const { campaign, play } = await sampleTable(toy);
  await play("add-character", { name: "Zoë 🜂" });
  await play("spell", { as: "mage", at: "guard", kind: "hex" }, { charm: 8, sparks: 3 });
  await play("spell", { as: "mage", kind: "charm" }, { charm: 8 });
  await campaign.undo();
  [text, state] = [await exported(campaign), await campaign.state()];
});

function changed(change) {
  const document = JSON.parse(text);
  change(document, document.log);
  return JSON.stringify(document);
}

test.each([
  ["as it was written", () => text],
  ["with a byte-order mark and Windows line ends", () => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["indented, with its keys in another order", () => JSON.stringify({ log: [], ...JSON.parse(text) }, null, 4)],
  ["a character at a time", () => [...text]],
])("an export imports %s, and can still be redone", async (_, variant) => {
  const copy = await campaignsIn([toy], sqliteStore(scratchFolder())).import("copy", variant());
  expect(await copy.state()).toEqual(state);
  expect((await copy.redo()).changes).toEqual(["Glow: added"]);
  await copy.close();
});

test.each([
  ["a newer format", () => changed((all) => Object.assign(all, { format: 2 })), "newer-format", /format 2/],
  [
    "a newer entry",
    () => changed((_, log) => Object.assign(log[3], { format: 2 })),
    "newer-format",
    /Entry 4.*format 2/,
  ],
  ["nothing", () => "", "bad-file", /empty or cut off/],
  ["half a file", () => text.slice(0, -40), "bad-file", /cut off/],
  ["two files in one", () => text + text, "bad-file", /not whole, valid JSON/],
  ["prose", () => "hello", "bad-file", /not a Leyline campaign export/],
  ["other JSON", () => '{"name":"x"}', "bad-file", /not a Leyline campaign/],
  ["deep nesting", () => "[".repeat(1e6), "bad-file", /nested more than 40/],
  ["an endless string", () => `{"log":["${"x".repeat(17e6)}`, "bad-file", /over 16 MB/],
  ["a missing last entry", () => changed((_, log) => log.pop()), "bad-file", /count is 5, but its log has 4/],
  ["a missing middle entry", () => changed((_, log) => log.splice(1, 1)), "bad-file", /Entry 2.*position: 3/],
  [
    "two entries with one id",
    () => changed((_, log) => Object.assign(log[2], { id: log[1].id })),
    "bad-file",
    /Entry 3.*id: .* twice/,
  ],
  [
    "an unknown rule set",
    () => changed((_, log) => Object.assign(log[0].command, { ruleset: "x" })),
    "bad-file",
    /command\.ruleset/,
  ],
  [
    "an event that does not follow",
    () => changed((_, log) => Object.assign(log[2].events[0], { from: 1 })),
    "bad-file",
    /Entry 3.*events\.0/,
  ],
  [
    "a number as text",
    () => changed((_, log) => Object.assign(log[2].events[0], { to: "3" })),
    "bad-file",
    /Entry 3.*guard/,
  ],
  [
    "a number past its limit",
    () => changed((_, log) => Object.assign(log[2].events[0], { to: 100 })),
    "bad-file",
    /guard\.status\.scorches: 100/,
  ],
  [
    "a __proto__ key",
    () => changed((_, log) => Object.assign(log[2].events[0], { key: "__proto__" })),
    "bad-file",
    /events\.0\.key/,
  ],
  [
    "an undo of the wrong entry",
    () => changed((_, log) => Object.assign(log[4], { reverses: 2 })),
    "bad-file",
    /reverses: It must be 4/,
  ],
  ["a key twice", () => text.replace('"knack":2', '"knack":1,"knack":2'), "bad-file", /"knack" twice/],
  [
    "an event of nothing",
    () => changed((_, log) => log[1].events.push({ type: "character", id: "x" })),
    "bad-file",
    /changes nothing/,
  ],
  [
    "an undo that undoes nothing",
    () => changed((_, log) => Object.assign(log[4], { events: [] })),
    "bad-file",
    /not the reverse/,
  ],
  [
    "an effect on nobody",
    () => changed((_, log) => Object.assign(log[3].events[0].to, { on: ["x"] })),
    "bad-file",
    /names "x"/,
  ],
  ["wrong stacks", () => changed((_, log) => Object.assign(log[4].stacks, { undo: 1 })), "bad-file", /stacks/],
])("%s is refused, and leaves nothing behind", async (_, variant, code, message) => {
  const folder = scratchFolder();
  const importing = campaignsIn([toy], sqliteStore(folder)).import("copy", variant());
  await expect(importing).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  expect(readdirSync(folder)).toEqual([]);
});

test("an import never overwrites a campaign, even one made meanwhile", async () => {
  const campaigns = campaignsIn([toy], sqliteStore(scratchFolder()));
  async function* slowly() {
    await (await campaigns.create("Friday", { ruleset: "hedge" })).close();
    yield text;
  }
  await expect(campaigns.import("friday", slowly())).rejects.toMatchObject({ code: "name-taken" });
  await expect(campaigns.import("FRIDAY!", text)).rejects.toMatchObject({ code: "name-taken" });
  expect((await (await campaigns.open("friday")).state()).characters).toEqual({});
});
