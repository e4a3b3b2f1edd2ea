import { expect, test } from "vitest";
import { campaigns, cast, memoryStore } from "../../src/index.js";
import { customPack } from "../../src/packs/write.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { exported, sampleTable } from "../support/campaigns.js";
import { examplePack, packedTable } from "./examples.js";

test.each(rulesets)("adding the $id pack is undone and redone, and it travels with an export", async (ruleset) => {
  const { campaign, play } = await sampleTable(ruleset);
  const without = await campaign.state();
  await play("add-pack", { pack: examplePack(ruleset.id) });
  const packed = await campaign.state();
  expect(Object.values(packed.packs)).toMatchObject([{ name: examplePack(ruleset.id).name }]);
  const copy = await campaigns(memoryStore()).import("copy", await exported(campaign));
  expect(JSON.stringify(await copy.state())).toBe(JSON.stringify(packed));
  await campaign.undo();
  expect(await campaign.state()).toStrictEqual(without);
  await campaign.redo();
  expect(await campaign.state()).toStrictEqual(packed);
});

test("a pack is replaced by its name, and leaves a switch as the GM has set it", async () => {
  const { campaign, play, edit } = await packedTable("gurps");
  expect((await campaign.state()).switches).toEqual(["one-fetish"]);
  await play("set-switches", { off: ["one-fetish"] });
  await edit("mage", "spells.stunbolt.skill=14", "spells.stunbolt.force=4");
  const pack = examplePack("gurps");
  pack.spells.Stunbolt.drainCode = "(F/2)L";
  await play("add-pack", { pack: { ...pack, name: "dockside magic" } });
  const { working } = await play("spell", { as: "mage", at: ["guard"], spell: "stunbolt" });
  expect(working).toContainEqual(expect.objectContaining({ text: expect.stringContaining("Drain target for (F/2)L") }));
  const { packs, switches } = await campaign.state();
  expect([Object.keys(packs), switches]).toEqual([["dockside-magic"], []]);
});

test("two packs cannot both have one entry", async () => {
  const other = { name: "Other", spells: { "fire ball": { area: false } } };
  const message = 'spells.fire ball: The packs "Dockside Magic" and "Other" both have this';
  await expect((await packedTable("gurps")).play("add-pack", { pack: other })).rejects.toThrow(message);
  expect(() => cast("gurps", { packs: [examplePack("gurps"), other] })).toThrow(message);
});

test("GURPS sheets and running spells outlive their pack", async () => {
  const { campaign, play, edit, effectIds } = await packedTable("gurps");
  await edit("shaman", "totem=otter", "totemDomain=sea");
  await edit("mage", "spells.sea fog.skill=14", "spells.sea fog.force=2");
  await play("spell", { as: "mage", spell: "sea-fog" }, { cast: "6", drain: "6" });
  await play("remove-pack", { name: "Dockside Magic" });

  expect(await campaign.state()).not.toHaveProperty("packs");
  expect(await effectIds()).toContain("sea-fog");
  await edit("mage", "karma=1");
  await edit("shaman", "injury=1");
  await expect(play("spell", { as: "mage", spell: "sea-fog" })).rejects.toThrow('There is no spell "sea-fog"');
  await expect(play("spell", { as: "shaman", spell: "heal" })).rejects.toThrow('There is no totem "otter"');
  await play("spell", { as: "mage", at: ["guard"], spell: "manabolt" });
  const copy = await campaigns(memoryStore()).import("copy", await exported(campaign));
  expect(await copy.state()).toEqual(await campaign.state());
});

test("Genesys sheets and running spells outlive their pack", async () => {
  const { play, edit } = await packedTable("genesys");
  await edit("shaman", "foci.Rod.type=Rebar Rod");
  await play("spell", { as: "shaman", at: ["mage"], spell: "gutter-luck", focus: "rod" }, { check: "s" });
  await play("remove-pack", { name: "barrens-grimoire" });
  await edit("shaman", "armor=1");
  expect((await play("spell", { as: "mage", at: ["guard"], spell: "attack" })).result.pool.boost).toBe(1);
  await expect(play("spell", { as: "shaman", spell: "heal", focus: "rod" })).rejects.toThrow(
    'no implement "rebar-rod"',
  );
  await expect(edit("mage", "foci.Rod.type=Rebar Rod")).rejects.toThrow('no implement "rebar-rod"');
});

test("an export whose pack was tampered with is refused", async () => {
  const text = (await exported((await packedTable("gurps")).campaign)).replaceAll('"type":"mana"', '"type":"runic"');
  await expect(campaigns(memoryStore()).import("copy", text)).rejects.toThrow(/runic/);
});

test.each(rulesets)("the custom content of the $id sample makes a pack that it can take", async (ruleset) => {
  const { campaign, play } = await sampleTable(ruleset, [ruleset.switches[0].id]);
  const { pack, notes } = customPack(ruleset, await campaign.state(), "Ours");
  expect([pack.switches, notes]).toEqual([[ruleset.switches[0].id], []]);
  expect((await play("add-pack", { pack })).outcome[0]).toContain("is added");
});

test("custom spells are gathered from every sheet, with a note where two differ", async () => {
  const { campaign, edit } = await sampleTable(gurps);
  await edit("mage", "customSpells.Zap.type=mana", "customSpells.Zap.drainCode=(F/2)L");
  await edit("shaman", "customSpells.zap.type=physical", "customSpells.zap.drainCode=(F/2)L");
  const { pack, notes } = customPack(gurps, await campaign.state(), "Ours");
  expect(pack.spells.Zap).toEqual({ type: "mana", drainCode: "(F/2)L" });
  expect(notes).toEqual([expect.stringMatching(/zap is left out/)]);
});
