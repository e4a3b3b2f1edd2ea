import { describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

const hit = (table, at, stress, absorb?) => table.play("hit", { at, stress }, {}, absorb ? { absorb } : {});
const optionsFor = async (table, at, stress) =>
  (await table.campaign.start({ action: "hit", at, stress })).question.options.map(({ id }) => id);
const gauge = async (table, id) => (await table.campaign.summary()).characters.find((one) => one.id === id).gauges[0];

describe("absorbing", () => {
  test.each([
    [0, "[1][2]", 3],
    [1, "[1][2][3]", 4],
    [3, "[1][2][3][4]", 6],
    [5, "[1][2][3][4]", 6],
  ])("Physique %i gives %s, or %i Condensed boxes", async (physique, boxes, condensed) => {
    const table = await sampleTable(fate);
    await table.edit("mage", `skills.physique=${physique}`);
    expect((await gauge(table, "mage")).value).toBe(boxes);
    await table.play("set-switches", { on: ["condensed-stress"] });
    expect((await gauge(table, "mage")).max).toBe(condensed);
  });

  test("3 drain with only boxes 1 and 2 free needs a consequence, or takes the caster out", async () => {
    const table = await sampleTable(fate);
    const cast = { action: "spell", as: "shaman", difficulty: 6 };
    const answers = { dice: { roll: 0 }, choices: { invoke: "done", cost: "delay" } };
    const { question } = await table.campaign.start(cast, answers);
    expect(question.options.map(({ id }) => id)).toEqual(["box-1+mild", "moderate", "out"]);
    const receipt = await table.campaign.run(cast, answers);
    expect(wordsOf(receipt)).not.toContain("Absorb it");
    expect((await table.character("shaman")).status.physical).toEqual([1]);
    expect((await table.campaign.state()).effects["mild-drain"].data.invokes).toEqual({ players: 0, gm: 1 });
  });

  test("Core allows one box to a hit, and Condensed any number", async () => {
    const core = await sampleTable(fate);
    await hit(core, "bruiser", 3);
    expect((await core.character("bruiser")).condition).toBe("out");
    const condensed = await sampleTable(fate, ["condensed-stress"]);
    await hit(condensed, "bruiser", 3);
    expect(await condensed.character("bruiser")).toMatchObject({
      condition: "active",
      status: { physical: [1, 2, 3] },
    });
  });

  test("both tracks share the slots, but Superb Physique adds a physical one", async () => {
    const table = await sampleTable(fate);
    await table.play("hit", { at: "adept", stress: 2, track: "mental" }, {}, { absorb: "mild" });
    expect(await optionsFor(table, "adept", 2)).toEqual(["box-2", "moderate", "out"]);
    await table.edit("adept", "skills.physique=5");
    expect(await optionsFor(table, "adept", 2)).toEqual(["box-2", "physical-mild", "out"]);
  });

  test("a way that falls short is refused", async () => {
    await expect(hit(await sampleTable(fate), "mage", 5, "box-2+mild")).rejects.toThrow(/box-3\+mild/);
  });

  test("an extreme consequence replaces an aspect, and frees its slot at a major milestone", async () => {
    const table = await sampleTable(fate);
    await table.play(
      "hit",
      { at: "mage", stress: 8 },
      {},
      { absorb: "extreme:Burned Out", replace: "Debts in High Places" },
    );
    await table.play("milestone");
    expect(await optionsFor(table, "mage", 15)).toEqual(["box-3+mild+moderate+severe", "out"]);
    await table.play("milestone", { major: true });
    const { aspects } = (await table.character("mage")).sheet;
    expect(aspects).toEqual(["Awakened Academy Dropout", "Initiate of the Brass Lantern", "Burned Out"]);
    expect(await table.effectIds()).toEqual([]);
  });

  test("checking a box that the track lacks takes the character out", async () => {
    const table = await sampleTable(fate);
    await table.edit("guard", "physical+=4");
    expect((await table.character("guard")).condition).toBe("out");
  });
});

test("conceding pays for this conflict's consequences alone, and ends the fighting", async () => {
  const table = await sampleTable(fate);
  await hit(table, "mage", 6, "severe");
  await table.play("next-scene");
  await hit(table, "mage", 6, "mild+moderate");
  await table.play("concede", { as: "mage" });
  expect((await table.character("mage")).status.fatePoints).toBe(6);
  await expect(table.play("strike", { as: "guard", at: "mage" })).rejects.toThrow(/has conceded/);
});

describe("recovery", () => {
  test.each([
    ["mild", 2, "next-scene"],
    ["moderate", 4, "next-session"],
    ["severe", 6, "milestone"],
  ])("a %s consequence is treated against %i, and clears at the second %s", async (slot, difficulty, move) => {
    const table = await sampleTable(fate);
    await hit(table, "adept", 2, slot);
    await table.play(move);
    const { result } = await table.play("recover", { as: "mage", at: "adept" }, { roll: 4 });
    expect(result.difficulty).toBe(difficulty);
    await table.play(move);
    expect(await table.effectIds()).toEqual([`${slot}-wound`]);
    await table.play(move);
    expect(await table.effectIds()).toEqual([]);
  });

  test("treating oneself is 2 harder, and a failure heals nothing", async () => {
    const table = await sampleTable(fate);
    await hit(table, "mage", 2, "mild");
    expect((await table.play("recover", { as: "mage" }, { roll: 1 })).result.shifts).toBe(-1);
    await table.play("pass-time", { span: "8h" });
    expect(await table.effectIds()).toEqual(["mild-wound"]);
  });

  test("fate points rise to refresh, and never fall to it", async () => {
    const table = await sampleTable(fate);
    await table.edit("mage", "fatePoints=0");
    await table.edit("adept", "fatePoints=5");
    await table.play("next-session");
    const { mage, adept } = (await table.campaign.state()).characters;
    expect([mage.status.fatePoints, adept.status.fatePoints]).toEqual([3, 5]);
  });
});

describe("Killing Hands", () => {
  const punch = (table, at, choices) => table.play("strike", { as: "adept", at, shifts: 1 }, {}, choices);
  const staged = { "opponent-absorb": "mild", "stage-up": "mild" };

  test("stages up once a scene", async () => {
    const table = await sampleTable(fate);
    await punch(table, "rival", staged);
    await punch(table, "shaman", staged);
    expect(await table.effectIds()).toEqual(["mild-wound", "moderate-wound"]);
    await table.play("next-scene");
    await punch(table, "mage", staged);
    expect((await table.character("adept")).status.fatePoints).toBe(1);
  });

  test("stages up only a consequence of this hit", async () => {
    const choices = { "opponent-absorb": "mild", "stage-up": "moderate" };
    await expect(punch(await sampleTable(fate), "rival", choices)).rejects.toThrow(/this hit causes none/);
  });

  test("deals 1 through armor, with a boost", async () => {
    const table = await sampleTable(fate);
    await table.edit("guard", "armor=3");
    await punch(table, "guard", {});
    expect([(await table.character("guard")).status.physical, await table.effectIds()]).toEqual([
      [1],
      ["boost-for-tempo"],
    ]);
  });
});

describe("the price of magic", () => {
  test("the odds tell how likely the drain is to be more than the caster can bear", async () => {
    const table = await sampleTable(fate);
    const odds = async (difficulty) => (await table.campaign.odds({ as: "mage", difficulty })).odds;
    expect((await odds(4)).noDrain).toBeCloseTo(50 / 81);
    // Box 3 and three consequences hold 15, which Sorcery 4 against 19 passes on any roll under 0.
    expect((await odds(19)).takenOut).toBeCloseTo(31 / 81);
    await hit(table, "mage", 6, "severe");
    expect((await odds(13)).takenOut).toBeCloseTo(31 / 81);
  });

  test("the GM's words name what a cost brings", async () => {
    const table = await sampleTable(fate);
    const choices = { invoke: "done", cost: "aspect: Singed Eyebrows" };
    await table.play("spell", { as: "mage", difficulty: 4 }, { roll: 0 }, choices);
    expect((await table.campaign.state()).effects["singed-eyebrows"].on).toEqual(["mage"]);
  });
});
