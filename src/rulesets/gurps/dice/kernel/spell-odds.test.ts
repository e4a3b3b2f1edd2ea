import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../../engine/library/leyline.js";
import { gurps } from "../../index.js";

const { odds } = createLeyline([gurps]);

const exact = (input) => odds("gurps", input, { exact: true }).exact;
const caster = { skill: 15, force: 5, magic: 6, will: 14 };

test("a defended Manabolt", () => {
  const input = { ...caster, spell: "manabolt", targetWill: 15, targetHt: 10, defenderSkill: 17, fatigue: 10 };
  const figures = odds("gurps", input).odds;
  expect(figures.success).toBeCloseTo(0.7815820203348067, 12);
  expect(figures.damage.mean).toBeCloseTo(13.679008574975867, 12);
  expect(figures.castsUntilCollapse.mean).toBeCloseTo(2.1204487698830254, 12);
  expect(exact(input).drain).toEqual({
    mean: "41/6",
    distribution: { 1: "5/108", 3: "25/216", 5: "23/108", 7: "1/8", 9: "1/2" },
    track: "fatigue",
  });
});

test("Karma committed to the cast turns one chance in two into seven in eight", () => {
  const input = { ...caster, spell: "armor", skill: 6 };
  expect([exact(input).success, exact({ ...input, karmaRolls: ["cast"] }).success]).toEqual(["1/2", "7/8"]);
});

describe("several targets", () => {
  // Against 3, only a 3 or 4 gives a point (1 in 54). Against 11, a 10 or less takes it away (1 in 2).
  const input = { ...caster, spell: "manaball", skill: 1, force: 2 };

  test("they share the casting roll and resist apart", () => {
    const { success, affected, damage, totalDamage } = exact({ ...input, targets: ["will=13", "will=13"] });
    expect(success).toBe("1/72");
    expect(affected.distribution).toEqual({ 0: "71/72", 1: "1/108", 2: "1/216" });
    expect([damage.mean, totalDamage.mean]).toEqual(["5/108", "5/54"]);
  });

  test("a dozen are all affected once in 54 × 2^12", () => {
    expect(exact({ ...input, targets: new Array(12).fill("will=13") }).affected.distribution[12]).toBe("1/221184");
  });

  test("two defenders must both miss", () => {
    expect(exact({ ...input, spell: "power-bolt", defenders: ["skill=12", "skill=12"] }).success).toBe("1/216");
  });
});

describe("collapse", () => {
  // Light drain against 12 is 0 or 2 by halves. Under shock 2, it is 0 on 8 or less: 7 in 27.
  const dart = { spell: "mana-dart", skill: 15, force: 2, magic: 6, will: 13, targetWill: 10 };
  const overcast = { ...dart, magic: 1 };

  test.each([
    ["two drains empty 4 fatigue", { ...dart, fatigue: 4 }, "0", "4"],
    ["given shock touches the first cast alone", { ...dart, fatigue: 2, shock: 2 }, "20/27", "41/27"],
    ["so does Karma", { ...dart, fatigue: 2, karmaRolls: ["drain"] }, "1/8", "11/4"],
    ["injury is shock on the next cast", { ...overcast, hitPoints: 4 }, "0", "95/27"],
    ["a target of 5 can bear that shock", { ...overcast, hitPoints: 4, skill: 3 }, "0", "95/27"],
    ["at a target of 4 the caster waits it out", { ...overcast, hitPoints: 4, skill: 2 }, "0", "4"],
    ["no hit points are left to begin with", { ...overcast, hitPoints: -1 }, "1", "1"],
  ])("%s", (_, input, collapse, mean) => {
    expect(exact(input)).toMatchObject({ collapse, castsUntilCollapse: { mean } });
  });

  test.each([dart, { ...dart, hitPoints: 10 }, { ...overcast, fatigue: 10 }])("it is absent for %j", (input) => {
    expect(Object.keys(exact(input))).toEqual(["success", "damage", "drain"]);
  });
});
