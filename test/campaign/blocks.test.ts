import { describe, expect, test } from "vitest";
import { blockCatalogOf, gearCatalogsOf, referenceOf } from "../../src/api/engine.js";
import { playersState } from "../../src/api/table.js";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";

const namesOf = async ({ campaign }) => Object.values((await campaign.state()).characters).map(({ name }) => name);

describe.each(rulesets.filter(blockCatalogOf))("the stat blocks of $name", (ruleset) => {
  const { builtIn } = blockCatalogOf(ruleset);
  const turns = Object.entries(ruleset.campaign.moves).filter(([, { takesTurn, at }]) => takesTurn && at);

  test("are listed in the reference", () => {
    expect(referenceOf(ruleset).blocks.map(({ id }) => id)).toEqual(builtIn.map(({ id }) => id));
  });

  test.each(builtIn)(
    "$name joins a fight, acts, and can use each favorite, with no edit",
    async ({ id, favorites }) => {
      const { campaign, play } = await sampleTable(ruleset);
      await play("add-character", { from: id, name: "Newcomer" });
      const refusalOf = async (command) => {
        let refusal;
        for (const at of [["guard"], [], ["mage"]]) {
          refusal = await campaign.run({ ...command, as: "newcomer", at }, { seed: 1 }).then(
            () => campaign.undo().then(() => undefined),
            (error) => error.message,
          );
          if (!refusal) break;
        }
        return refusal;
      };
      await play("start-fight");
      expect((await campaign.state()).clock.order).toContain("newcomer");
      await play("next-turn", { at: "newcomer" });
      // A healer needs somebody who is hurt.
      const hurt = async () => {
        for (const { input, after } of ruleset.campaign.marks) if (!after) await play("mark", input);
      };
      for (const favorite of Object.keys(favorites ?? {})) {
        if (await refusalOf({ favorite })) await hurt();
        expect(await refusalOf({ favorite }), favorite).toBeUndefined();
      }
      const refusals = [];
      for (const [action] of turns) refusals.push(await refusalOf({ action }));
      expect(favorites ? [undefined] : refusals).toContain(undefined);
    },
  );

  test("every weapon and armor can be put on a sheet", async () => {
    const { play, character, campaign } = await sampleTable(ruleset);
    await play("add-character", { from: builtIn[0].id, name: "Newcomer" });
    for (const { id, name } of gearCatalogsOf(ruleset).flatMap((catalog) => catalog.builtIn)) {
      await play("equip", { at: "newcomer", item: id });
      expect(JSON.stringify((await character("newcomer")).sheet)).toContain(name);
      await campaign.undo();
    }
  });
});

test("several from one block are numbered, after those who are there", async () => {
  const table = await sampleTable(genesys);
  const before = await namesOf(table);
  await table.play("add-character", { from: "Guard", count: 2 });
  await table.play("add-character", { from: "guard", count: 2 });
  const added = (await namesOf(table)).filter((name) => !before.includes(name));
  expect(added).toEqual(["Guard 1", "Guard 2", "Guard 3", "Guard 4"]);
  expect(await table.character("guard-4")).toMatchObject({ name: "Guard 4", side: "foe" });
  await table.campaign.undo();
  expect(await table.character("guard-3")).toBeUndefined();
});

test("a copy keeps the sheet, favorites and side, and none of the harm", async () => {
  const { play, character } = await sampleTable(genesys);
  await play("hit", { at: "wage-mage", wounds: 3 });
  await play("edit-character", { at: "wage-mage", side: "neutral" });
  await play("add-character", { at: "wage-mage" });
  const { sheet, favorites } = await character("wage-mage");
  expect(await character("wage-mage-2")).toMatchObject({ sheet, favorites, side: "neutral", status: { wounds: 0 } });
});

test("a saved block can be added again, and the players know nothing of it", async () => {
  const { play, character, campaign } = await sampleTable(genesys);
  const known = playersState(genesys, await campaign.state());
  await play("save-block", { at: "wage-mage", name: "Boss" });
  expect(playersState(genesys, await campaign.state())).toEqual(known);
  await play("add-character", { from: "boss" });
  expect((await character("boss")).sheet).toEqual((await character("wage-mage")).sheet);
});

test("a pack adds blocks and weapons, of which the players get the open blocks alone", async () => {
  const { play, character, campaign } = await sampleTable(genesys);
  const sheet = { kind: "rival", soak: 9, woundThreshold: 30 };
  const weapons = { Harpoon: { skill: "Ranged Heavy", damage: 9 } };
  await play("add-pack", {
    pack: { name: "Docks", blocks: { Kraken: { sheet }, Gull: { sheet, open: true } }, weapons },
  });
  await play("add-character", { from: "kraken" });
  await play("equip", { at: "kraken", item: "harpoon" });
  expect((await character("kraken")).sheet).toMatchObject({ soak: 9, weapons: { Harpoon: { damage: 9 } } });
  expect(Object.keys(playersState(genesys, await campaign.state()).packs.docks.blocks)).toEqual(["Gull"]);
  await expect(
    play("add-pack", { pack: { name: "Bad", blocks: { Eel: { sheet: { kind: "eel" } } } } }),
  ).rejects.toThrow(/"eel"/);
});
