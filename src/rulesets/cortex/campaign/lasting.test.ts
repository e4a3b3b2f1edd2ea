import { describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { cortex } from "../index.js";

/** A d8 spell of the mage's, with no Drain. */
const cast = (table, input, choices = {}) =>
  table.play(
    "spell",
    { as: "mage", difficulty: 10, ...input },
    { pool: "8,2,2,6" },
    { assign: ["effect=d8,drain=d10"], ...choices },
  );

/** The shaman's spell, on dice so good that its effect is larger than any asset here. */
async function diminish(table, input) {
  const command = { action: "spell", as: "shaman", purpose: "diminish", difficulty: "2d4", ...input };
  const { working } = await table.campaign.run(command, { seed: 1 });
  await table.campaign.undo();
  const faces = (id, face) => working.find((entry) => entry.id === id).dice.map(() => face);
  return table.campaign.run(command, {
    dice: { pool: faces("pool", 6).join(), opposition: faces("opposition", 2).join() },
  });
}

const veil = { purpose: "create", name: "Veil", sustain: "concentration" };
const effectsOf = async (table) => Object.values((await table.campaign.state()).effects);
const holdOf = ({ working }) => working.find(({ id }) => id === "hold");

describe("a spell that is diminished to nothing", () => {
  test.each([
    ["on its caster", {}, { at: "mage" }],
    ["on a friend", { at: "samurai" }, { at: "samurai" }],
    ["on the place", { place: true }, { place: true }],
    ["in a focus", { sustain: "focus" }, { at: "mage" }],
  ])("%s has ended, and leaves nothing to sustain", async (_, made, aimed) => {
    const table = await sampleTable(cortex);
    await cast(table, { ...veil, ...made });
    const receipt = await diminish(table, { name: "Veil", sustain: "concentration", ...aimed });
    expect(receipt.outcome).toContain("Veil ends: it is diminished to nothing.");
    expect(await table.effectIds()).toEqual([]);
  });

  test("goes on for its other targets", async () => {
    const table = await sampleTable(cortex);
    await cast(table, { ...veil, at: ["samurai", "guard"] }, { assign: ["effect=d8+d10"] });
    await diminish(table, { name: "Veil", at: "guard" });
    expect(await effectsOf(table)).toMatchObject([{ on: ["samurai"], data: { shifts: [{ bearer: "samurai" }] } }]);
  });

  test("ends though the gear that it raised comes back", async () => {
    const table = await sampleTable(cortex);
    await cast(table, { purpose: "enhance", at: "samurai", name: "Armor jacket" });
    const receipt = await diminish(table, { name: "Armor jacket", at: "samurai" });
    expect(receipt.outcome).toContain("Rook's Armor jacket is gone while the spell lasts.");
    await table.play("end-effect", { effect: "Diminished Armor jacket" });
    expect(wordsOf(await table.play("test", { as: "samurai", with: ["Armor jacket"] }))).toContain("Armor jacket d6");
  });
});

test("a spell ends with the asset that it works on", async () => {
  const table = await sampleTable(cortex);
  await table.play("asset", { name: "Cover", at: "samurai" });
  await cast(table, { purpose: "enhance", at: "samurai", name: "Cover", sustain: "concentration" });
  await table.play("next-scene");
  expect(await table.effectIds()).toEqual([]);
});

test("rest ends what the sleeper concentrates on, and nothing else", async () => {
  const table = await sampleTable(cortex);
  await cast(table, { ...veil, at: "samurai", name: "Ward", sustain: "focus" });
  await cast(table, veil);
  const names = async () => (await effectsOf(table)).map(({ name }) => name);
  await table.play("pass-time", { span: "1h" });
  await table.play("pass-time", { span: "1h", rest: true, at: "samurai" });
  expect(await names()).toEqual(["Veil", "Ward"]);
  await table.play("pass-time", { span: "1h", rest: true });
  expect(await names()).toEqual(["Ward"]);
});

describe("a spell for a focus", () => {
  test("takes a die that fits it", async () => {
    const table = await sampleTable(cortex);
    const input = { as: "mage", ...veil, sustain: "focus" };
    await table.play("spell", input, { pool: "5,5,5,5", opposition: "2,2" });
    expect(await effectsOf(table)).toMatchObject([{ data: { size: "d8", holder: { key: "Silver ring" } } }]);
  });

  test("does not fall to Concentration unasked", async () => {
    const table = await sampleTable(cortex);
    await cast(table, { ...veil, sustain: "focus" }, { assign: ["effect=d10,drain=d8"] });
    expect(await table.effectIds()).toEqual([]);
  });
});

test.each([
  [[], []],
  [["concentration"], ["Levitate"]],
])("a spell that overcomes asks to be sustained, and the answers %j leave %j", async (hold, names) => {
  const table = await sampleTable(cortex);
  const receipt = await cast(table, { name: "Levitate" }, { hold });
  expect(holdOf(receipt).options.map(({ id }) => id)).toEqual(["none", "Silver ring", "concentration"]);
  expect((await effectsOf(table)).map(({ name }) => name)).toEqual(names);
});
