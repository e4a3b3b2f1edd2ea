import { describe, expect } from "vitest";
import { test as genesysTest } from "../../../../../test/support/genesys-table.js";

const test = genesysTest.extend({
  take: ({ play }, use) => use((as, to, more) => play("maneuver", { as, to, ...more })),
  /** The pool of an attack that misses. */
  attack: ({ play }, use) =>
    use(async (as, at, more) => (await play("attack", { as, at, ...more }, { check: "-" })).result.pool),
});

describe("range", () => {
  test.for([
    ["ranged-light", {}, 1],
    ["ranged-light", { range: "extreme" }, 4],
    ["ranged-light", { range: "engaged" }, 2],
    ["ranged-heavy", { range: "engaged" }, 3],
    ["ranged-heavy", { range: "medium", engaged: true }, 4],
  ])("%s with %o has difficulty %i", async ([skill, more, difficulty], { edit, attack }) => {
    await edit("guard", `weapons.Pistol.skill=${skill}`);
    expect((await attack("guard", "mage", more)).difficulty).toBe(difficulty);
  });

  test("stops at the weapon's own, and Gunnery needs room", async ({ edit, attack }) => {
    await edit("guard", "weapons.Pistol.range=medium", "weapons.Pistol.skill=gunnery");
    expect((await attack("guard", "mage", { range: "medium" })).difficulty).toBe(2);
    await expect(attack("guard", "mage", { range: "long" })).rejects.toThrow(/reaches medium range/);
    await expect(attack("guard", "mage", { range: "engaged" })).rejects.toThrow(/while engaged/);
  });

  test("an engaged shot boosts the target's next close attack on the shooter alone", async ({ attack }) => {
    await attack("guard", "adept", { range: "engaged" });
    await attack("guard", "adept", { range: "engaged" });
    const boosts = [];
    for (const at of ["gangers", "guard", "guard"]) boosts.push((await attack("adept", at)).boost);
    expect(boosts).toEqual([0, 1, 0]);
  });
});

describe("aim", () => {
  test.for([
    [1, 1],
    [2, 2],
    [3, 2],
  ])("%i times running gives %i boosts, to one attack", async ([times, boosts], { take, attack }) => {
    for (let done = 0; done < times; done++) await take("mystic", "aim");
    expect([(await attack("mystic", "guard")).boost, (await attack("mystic", "guard")).boost]).toEqual([boosts, 0]);
  });

  test("outlasts the strain of a second maneuver, and helps an Attack spell", async ({ play, take, cast, status }) => {
    await play("next-turn", { at: "mage" });
    await take("mage", "aim");
    await take("mage", "aim");
    expect((await status("mage")).strain).toBe(2);
    expect((await cast("mage", "attack", { at: "guard" })).result.pool.boost).toBe(2);
  });

  test.for([
    ["another maneuver", "maneuver", { as: "mystic", to: "other" }, 0],
    ["another action", "medicine", { as: "mystic", at: "mage", override: true }, 0],
    ["damage past soak", "hit", { at: "mystic", damage: 4, stun: true }, 0],
    ["a shot that wounds", "attack", { as: "guard", at: "mystic" }, 0],
    ["the end of the scene", "next-scene", {}, 0],
    ["damage that is soaked", "hit", { at: "mystic", damage: 3 }, 1],
  ])("after %s", async ([, action, input, boosts], { play, take, attack }) => {
    await take("mystic", "aim");
    await play(action, input, ["attack", "medicine"].includes(action) ? { check: "s" } : {});
    expect((await attack("mystic", "guard")).boost).toBe(boosts);
  });
});

test("cover gives ranged defense, apart from armor's, until a move", async ({ edit, take, attack }) => {
  const setbacks = async (as = "guard") => (await attack(as, "mage")).setback;
  await take("mage", "cover");
  await take("mage", "other");
  expect([await setbacks(), await setbacks("gangers")]).toEqual([1, 0]);
  await edit("mage", "rangedDefense=1");
  await take("mage", "cover", { sturdy: true });
  expect(await setbacks()).toBe(2);
  await take("mage", "move");
  expect(await setbacks()).toBe(1);
});

