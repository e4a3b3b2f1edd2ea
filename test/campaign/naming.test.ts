import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";
import { sharedTable } from "../support/shared.js";

describe.each(rulesets)("$id", (ruleset) => {
  async function added(table, ...names) {
    const before = Object.keys((await table.campaign.state()).characters);
    for (const name of names) await table.play("add-character", { name });
    return Object.values((await table.campaign.state()).characters).filter(({ id }) => !before.includes(id));
  }

  test("names of emoji alone get ids that can be seen, and find their character", async () => {
    const table = await sampleTable(ruleset);
    const names = ["❤️", "☠️", "🐉".repeat(60)];
    const newcomers = await added(table, ...names);
    expect(newcomers.map(({ id, name }) => [id, name])).toEqual([
      ["unnamed", names[0]],
      ["unnamed-2", names[1]],
      ["unnamed-3", names[2]],
    ]);
    await table.play("knockout", { at: "☠️" });
    expect((await table.character("unnamed-2")).condition).toBe("out");
  });

  test("a name that would show as nothing, or as half a letter, is mended", async () => {
    const newcomers = await added(await sampleTable(ruleset), "\u200b", "a\ud83d");
    expect(newcomers.map(({ name }) => name)).toEqual(["a", "Unnamed"]);
  });

  test("a namesake is numbered, whatever its letter case", async () => {
    const table = await sampleTable(ruleset);
    const newcomers = await added(table, "Жук", "жук", "Жук", "mage");
    expect(newcomers.map(({ id, name }) => [id, name])).toEqual([
      ["mage-2", "mage 2"],
      ["жук", "Жук"],
      ["жук-2", "жук 2"],
      ["жук-3", "Жук 3"],
    ]);
  });

  test("one who is renamed to another's name is numbered", async () => {
    const table = await sampleTable(ruleset);
    const { name } = await table.character("mage");
    await table.play("edit-character", { at: "guard", name });
    expect((await table.character("guard")).name).toBe(`${name} 2`);
  });

  test("hidden namesakes are numbered for the GM, and the players' own only once they meet", async () => {
    const { gm, ana } = await sharedTable(ruleset);
    const named = (seat) => Object.values(seat.sight.state.characters).filter(({ name }) => name.startsWith("Vex"));
    await gm.begin("add-character", { name: "Vex" }, { blind: true });
    await gm.begin("add-character", { name: "Vex" }, { blind: true });
    await ana.begin("add-character", { name: "Vex" });
    expect(
      named(gm)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["Vex", "Vex", "Vex 2"]);
    const lurker = named(gm).find(({ name, shown }) => name === "Vex" && shown === "hidden");
    await gm.order({ type: "show", part: "characters", which: lurker.id, shown: "usual" });
    expect(ana.sight.state.characters[lurker.id].name).toBe("Vex 2");
  });

  test("of two effects with one name, the one on the character named ends, and otherwise neither", async () => {
    const table = await sampleTable(ruleset);
    for (const at of ["guard", "mage"]) await table.play("add-effect", { name: "Darkness", at });
    const dark = async () =>
      Object.values((await table.campaign.state()).effects).filter(({ name }) => name === "Darkness");
    await expect(table.play("end-effect", { effect: "Darkness" })).rejects.toThrow(
      /could be any of: darkness, darkness-2/,
    );
    await table.play("end-effect", { effect: "Darkness", at: "mage" });
    expect((await dark()).map(({ on }) => on)).toEqual([["guard"]]);
  });

  test("a turn that two people end at once passes once", async () => {
    const table = await sampleTable(ruleset);
    await table.play("turn-order", { at: ["mage", "guard"] });
    await table.play("next-turn", { turn: "1/1/0/" });
    await table.play("next-turn", { turn: "1/1/1/mage" });
    for (const action of ["next-turn", "next-round"])
      await expect(table.play(action, { turn: "1/1/1/mage" })).rejects.toThrow("That turn is over already.");
    expect((await table.campaign.state()).clock).toMatchObject({ round: 1, turn: "guard" });
  });

  test("the dead do nothing", async () => {
    const table = await sampleTable(ruleset);
    await table.play("knockout", { at: "mage", dead: true });
    for (const [action, { as, examples }] of Object.entries(ruleset.campaign.moves)) {
      if (!as) continue;
      await expect(table.play(action, { ...examples[0].input, as: "mage" }), action).rejects.toMatchObject({
        rule: "out-of-action",
      });
    }
  });
});
