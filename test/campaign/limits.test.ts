import { describe, expect, test } from "vitest";
import { inertLines } from "../../src/engine/basics/inert.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { sampleTable } from "../support/campaigns.js";

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
const nested = (depth) => (depth === 0 ? 1 : { deeper: nested(depth - 1) });
/** The command exports each of these characters as six. */
const costly = (length) => `a${"\u202e".repeat(length - 2)}z`;
const fullFavorites = many(100, (index) => [`Cast ${index}`, many(9, (key) => [key, costly(200)])]);
const sheet = { kind: "mundane" };

async function expectImportable({ campaign }) {
  for (const withoutLog of [false, true]) {
    let text = "";
    for await (const piece of campaign.export({ withoutLog })) text += inertLines(piece);
    const copy = await campaignsIn([gurps], memoryStore()).import("copy", text);
    expect(await copy.state()).toEqual(await campaign.state());
  }
}

describe("what a command can store", () => {
  const favorite = (command) => ({ action: "edit-favorite", at: "mage", name: "Big", command });
  test.each([
    [favorite(many(70_000, (index) => [`k${index}`, 1])), "too many entries"],
    [favorite(many(50, (index) => [index, Array(100).fill("x".repeat(190))])), "500,000 characters"],
    [
      {
        action: "load-character",
        document: { name: "A", sheet, favorites: { Big: { a: Array(20).fill(costly(200)) } } },
      },
      'The favorite "Big" is too large',
    ],
    [{ action: "add-pack", pack: { name: "Deep", $schema: nested(60) } }, "nested more than 16 deep"],
    [{ action: "add-pack", pack: { name: "Long", $schema: "x".repeat(17e6) } }, "4,000,000 characters"],
    [{ action: "edit-character", at: "mage", values: { karma: 1 }, base: { st: nested(60) } }, "nested"],
    [{ action: "edit-character", at: "mage", values: { karma: 1, "\ufeffkarma": 1 } }, "byte-order mark"],
  ])("has a limit (%#)", async (command, message) => {
    const { campaign } = await sampleTable(gurps);
    await expect(campaign.run(command)).rejects.toThrow(message);
  });

  test("is imported again from a full campaign, where undo and removal still work", { timeout: 60_000 }, async () => {
    const table = await sampleTable(gurps);
    await table.play("add-pack", { pack: { name: "Deep", $schema: nested(14) } });
    const hoard = (name) => table.play("load-character", { document: { name, sheet, favorites: fullFavorites } });
    for (const name of "ABCDEFG") await hoard(name);
    await expect(hoard("H")).rejects.toThrow("The campaign is full");
    await table.play("remove-character", { at: "a" });
    await table.campaign.undo();
    await expectImportable(table);
  });

  test("is refused where its one entry would be too long to import", async () => {
    const { campaign } = await sampleTable(gurps);
    const pack = { name: "Long", $schema: costly(3e6) };
    await expect(campaign.run({ action: "add-pack", pack })).rejects.toThrow("15,000,000 characters");
  });
});
