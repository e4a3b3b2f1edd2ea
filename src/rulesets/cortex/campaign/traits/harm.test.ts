import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../../test/support/campaigns.js";
import { cortex } from "../../index.js";

let campaign, play, edit, character;

async function open(switches) {
  ({ campaign, play, edit, character } = await sampleTable(cortex, switches));
}

beforeEach(() => open());

const statusOf = async (id) => (await character(id)).status;

const dieOf = async (effect) => (await campaign.state()).effects[effect]?.data.die;

describe("stress", () => {
  test.each([
    [["d6", "d10"], "d10", "none", "active"],
    [["d8", "d8"], "d10", "none", "active"],
    [["d8", "d4"], "d10", "none", "active"],
    [["d12", "d4"], "d12+", "d6", "out"],
    [["d12", "d4", "d10"], "d12+", "d10", "out"],
    [["d12", "d4", "d12", "d4"], "d12+", "d12+", "dead"],
  ])("%j leaves %s stress and %s trauma", async (dice, stress, trauma, condition) => {
    for (const die of dice) await play("stress", { at: "samurai", die });
    expect(await character("samurai")).toMatchObject({ condition, status: { stress, trauma } });
  });

  test("an edit past d12 stresses a character out, until the scene ends", async () => {
    await edit("mage", "stress=d12+");
    expect(await character("mage")).toMatchObject({ condition: "out", status: { trauma: "d6" } });
    await play("next-scene");
    expect(await character("mage")).toMatchObject({ condition: "active", status: { stress: "d12" } });
  });

  test.each([
    ["none", "none", 2],
    ["stress", "d6", 3],
  ])("a d4 is rolled once for a plot point, and the hitch %j leaves %s", async (hitch, stress, plotPoints) => {
    await play("stress", { at: "samurai", die: "d4" });
    await play("test", { as: "samurai", difficulty: 7 }, { pool: "5,3,5,1" }, { hitch: [hitch] });
    expect(await statusOf("samurai")).toMatchObject({ stress, plotPoints });
  });

  test.each([
    [["10min", "10min"], "d10"],
    [["8h"], "d10"],
    [["24h"], "d6"],
  ])("rests of %j ease a d12 to %s, however the time is cut up", async (spans, stress) => {
    await edit("mage", "stress=d12", "trauma=d6");
    await play("add-effect", { name: "Rain", lasts: "2h" });
    for (const span of spans) await play("pass-time", { span, rest: true });
    expect(await statusOf("mage")).toMatchObject({ stress, trauma: "d6" });
  });

  test.each([
    ["stress=d6", "5,5,2", { stress: "none" }],
    ["stress=d8", "5,5,2", { stress: "d6" }],
    ["stress=d6", "1,1,2", { stress: "d10" }],
    ["trauma=d6", "5,5,2", { trauma: "d4" }],
  ])("recovery from %s with %s on 3d8", async (harm, pool, status) => {
    await edit("mage", harm);
    await play("recover", { as: "shaman", at: "mage", favorite: "First aid" }, { pool, opposition: "4,4,2" });
    expect(await statusOf("mage")).toMatchObject(status);
  });
});

describe("an extra", () => {
  test.each([
    [[], ["d6"], "active"],
    [[], ["d8"], "out"],
    [[], ["d6", "d4"], "out"],
    [["tough-extras"], ["d12"], "active"],
    [["tough-extras"], ["d12", "d4"], "out"],
  ])("of 3d6, with switches %j and stress %j, is %s", async (switches, dice, condition) => {
    await open(switches);
    for (const die of dice) await play("stress", { at: "guard", die });
    expect((await character("guard")).condition).toBe(condition);
  });

  test("stays out until the stress is within their largest die, as it is when the scene ends", async () => {
    await edit("guard", "pool=d8,2d6", "stress=d12");
    await edit("guard", "stress=d10");
    expect(await character("guard")).toMatchObject({ condition: "out", status: { trauma: "d6" } });
    await play("next-scene");
    expect(await character("guard")).toMatchObject({ condition: "active", status: { stress: "d8" } });
  });

  test("who is in action past that die can heal, and falls to the next hit", async () => {
    await play("stress", { at: "guard", die: "d12" });
    await play("revive", { at: "guard" });
    await play("pass-time", { span: "1h", rest: true });
    expect(await character("guard")).toMatchObject({ condition: "active", status: { stress: "d10" } });
    await play("stress", { at: "guard", die: "d4" });
    expect(await character("guard")).toMatchObject({ condition: "out", status: { stress: "d12" } });
  });
});