test("a guarded stance hinders close attacks and one's own, through the next turn", async ({ take, attack }) => {
  await take("adept", "guarded-stance");
  const setbacks = [];
  for (const pair of ["guard adept", "gangers adept", "adept guard", "gangers adept"])
    setbacks.push((await attack(...pair.split(" "))).setback);
  expect(setbacks).toEqual([0, 1, 1, 0]);
});

test("the prone are harder to shoot and easier to strike, until they stand", async ({ take, attack, cast }) => {
  await take("adept", "prone");
  expect(await attack("guard", "adept")).toMatchObject({ boost: 0, setback: 1 });
  expect(await attack("gangers", "adept")).toMatchObject({ boost: 1, setback: 0 });
  expect(await attack("adept", "guard")).toMatchObject({ boost: 0, setback: 1 });
  expect((await cast("wage-mage", "attack", { at: "adept" }, "-")).result.pool.setback).toBe(1);
  await take("adept", "prone", { override: true });
  await take("adept", "stand");
  expect((await attack("guard", "adept")).setback).toBe(0);
});

test("each assist is a boost on the ally's next check", async ({ take, pool }) => {
  await take("mage", "assist", { at: "adept" });
  await take("shaman", "assist", { at: "adept" });
  expect([(await pool("adept", "athletics")).boost, (await pool("adept", "athletics")).boost]).toEqual([2, 0]);
  await expect(take("mage", "assist", { at: "mage" })).rejects.toThrow(/someone else/);
});

describe("the GM's options on a combat check", () => {
  const blunder = (play, as, check, mishap, choices) =>
    play("attack", { as, at: "guard", setback: 2, upgradeDifficulty: 1 }, { check }, { mishap, ...choices });

  test("strain, and the loss of a maneuver's benefit", async ({ play, take, status, effectIds }) => {
    await take("mystic", "cover");
    await take("mystic", "guarded-stance");
    await blunder(play, "mystic", "hh", ["strain", "lose-maneuver"], { lost: "cover" });
    expect([(await status("mystic")).strain, await effectIds()]).toEqual([1, []]);
  });

  test.for([
    ["boost-target", "hh", "guard", { boost: 1 }],
    ["setback-self", "hh", "adept", { setback: 1 }],
    ["setback-ally", "hh", "shaman", { setback: 1 }],
    ["fall", "hhh", "adept", { setback: 1 }],
    ["harder-self", "d", "adept", { challenge: 1 }],
    ["harder-ally", "d", "shaman", { challenge: 1 }],
  ])("%s changes a later roll", async ([mishap, check, next, dice], { play, pool }) => {
    await blunder(play, "adept", check, mishap, { victim: "shaman" });
    expect(await pool(next, "brawl")).toMatchObject(dice);
  });

  test("an enemy's free maneuver leaves their turn whole", async ({ play, take, status }) => {
    await play("next-turn", { at: "adept" });
    await blunder(play, "adept", "hh", "enemy-maneuver");
    await take("guard", "cover");
    await play("next-turn", { at: "guard" });
    await take("guard", "aim");
    expect((await status("guard")).wounds).toBe(0);
  });

  test("a gun is empty for the encounter, and a sword cannot be", async ({ play, attack }) => {
    await blunder(play, "mystic", "d", "no-ammunition");
    await expect(attack("mystic", "guard", { weapon: "Pistol" })).rejects.toThrow(/out of ammunition/);
    await play("next-scene", {});
    expect((await attack("mystic", "guard", { weapon: "Pistol" })).difficulty).toBe(1);
    await expect(blunder(play, "adept", "d", "no-ammunition")).rejects.toThrow(/no ranged weapon/);
  });

  test("a sword is damaged step by step", async ({ play, edit, attack }) => {
    const swing = () => attack("adept", "guard", { weapon: "Sword" });
    await blunder(play, "adept", "d", "damage-weapon");
    await edit("adept", "armor=2");
    expect(await swing()).toMatchObject({ setback: 1, difficulty: 2 });
    await blunder(play, "adept", "d", "damage-weapon");
    expect(await swing()).toMatchObject({ setback: 0, difficulty: 3 });
    await blunder(play, "adept", "d", "damage-weapon");
    await expect(swing()).rejects.toThrow(/too damaged/);
  });
});
