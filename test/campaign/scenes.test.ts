import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/rulesets/index.js";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { exported, sampleTable } from "../support/campaigns.js";
import { leaks, sharedTable, told } from "../support/shared.js";
import { toy } from "../support/toy.js";

const [genesys, gurps] = ["genesys", "gurps"].map((id) => rulesets.find((ruleset) => ruleset.id === id));
const namesOf = (things) => Object.values(things).map(({ name }) => name);

/** A sample with two scenes prepared, each with a sentry. */
async function prepared(ruleset) {
  const table = await sampleTable(ruleset);
  for (const scene of ["Pier", "Cellar"]) {
    await table.play("add-scene", { name: scene, notes: `Notes on the ${scene}.` });
    await table.play("add-character", { name: "Sentry", at: "guard", scene });
  }
  return { ...table, state: () => table.campaign.state() };
}

describe("a prepared scene", () => {
  test("is out of play until it starts, and then its cast fights", async () => {
    const { play, state } = await prepared(gurps);
    await play("add-character", { name: "Rival", at: "mage", scene: "pier" });
    await play("edit-character", { at: "sentry", edits: ["will=13"], scene: "pier" });
    await play("add-effect", { name: "Drunk", at: "sentry", lasts: "1h", scene: "pier" });
    expect((await play("start-fight")).result.order).not.toContain("sentry");
    await expect(play("knockout", { at: "sentry" })).rejects.toMatchObject({ code: "unknown-name" });

    await play("pass-time", { span: "2h" });
    expect((await play("start-scene", { scene: "Pier" })).outcome).toEqual([
      "New scene: Pier.",
      "Here: Rival, Sentry.",
    ]);
    const { characters, effects, clock } = await state();
    expect(characters.sentry.sheet.will).toBe(13);
    expect(characters.rival.side).toBe("foe");
    expect(effects.drunk).toMatchObject({ on: ["sentry"], ends: [{ at: "time", seconds: clock.seconds + 3600 }] });
    expect((await play("start-fight")).result.order).toContain("sentry");
  });

  test("keeps what is left behind, for a return", async () => {
    const { play, state } = await prepared(gurps);
    await play("add-ward", { name: "Gate ward", strength: 3, scene: "Pier" });
    await play("edit-scene", { edits: ["indoors=yes"], scene: "Pier" });
    await play("start-scene", { scene: "Pier" });
    await play("add-character", { name: "Snitch", side: "neutral" });
    await play("knockout", { at: "Sentry" });
    await play("add-effect", { name: "Fear", at: "mage", lasts: "scene" });
    await play("start-scene", { scene: "Cellar", at: "Snitch" });
    const cellar = await state();
    expect(Object.values(cellar.characters).filter(({ name }) => name === "Sentry")).toMatchObject([
      { condition: "active" },
    ]);
    expect(namesOf(cellar.characters)).toEqual(
      expect.arrayContaining(["Snitch", (await state()).characters.guard.name]),
    );
    expect([cellar.effects, cellar.scene.indoors]).toEqual([{}, false]);

    await play("start-scene", { scene: "Pier" });
    const pier = await state();
    expect(Object.values(pier.characters).filter(({ name }) => name === "Sentry")).toMatchObject([
      { condition: "out" },
    ]);
    expect(namesOf(pier.scenes.cellar.characters)).toEqual(["Sentry", "Snitch"]);
    expect([namesOf(pier.effects), pier.scene.indoors]).toEqual([["Gate ward"], true]);
  });

  test("is left by the next scene, and not by time or the end of a session", async () => {
    const { play, state } = await prepared(gurps);
    await play("start-scene", { scene: "Pier" });
    await play("add-ward", { name: "Gate ward", strength: 3 });
    await play("pass-time", { span: "8h" });
    await play("next-session");
    expect(namesOf((await state()).effects)).toEqual(["Gate ward"]);
    expect((await play("next-scene")).outcome).toContain("Left behind: Sentry.");
    expect((await state()).effects).toEqual({});
  });

  test("that clears the stage loses nobody", async () => {
    const { play, state } = await prepared(gurps);
    await play("add-scene", { name: "Roof", clears: true });
    await play("start-scene", { scene: "Roof" });
    expect(Object.values((await state()).characters).filter(({ side }) => side !== "party")).toEqual([]);
    await play("start-scene", { scene: "Before Roof" });
    expect((await state()).characters.guard).toBeDefined();
  });

  test("leaves the story points and the time of day alone, unless it sets them", async () => {
    const first = await prepared(genesys);
    await first.play("edit-scene", { edits: ["background=2"], scene: "Pier" });
    await first.play("edit-scene", { edits: ["gmPoints=4"] });
    await first.play("start-scene", { scene: "Pier" });
    expect((await first.state()).scene).toMatchObject({ background: 2, gmPoints: 4, auras: {} });

    const { play, state } = await prepared(gurps);
    await play("edit-scene", { edits: ["night=yes"], scene: "Pier" });
    for (const scene of ["Pier", "Cellar"]) await play("start-scene", { scene });
    expect((await state()).scene.night).toBe(true);
  });

  test("is undone, exported and imported whole", async () => {
    const { play, state, campaign } = await prepared(gurps);
    const before = await state();
    await play("start-scene", { scene: "Pier" });
    const copy = await campaignsIn([gurps], memoryStore()).import("copy", await exported(campaign));
    expect(await copy.state()).toEqual(await state());
    await campaign.undo();
    expect(await state()).toEqual(before);
  });

  test("has a name of its own, and notes that can be cleared", async () => {
    const { play, state } = await prepared(gurps);
    await expect(play("add-scene", { name: "pier" })).rejects.toThrow(/already/);
    await expect(play("describe-scene", { scene: "Cellar", name: "Pier" })).rejects.toThrow(/already/);
    await play("describe-scene", { scene: "Cellar", name: "Vault", notes: "" });
    expect((await state()).scenes.cellar).toMatchObject({ name: "Vault" });
    expect((await state()).scenes.cellar.notes).toBeUndefined();
  });

  test("comes with a sample that has one", async () => {
    const scenes = [{ name: "Pier", notes: "Fog.", wards: [{ name: "Gate ward", strength: 2 }] }];
    const ruleset = { ...toy, campaign: { ...toy.campaign, sample: { ...toy.campaign.sample, scenes } } };
    const { play, effectIds } = await sampleTable(ruleset);
    expect(await effectIds()).toEqual([]);
    await play("start-scene", { scene: "Pier" });
    expect(await effectIds()).toEqual(["gate-ward"]);
  });
});