test("someone who is brought back from trauma can be lost to it again", async () => {
  await edit("mage", "trauma=d12+");
  await play("revive", { at: "mage" });
  await play("stress", { at: "mage", die: "d4", trauma: true });
  expect((await character("mage")).condition).toBe("dead");
});

describe("complications", () => {
  test.each([
    ["yes", "active", 0],
    ["no", "out", 1],
  ])("past d12, staying in %j leaves the bearer %s", async (answer, condition, plotPoints) => {
    await play("complication", { at: "mage", name: "Burning", die: "d12" });
    await play("complication", { at: "mage", name: "burning" }, {}, { "stay-in": [answer] });
    expect(await character("mage")).toMatchObject({ condition, status: { plotPoints } });
  });

  test("no plot point is taken for a reprieve that would itself take the bearer out", async () => {
    for (const name of ["Barely standing", "Burning"]) await play("complication", { at: "mage", name, die: "d12" });
    await play("complication", { at: "mage", name: "Burning" });
    expect(await character("mage")).toMatchObject({ condition: "out", status: { plotPoints: 1 } });
  });

  test("treating what took a character out brings them back, once nothing else is past d12", async () => {
    await open(["tough-extras"]);
    for (const die of ["d12", "d4"]) await play("complication", { at: "guard", name: "Pinned", die });
    await edit("guard", "stress=d12+");
    await play("recover", { as: "shaman", at: "guard", favorite: "First aid" }, { pool: "5,5,2", opposition: "4,4,2" });
    expect(await character("guard")).toMatchObject({ condition: "out", status: { stress: "d10" } });
    await play("end-effect", { effect: "pinned" });
    expect((await character("guard")).condition).toBe("active");
  });

  test("a botch gives the GM one for nothing", async () => {
    await play("test", { as: "samurai", difficulty: 7 }, { pool: "1,1,1" });
    expect(await dieOf("setback")).toBe("d10");
    expect((await statusOf("samurai")).plotPoints).toBe(1);
  });

  test("an opportunity steps one down for each 1, at one plot point", async () => {
    await play("complication", { at: "samurai", name: "Limping", die: "d10" });
    await play("test", { as: "samurai" }, { pool: "5,3,5", opposition: "1,1,4" });
    expect(await dieOf("limping")).toBe("d6");
    expect((await statusOf("samurai")).plotPoints).toBe(0);
  });

  test("a plot point earned by a roll cannot buy its opportunity", async () => {
    await edit("samurai", "plotPoints=0");
    await play("complication", { at: "samurai", name: "Limping", die: "d10" });
    await play("test", { as: "samurai", hinder: true }, { pool: "5,3,4", opposition: "1,1,4" });
    expect(await dieOf("limping")).toBe("d10");
  });
});

test("a shared asset for the session costs three plot points, and a new session brings one back", async () => {
  await play("award", { at: "mage", points: 2 });
  await play("asset", { at: ["mage", "samurai"], name: "Plans", buy: true, session: true });
  await play("next-scene");
  expect([await dieOf("plans"), (await statusOf("mage")).plotPoints]).toEqual(["d6", 0]);
  await play("next-session");
  expect([await dieOf("plans"), (await statusOf("mage")).plotPoints]).toEqual([undefined, 1]);
});

test.each([
  ["samurai", "signatureAssets.Smartgun.type=focus", /needs a Magic aspect/],
  ["mage", "magic=", /needs a Magic aspect/],
  ["mage", "signatureAssets.Initiate.sustains=yes", /only a focus or metamagic/],
  ["mage", "defense+=Dodge", /not one of their traits/],
])("%s cannot take %s, though once the GM allows it the status can still change", async (at, change, message) => {
  await expect(play("edit-character", { at, edits: [change] })).rejects.toThrow(message);
  await edit(at, change);
  expect(wordsOf(await play("edit-character", { at, edits: ["stress=d6"] }))).toMatch(/updated/);
});
