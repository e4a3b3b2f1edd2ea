import { describe, expect, test } from "vitest";
import { decide } from "../../src/campaign/decide.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";
import { toy } from "../support/toy.js";

const once = { adjustments: ["cast:+1:luck"], override: true };
const bolt = { action: "spell", spell: "manabolt", force: 3 };
const broken = ({ outcome }) => outcome.filter((words) => words.includes("no longer works"));

describe("a favorite", () => {
  test.each([
    ["spell", { ...bolt, ...once, as: "mage", at: "guard", save: "Zap", span: "1h" }],
    ["edit-favorite", { at: "mage", name: "Zap", command: { ...bolt, ...once, as: "mage", at: ["guard"] } }],
    ["load-character", { document: { id: "mage", name: "Cinder", favorites: { Zap: { ...bolt, ...once } } } }],
  ])("from %s keeps nothing that holds for one roll", async (action, input) => {
    const table = await sampleTable(gurps);
    await table.play(action, input);
    expect((await table.character("mage")).favorites.Zap).toEqual(bolt);
  });

  test("from an older campaign applies nothing that holds for one roll", async () => {
    const state = structuredClone(await (await sampleTable(gurps)).campaign.state());
    state.characters.mage.favorites.Zap = { ...bolt, ...once };
    const working = (command) =>
      JSON.stringify(decide(gurps, state, { as: "mage", at: "guard", ...command }, []).working);
    expect(working({ favorite: "Zap" })).toBe(working(bolt));
    expect(working({ favorite: "Zap", ...once })).toContain("luck");
  });

  test.each([
    [{ kind: "charm", nonsense: 1 }, '"nonsense"'],
    [{ kind: "charm", span: "1h" }, '"span"'],
    [{ kind: "curse" }, '"curse"'],
    [{ kind: "hex", ward: 900 }, "ward: 900 is not allowed"],
    [{ action: "remove-character" }, '"remove-character"'],
  ])("is refused where it is no command (%#)", async (command, message) => {
    const table = await sampleTable(toy);
    await expect(table.play("edit-favorite", { at: "mage", name: "Bad", command })).rejects.toThrow(message);
  });

  test.each(rulesets)("of a $id sample or example can be saved", async (ruleset) => {
    const table = await sampleTable(ruleset);
    const examples = Object.entries(ruleset.campaign.moves).flatMap(([action, { as, examples }]) =>
      as ? examples.map(({ input }) => ({ ...input, action })) : [],
    );
    const samples = ruleset.campaign.sample.characters.flatMap(({ favorites = {} }) => Object.values(favorites));
    for (const command of [...samples, ...examples]) {
      const { outcome } = await table.play("edit-favorite", { at: "mage", name: "Any", command });
      expect(outcome[0]).toContain("saves this");
    }
  });

  test("says why it no longer works once its spell is removed, and only then", async () => {
    const table = await sampleTable(gurps);
    expect(broken(await table.edit("mage", "karma=1"))).toEqual([]);
    expect(broken(await table.edit("mage", "spells.manabolt="))).toEqual([
      expect.stringMatching(/^Cinder's favorite "bolt" no longer works\. .*manabolt/i),
    ]);
    expect(broken(await table.edit("mage", "karma=2"))).toEqual([]);
  });

  test("says why it no longer works once its pack is removed", async () => {
    const table = await sampleTable(gurps);
    const pack = { name: "Ours", spells: { Sting: { type: "mana", drainCode: "(F/2)L" } } };
    await table.play("add-pack", { pack });
    await table.edit("mage", "spells.Sting.skill=12", "spells.Sting.force=2");
    await table.play("edit-favorite", { at: "mage", name: "Ouch", command: { spell: "Sting" } });
    expect(broken(await table.play("remove-pack", { name: "Ours" }))).toEqual([
      expect.stringMatching(/^Cinder's favorite "Ouch" no longer works\. .*Sting/),
    ]);
  });
});
