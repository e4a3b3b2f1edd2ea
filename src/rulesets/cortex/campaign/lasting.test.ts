import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { cortex } from "../index.js";

let campaign, play, effectIds;

beforeEach(async () => {
  ({ campaign, play, effectIds } = await sampleTable(cortex));
});

/** A d8 spell of the mage's, with no Drain. */
const cast = (input, choices = {}) =>
  play(
    "spell",
    { as: "mage", difficulty: 10, ...input },
    { pool: "8,2,2,6" },
    { assign: ["effect=d8,drain=d10"], ...choices },
  );

/** The shaman's spell, on dice so good that its effect is larger than any asset here. */
async function diminish(input) {
  const command = { action: "spell", as: "shaman", purpose: "diminish", difficulty: "2d4", ...input };
  const { working } = await campaign.run(command, { seed: 1 });
  await campaign.undo();
  const faces = (id, face) => working.find((entry) => entry.id === id).dice.map(() => face);
  return campaign.run(command, {
    dice: { pool: faces("pool", 6).join(), opposition: faces("opposition", 2).join() },
  });
}

const veil = { purpose: "create", name: "Veil", sustain: "concentration" };
const effectsOf = async () => Object.values((await campaign.state()).effects);
const holdOf = ({ working }) => working.find(({ id }) => id === "hold");

describe("a spell that is diminished to nothing", () => {
  test.each([
    ["on its caster", {}, { at: "mage" }],
    ["on a friend", { at: "samurai" }, { at: "samurai" }],
    ["on the place", { place: true }, { place: true }],
    ["in a focus", { sustain: "focus" }, { at: "mage" }],
  ])("%s has ended, and leaves nothing to sustain", async (_, made, aimed) => {
    await cast({ ...veil, ...made });
    const receipt = await diminish({ name: "Veil", sustain: "concentration", ...aimed });
    expect(receipt.outcome).toContain("Veil ends: it is diminished to nothing.");
    expect(await effectIds()).toEqual([]);
  });

  test("goes on for its other targets", async () => {
    await cast({ ...veil, at: ["samurai", "guard"] }, { assign: ["effect=d8+d10"] });
    await diminish({ name: "Veil", at: "guard" });
    expect(await effectsOf()).toMatchObject([{ on: ["samurai"], data: { shifts: [{ bearer: "samurai" }] } }]);
  });

  test("ends though the gear that it raised comes back", async () => {
    await cast({ purpose: "enhance", at: "samurai", name: "Armor jacket" });
    const receipt = await diminish({ name: "Armor jacket", at: "samurai" });
    expect(receipt.outcome).toContain("Rook's Armor jacket is gone while the spell lasts.");
    await play("end-effect", { effect: "Diminished Armor jacket" });
    expect(wordsOf(await play("test", { as: "samurai", with: ["Armor jacket"] }))).toContain("Armor jacket d6");
  });
});

test("a spell ends with the asset that it works on", async () => {
  await play("asset", { name: "Cover", at: "samurai" });
  await cast({ purpose: "enhance", at: "samurai", name: "Cover", sustain: "concentration" });
  await play("next-scene");
  expect(await effectIds()).toEqual([]);
});

test("rest ends what the sleeper concentrates on, and nothing else", async () => {
  await cast({ ...veil, at: "samurai", name: "Ward", sustain: "focus" });
  await cast(veil);
  const names = async () => (await effectsOf()).map(({ name }) => name);
  await play("pass-time", { span: "1h" });
  await play("pass-time", { span: "1h", rest: true, at: "samurai" });
  expect(await names()).toEqual(["Veil", "Ward"]);
  await play("pass-time", { span: "1h", rest: true });
  expect(await names()).toEqual(["Ward"]);
});

describe("a spell for a focus", () => {
  test("takes a die that fits it", async () => {
    const input = { as: "mage", ...veil, sustain: "focus" };
    await play("spell", input, { pool: "5,5,5,5", opposition: "2,2" });
    expect(await effectsOf()).toMatchObject([{ data: { size: "d8", holder: { key: "Silver ring" } } }]);
  });

  test("does not fall to Concentration unasked", async () => {
    await cast({ ...veil, sustain: "focus" }, { assign: ["effect=d10,drain=d8"] });
    expect(await effectIds()).toEqual([]);
  });
});

test.each([
  [[], []],
  [["concentration"], ["Levitate"]],
])("a spell that overcomes asks to be sustained, and the answers %j leave %j", async (hold, names) => {
  const receipt = await cast({ name: "Levitate" }, { hold });
  expect(holdOf(receipt).options.map(({ id }) => id)).toEqual(["none", "Silver ring", "concentration"]);
  expect((await effectsOf()).map(({ name }) => name)).toEqual(names);
});
