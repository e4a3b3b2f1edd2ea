import { describe, expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { cortex } from "../../src/rulesets/cortex/index.js";
import { fate } from "../../src/rulesets/fate/index.js";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { sharedTable, told } from "../support/shared.js";

const ids = ({ sight }) => Object.keys(sight.state.characters);

describe("a hidden namesake", () => {
  const sheet = { kind: "mundane", will: 10, ht: 10 };
  test.each([
    ["add-character", { name: "Troll" }, "troll-ana"],
    ["load-character", { document: { id: "troll", name: "Troll", sheet } }, "troll-ana"],
    ["load-character", { document: { id: "troll-ana", name: "Troll", sheet } }, "troll-ana"],
    ["load-character", { document: { Name: "Troll", sheet } }, "troll-ana"],
  ])("neither stops a player's %s nor shows in its id (%#)", async (action, input, id) => {
    const { ana, hide } = await sharedTable(gurps);
    await hide("troll");
    await ana.begin(action, input);
    expect(ana.sight.state.characters[id]).toMatchObject({ name: "Troll", player: "ana" });
  });

  test("does not keep a player from loading their file again", async () => {
    const { ana } = await sharedTable(gurps);
    for (const will of [11, 12])
      await ana.begin("load-character", { document: { id: "vex", name: "Vex", sheet: { ...sheet, will } } });
    expect(ids(ana).filter((id) => id.startsWith("vex"))).toEqual(["vex-ana"]);
    expect(ana.sight.state.characters["vex-ana"].sheet.will).toBe(12);
  });

  test("does not show in the id of a player's spirit", async () => {
    const { gm, ben, hide, playOut } = await sharedTable(gurps, { plays: { shaman: "ben" } });
    await gm.begin("add-character", { name: "City spirit" });
    await hide("city-spirit");
    await ben.begin("conjure", { as: "shaman" }, { typed: true });
    await ben.answer("cast", "3,3,3");
    await playOut();
    expect(ids(ben).filter((id) => id.includes("spirit"))).toEqual(["city-spirit-ben"]);
  });

  test("that was added in secret is counted by no other", async () => {
    const { gm } = await sharedTable(gurps);
    for (const id of ["aaaa0000", "bbbb0000"]) await gm.begin("add-character", { name: "Ganger" }, { id, blind: true });
    await gm.begin("add-character", { name: "Ganger" }, { id: "cccc0000" });
    expect(ids(gm).filter((id) => id.startsWith("ganger"))).toEqual(["ganger-aaaa", "ganger-bbbb", "ganger-cccc"]);
  });
});

test("a spirit's master is found by name, and a player's guess at a hidden one is refused like any other", async () => {
  const { gm, ana, edit } = await sharedTable(gurps);
  const guess = () =>
    ana.begin("edit-character", { at: "mage", edits: ["master=vex"] }).catch(({ message }) => message);
  const before = await guess();
  await gm.begin(
    "load-character",
    { document: { id: "vex", name: "Vex", sheet: { kind: "mundane" } } },
    { blind: true },
  );
  expect([await guess(), before]).toEqual([before, expect.stringContaining("vex")]);
  await gm.begin("add-character", { name: "Hexer", at: "mage" }, { id: "aaaa0000" });
  await edit("guard", "master=Hexer");
  expect(gm.sight.state.characters.guard.status.master).toBe("hexer-aaaa");
});

describe("a hidden character whose name is in a player's own words", () => {
  const addHidden = ({ gm }, name, sheet) =>
    gm.begin("load-character", { document: { id: name.toLowerCase(), name, sheet } }, { blind: true });

  test.each(["Will", "Physical", "Caster"])("%s leaves them their drain line and their status", async (name) => {
    const seen = [];
    for (const isThere of [false, true]) {
      const table = await sharedTable(gurps);
      if (isThere) await addHidden(table, name, { kind: "mundane" });
      await table.ana.begin("perceive", { as: "mage" });
      await table.ana.begin("spell", { as: "mage", at: "guard", spell: "manabolt", force: 5 });
      await table.playOut();
      seen.push([told(table.ana.last), table.ana.sight.state.characters]);
    }
    expect(seen[1]).toEqual(seen[0]);
    expect(seen[1][0]).toMatch(/Drain.*Will/);
  });

  test("Vex leaves them their aspect to invoke", async () => {
    const table = await sharedTable(fate);
    await table.edit("mage", "aspects+=Hunted by Vex");
    await addHidden(table, "Vex", { kind: "target" });
    await table.ana.begin("check", { as: "mage", skill: "Athletics", difficulty: 4 }, { typed: true });
    await table.ana.answer("roll", "0000");
    await table.ana.answer("invoke", "paid-plus-2");
    expect(table.ana.cast.asking.question.options.map(({ label }) => label).join()).toContain("Hunted by Vex");
  });
});

test("a favorite that names another brings no override with it", async () => {
  const { ana } = await sharedTable(gurps);
  const favorites = { outer: { favorite: "inner" }, inner: { override: true } };
  await ana.begin("load-character", { document: { id: "mage", name: "Cinder", favorites } });
  const tooStrong = { as: "mage", at: "guard", spell: "manabolt", force: 12, favorite: "outer" };
  await expect(ana.begin("spell", tooStrong)).rejects.toMatchObject({ code: "illegal" });
});

describe("only the GM ends a lasting consequence", () => {
  async function expectBinding({ gm, ana }, name) {
    const { id, owner } = Object.values(ana.sight.state.effects).find((effect) => effect.name.startsWith(name));
    expect(owner).toBe("mage");
    await expect(ana.begin("end-effect", { effect: id })).rejects.toMatchObject({ code: "forbidden" });
    await gm.begin("end-effect", { effect: id });
    expect(ana.sight.state.effects[id]).toBeUndefined();
  }

  test("Genesys Resentment", async () => {
    const table = await sharedTable(genesys);
    const compel = { action: "spell", as: "mage", at: "guard", spell: "telepathy", effects: ["compulsion"] };
    await table.run({ ...compel, override: true }, { dice: { check: "ssss" } });
    await table.ana.begin("end-effect", { effect: "telepathy" });
    await expectBinding(table, "Resentment");
  });

  test("a Cortex aura", async () => {
    const table = await sharedTable(cortex);
    await table.ana.begin("spell", { as: "mage", at: "guard", with: ["Fire"] });
    await table.playOut();
    await expectBinding(table, "Aura of Cinder");
  });
});

describe("a Fate player's set number", () => {
  test("is taken as agreed for their odds", async () => {
    const { ana } = await sharedTable(fate);
    const { plan } = prepareCommand(fate, ana.sight.state, { as: "mage", at: "guard", difficulty: 4 });
    expect(plan.title).toContain("against Great (+4)");
  });

  test.each([
    ["strike", { at: "shaman", shifts: 9 }, "ben"],
    ["strike", { at: "guard", difficulty: -2 }, "gm"],
    ["spell", { at: "guard", difficulty: -2 }, "gm"],
    ["check", { at: "guard", skill: "Athletics", aspect: "Tripped", difficulty: -2 }, "gm"],
  ])("replaces a defense against %s only if the target agrees (%#)", async (action, input, asked) => {
    for (const answer of ["accept", "defend"]) {
      const table = await sharedTable(fate, { plays: { mage: "ana", shaman: "ben" } });
      await table.ana.begin(action, { as: "mage", ...input });
      expect(table.gm.cast.waitsFor).toBe(asked);
      await table[asked].answer("set-defense", answer);
      await table.playOut();
      const isDefended = table.gm.last.working.some(({ id }) => id === "opposition");
      expect(isDefended, told(table.gm.last)).toBe(answer === "defend");
    }
  });
});
