import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/rulesets/index.js";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { openTable } from "../../src/table/shared/table.js";
import { sampleTable } from "../support/campaigns.js";

const [genesys, gurps] = ["genesys", "gurps"].map((id) => rulesets.find((ruleset) => ruleset.id === id));

async function alone(ruleset) {
  const table = await sampleTable(ruleset);
  return { ...table, recap: async (options) => (await table.campaign.recap(options)).markdown };
}

describe("the recap of a campaign played alone", () => {
  test("goes by scene, and keeps the secret notes for the GM", async () => {
    const { play, recap } = await alone(gurps);
    await play("note", { text: "Meet at the pier." });
    await play("add-scene", { name: "Pier", notes: "An ambush." });
    await play("add-character", { name: "Sentry", at: "guard", count: 2, scene: "Pier" });
    await play("start-scene", { scene: "Pier" });
    await play("start-fight");
    await play("knockout", { at: "Sentry 1" });
    await play("knockout", { at: "Sentry 2", dead: true });
    await play("note", { text: "The fixer lied.", secret: true });
    await play("add-effect", { name: "Limp", at: "mage", lasts: "2h" });
    await play("add-effect", { name: "Bugged room" });
    await play("next-session");
    const mage = (await play("award", { at: "mage", karma: 1 })).outcome[0].split(" ")[0];
    await play("next-session");

    expect(await recap({ session: 1 })).toBe(`# test: session 1

## Scene 1
- **Note:** Meet at the pier.

## Pier
- **Met:** Sentry 1, Sentry 2
- **Fought:** 1 round
- **Fell:** Sentry 1, Sentry 2 (dead)

## What still lasts
- Limp on ${mage}, for 2 hours
`);
    expect(await recap({ session: 1, gm: true })).toMatch(/Secret note:\*\* The fixer lied\.[\s\S]*Bugged room/);
    expect(await recap()).toMatch(/session 2\n[\s\S]*Awarded:\*\* \w+ earns 1 Karma/);
    await expect(recap({ session: 4 })).rejects.toThrow("only in session 3");
  });

  test("leaves out what was undone, until it is redone", async () => {
    const { play, recap, campaign } = await alone(gurps);
    await play("note", { text: "A slip." });
    await play("next-session");
    for (const [step, isThere] of [
      ["undo", true],
      ["undo", false],
      ["redo", true],
      ["undo", false],
    ]) {
      await campaign[step]();
      expect((await recap()).includes("A slip.")).toBe(isThere);
    }
  });

  test("tells the players what the party assensed, and not that they were noticed or what a foe did", async () => {
    const { play, recap } = await alone(genesys);
    await play(
      "assense",
      { as: "mage", at: "wage-mage" },
      { check: "sshhh" },
      { spend: ["awakened"], mishap: ["noticed"] },
    );
    await play("assense", { as: "wage-mage", at: "mage" }, { check: "ss" });
    const [players, gm] = [await recap(), await recap({ gm: true })];
    expect(players.match(/Learned.*/g)).toEqual([expect.stringContaining("Awakened: ")]);
    expect(gm.match(/Learned/g)).toHaveLength(2);
    expect(gm).toMatch(/notice/);
    expect(players).not.toMatch(/notice/);
  });

  test("shows a note as it was typed, whatever Markdown or a chat would make of it", async () => {
    const { play, recap } = await alone(gurps);
    await play("note", { text: "**a** [b](http://c) <@1>\n# d @everyone" });
    expect(await recap()).toContain("\\*\\*a\\*\\* \\[b\\](http\\://c) \\<@\u200b1\\> \\# d @\u200beveryone\n");
  });
});

test("at a table, the players' recap has only what they were told", async () => {
  const { campaign, play } = await sampleTable(gurps);
  await play("note", { text: "Written in preparation." });
  const table = await openTable(campaign);
  await table.join({ id: "ana", name: "Ana" });
  const begin = (seat, command, blind) => table.order(seat, { type: "begin", command, blind });
  await begin("ana", { action: "note", text: "We owe the fixer." });
  await begin("gm", { action: "note", text: "Written in secret." }, true);
  await begin("gm", { action: "add-character", name: "Lurker" }, true);
  await begin("gm", { action: "knockout", at: "Lurker" });
  const { markdown } = await table.recap("ana");
  expect(markdown).toBe("# test: session 1\n\n## Scene 1\n- **Note:** We owe the fixer. (Ana)\n");
  expect([(await table.recap("gm")).markdown, (await campaign.recap()).markdown]).toEqual([markdown, markdown]);
  expect((await table.recap("gm", { gm: true })).markdown).toMatch(
    /Fell:\*\* Lurker[\s\S]*preparation[\s\S]*in secret/,
  );
  await expect(table.recap("ana", { gm: true })).rejects.toMatchObject({ code: "forbidden" });
});

test.each([
  ["genesys", "- **Summoned:** Alley spirit (by Magpie)"],
  ["gurps", "- **Fell:** Guard (dead), Cinder, Troll Enforcer"],
  ["cortex", "- Enhanced Armor jacket on Rook, from Cinder, until it is ended"],
])("a %s log of the first release has a recap", async (id, line) => {
  const text = readFileSync(new URL(`../frozen/format-1/${id}.export.json`, import.meta.url), "utf8");
  const campaign = await campaignsIn(rulesets, memoryStore()).import("old", text);
  const [gm, players] = [await campaign.recap({ gm: true }), await campaign.recap()];
  for (const { markdown } of [gm, players]) expect(markdown).toContain(line);
  expect([gm, players].map(({ markdown }) => markdown.includes("Smoke on Guard"))).toEqual([true, false]);
});
