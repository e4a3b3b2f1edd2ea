import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

let campaign, play, edit, character, effectIds;
beforeEach(async () => {
  ({ campaign, play, edit, character, effectIds } = await sampleTable(fate));
});

const status = async (id) => (await character(id)).status;
const hit = (at, stress, absorb?) => play("hit", { at, stress }, {}, absorb ? { absorb } : {});
const optionsFor = async (at, stress) =>
  (await campaign.start({ action: "hit", at, stress })).question.options.map(({ id }) => id);
const gauge = async (id) => (await campaign.summary()).characters.find((one) => one.id === id).gauges[0];

describe("absorbing", () => {
  test.each([
    [0, 2, 3],
    [1, 3, 4],
    [3, 4, 6],
    [5, 4, 6],
  ])("Physique %i gives %i boxes, or %i Condensed boxes", async (physique, boxes, condensed) => {
    await edit("mage", `skills.physique=${physique}`);
    expect((await campaign.summary()).characters.find(({ id }) => id === "mage").details).toContain(
      `Stress boxes: ${boxes} physical, 4 mental.`,
    );
    await play("set-switches", { on: ["condensed-stress"] });
    expect((await gauge("mage")).max).toBe(condensed);
  });

  test("3 drain with only boxes 1 and 2 free needs a consequence, or takes the caster out", async () => {
    const cast = { action: "spell", as: "shaman", difficulty: 6 };
    const answers = { dice: { roll: 0 }, choices: { invoke: "done", cost: "delay" } };
    const { question } = await campaign.start(cast, answers);
    expect(question.options.map(({ id }) => id)).toEqual(["box-1+mild", "moderate", "out"]);
    const receipt = await campaign.run(cast, answers);
    expect(wordsOf(receipt)).not.toContain("Absorb it");
    expect((await status("shaman")).physical).toEqual([1]);
    expect((await campaign.state()).effects["mild-drain"].data.invokes).toEqual({ players: 0, gm: 1 });
  });

  test("Core allows one box to a hit, and Condensed any number", async () => {
    await hit("bruiser", 3);
    expect((await character("bruiser")).condition).toBe("out");
    const condensed = await sampleTable(fate, ["condensed-stress"]);
    await condensed.play("hit", { at: "bruiser", stress: 3 });
    expect(await condensed.character("bruiser")).toMatchObject({
      condition: "active",
      status: { physical: [1, 2, 3] },
    });
  });

  test("both tracks share the slots, but Superb Physique adds a physical one", async () => {
    await play("hit", { at: "adept", stress: 2, track: "mental" }, {}, { absorb: "mild" });
    expect(await optionsFor("adept", 2)).toEqual(["box-2", "moderate", "out"]);
    await edit("adept", "skills.physique=5");
    expect(await optionsFor("adept", 2)).toEqual(["box-2", "physical-mild", "out"]);
  });

  test("a way that falls short is refused", async () => {
    await expect(hit("mage", 5, "box-2+mild")).rejects.toThrow(/box-3\+mild/);
  });

  test("an extreme consequence replaces an aspect, and frees its slot at a major milestone", async () => {
    await play("hit", { at: "mage", stress: 8 }, {}, { absorb: "extreme:Burned Out", replace: "Debts in High Places" });
    await play("milestone");
    expect(await optionsFor("mage", 15)).toEqual(["box-3+mild+moderate+severe", "out"]);
    await play("milestone", { major: true });
    const { aspects } = (await character("mage")).sheet;
    expect(aspects).toEqual(["Awakened Academy Dropout", "Initiate of the Brass Lantern", "Burned Out"]);
    expect(await effectIds()).toEqual([]);
  });

  test("checking a box that the track lacks takes the character out", async () => {
    await edit("guard", "physical+=4");
    expect((await character("guard")).condition).toBe("out");
  });
});

test("conceding pays for this conflict's consequences alone, and ends the fighting", async () => {
  await hit("mage", 6, "severe");
  await play("next-scene");
  await hit("mage", 6, "mild+moderate");
  await play("concede", { as: "mage" });
  expect((await status("mage")).fatePoints).toBe(6);
  await expect(play("strike", { as: "guard", at: "mage" })).rejects.toThrow(/has conceded/);
});

describe("recovery", () => {
  test.each([
    ["mild", 2, "next-scene"],
    ["moderate", 4, "next-session"],
    ["severe", 6, "milestone"],
  ])("a %s consequence is treated against %i, and clears at the second %s", async (slot, difficulty, move) => {
    await hit("adept", 2, slot);
    await play(move);
    const { result } = await play("recover", { as: "mage", at: "adept" }, { roll: 4 });
    expect(result.difficulty).toBe(difficulty);
    await play(move);
    expect(await effectIds()).toEqual([`${slot}-wound`]);
    await play(move);
    expect(await effectIds()).toEqual([]);
  });

  test("treating oneself is 2 harder, and a failure heals nothing", async () => {
    await hit("mage", 2, "mild");
    expect((await play("recover", { as: "mage" }, { roll: 1 })).result.shifts).toBe(-1);
    await play("pass-time", { span: "8h" });
    expect(await effectIds()).toEqual(["mild-wound"]);
  });

  test("fate points rise to refresh, and never fall to it", async () => {
    await edit("mage", "fatePoints=0");
    await edit("adept", "fatePoints=5");
    await play("next-session");
    const { mage, adept } = (await campaign.state()).characters;
    expect([mage.status.fatePoints, adept.status.fatePoints]).toEqual([3, 5]);
  });
});

describe("Killing Hands", () => {
  const punch = (at, choices) => play("strike", { as: "adept", at, shifts: 1 }, {}, choices);
  const staged = { "opponent-absorb": "mild", "stage-up": "mild" };

  test("stages up once a scene", async () => {
    await punch("rival", staged);
    await punch("shaman", staged);
    expect(await effectIds()).toEqual(["mild-wound", "moderate-wound"]);
    await play("next-scene");
    await punch("mage", staged);
    expect((await status("adept")).fatePoints).toBe(1);
  });

  test("stages up only a consequence of this hit", async () => {
    const choices = { "opponent-absorb": "mild", "stage-up": "moderate" };
    await expect(punch("rival", choices)).rejects.toThrow(/this hit causes none/);
  });

  test("deals 1 through armor, with a boost", async () => {
    await edit("guard", "armor=3");
    await punch("guard", {});
    expect([(await status("guard")).physical, await effectIds()]).toEqual([[1], ["boost-for-tempo"]]);
  });
});

describe("the price of magic", () => {
  test("the odds tell how likely the drain is to be more than the caster can bear", async () => {
    const odds = async (difficulty) => (await campaign.odds({ as: "mage", difficulty })).odds;
    expect((await odds(4)).noDrain).toBeCloseTo(50 / 81);
    // Box 3 and three consequences hold 15, which Sorcery 4 against 19 passes on any roll under 0.
    expect((await odds(19)).takenOut).toBeCloseTo(31 / 81);
    await hit("mage", 6, "severe");
    expect((await odds(13)).takenOut).toBeCloseTo(31 / 81);
  });

  test("the GM's words name what a cost brings", async () => {
    const choices = { invoke: "done", cost: "aspect: Singed Eyebrows" };
    await play("spell", { as: "mage", difficulty: 4 }, { roll: 0 }, choices);
    expect((await campaign.state()).effects["singed-eyebrows"].on).toEqual(["mage"]);
  });
});