test("the players learn a scene's name, cast and wards as it starts, and never its notes or a secret note", async () => {
  const table = await sharedTable(gurps);
  const { gm, ana } = table;
  await gm.begin("add-scene", { name: "Zyxw Pier", notes: "Qwerty" });
  await gm.begin("add-character", { name: "Sentry", at: ["guard"], scene: "Zyxw Pier" });
  await gm.begin("add-ward", { name: "Gate ward", strength: 4, note: "Asdfg", scene: "Zyxw Pier" });
  await gm.begin("add-character", { name: "Lurker", scene: "Zyxw Pier" });
  await gm.begin("describe-scene", { scene: "Zyxw Pier", hide: ["Lurker"] });
  await gm.begin("note", { text: "Hjkl", secret: true });
  for (const scene of ["Zyxw Pier", "Nowhere"])
    await expect(ana.begin("add-character", { name: "Spy", scene })).rejects.toThrow(
      "Only the GM can prepare a scene.",
    );
  await expect(ana.begin("note", { text: "Psst", secret: true })).rejects.toMatchObject({ code: "forbidden" });
  expect(leaks(await table.sent(), "Zyxw", "Sentry", "Gate ward", "Hjkl")).toEqual([]);

  await gm.begin("start-scene", { scene: "Zyxw Pier" });
  expect(told(ana.last)).toMatch(/New scene: Zyxw Pier\.\nHere: Sentry\./);
  expect(Object.values(ana.sight.state.effects).map(({ name, ward }) => [name, ward])).toEqual([["Gate ward", {}]]);
  expect(leaks(await table.sent(), "Qwerty", "Asdfg", "Hjkl", "Lurker")).toEqual([]);
});
