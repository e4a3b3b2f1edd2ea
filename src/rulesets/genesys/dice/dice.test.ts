import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { genesys } from "../index.js";
import { diceIn } from "./faces.js";
import { parsePool } from "./pool.js";

const { cast, odds } = createLeyline([genesys]);
const roll = (pool, check, more = {}) =>
  cast("genesys", { action: "check", pool, ...more }, { dice: { check } }).result;
const exact = (pool, more = {}) => odds("genesys", { action: "check", pool, ...more }, { exact: true }).exact;

describe("odds", () => {
  test.each([
    ["b", "1/3", "2/3"],
    ["k", "-1/3", "-1/3"],
    ["g", "5/8", "5/8"],
    ["p", "-1/2", "-3/4"],
    ["y", "5/6", "2/3"],
    ["r", "-3/4", "-2/3"],
  ])("%s averages %s successes and %s advantage", (pool, successes, advantage) => {
    expect(exact(pool)).toMatchObject({ successes: { mean: successes }, advantage: { mean: advantage } });
  });

  test("come from the faces that rolls use", () => expect(exact("gp").success).toBe("11/32"));

  test("are not rounded on the way", () => {
    expect(odds("genesys", { action: "check", pool: "gp" }).odds.success).toBe(0.34375);
  });

  test("count triumph and despair", () => expect(exact("yyr")).toMatchObject({ triumph: "23/144", despair: "1/12" }));

  test("give successes and advantage together", () => {
    expect(exact("b").grid).toEqual({
      successes: [0, 1],
      advantage: [0, 1, 2],
      chances: [
        ["1/3", "1/6", "1/6"],
        ["1/6", "1/6", "0"],
      ],
    });
  });

  test("an empty pool succeeds only with an added success", () => {
    const adjustments = ["success:1:talent"];
    expect([exact("").success, exact("", { adjustments }).success]).toEqual(["0", "1"]);
    expect(roll("", "-", { adjustments }).success).toBe(true);
  });

  test("added symbols join the rolled ones", () => {
    expect(roll("gg", "ssa", { adjustments: ["success:1:talent", "threat:2:blur"] })).toMatchObject({
      successes: 3,
      advantage: -1,
    });
  });

  test("reach 24 of each die, and no further", () => {
    const { successes } = odds("genesys", { action: "check", pool: "ygbrpk".repeat(24) }).odds;
    expect(successes.mean).toBeCloseTo(5, 10);
    expect(() => exact("g".repeat(25))).toThrow(/25 ability dice.*24/);
  });
});

describe("building a pool", () => {
  test.each([
    ["p", { upgradeDifficulty: 1 }, "r"],
    ["p", { upgradeDifficulty: 2 }, "rp"],
    ["p", { upgradeDifficulty: 3 }, "rr"],
    ["p", { upgradeDifficulty: 4 }, "rrp"],
    ["pp", { downgradeDifficulty: 3 }, "pp"],
    ["r", { upgradeDifficulty: 1, downgradeDifficulty: 1 }, "pp"],
    ["ggp", { storyPoint: true, gmStoryPoint: true }, "ygr"],
    ["yy", { downgradeAbility: 1, boost: 1, setback: 2 }, "ygbkk"],
    ["y", { upgradeAbility: 1, adjustments: ["ability:1:Augment"] }, "yy"],
    ["yg", { adjustments: ["ability:-1:Curse"] }, "y"],
    ["yg", { upgradeAbility: 1, adjustments: ["ability:-1:Curse"] }, "y"],
    ["gk", { adjustments: ["setback:-3:talent"] }, "g"],
  ])("%s with %j is %s", (pool, more, expected) => expect(roll(pool, "-", more).pool).toEqual(parsePool(expected)));

  test("refuses a letter that is no die", () => expect(() => roll("gx", "-")).toThrow(/"x".*y proficiency/));
});

describe("typed symbols", () => {
  test.each(["tsafh", "H F A S T", "t,s,a,f,h", "t,sa,fh"])("reads %s", (typed) => {
    expect(roll("ygp", typed)).toMatchObject({ success: true, successes: 1, advantage: 0, triumph: 1 });
  });

  test("a canceled triumph or despair stays", () => {
    expect(roll("yr", "td")).toMatchObject({ success: false, successes: 0, triumph: 1, despair: 1 });
  });

  test.each([
    ["ggp", "t", /1 triumph/],
    ["ggp", "d", /1 despair/],
    ["gb", "ssss", /4 successes\. The most is 3/],
    ["g", "ssa", /1 advantage beside 2 successes/],
    ["y", "ts", /1 success beside 1 triumph/],
    ["k", "fh", /1 threat beside 1 failure/],
    ["g", "x", /"x" is not a symbol/],
  ])("%s cannot show %s", (pool, typed, message) => expect(() => roll(pool, typed)).toThrow(message));

  test.each([
    ["ygb", "sat"],
    ["rpk", "fhd"],
  ])("%s takes exactly the bags that some throw shows", (pool, letters) => {
    const sorted = (bag) => [...bag.replaceAll("-", "")].sort().join("");
    const throws = diceIn(parsePool(pool)).reduce(
      (bags, die) => bags.flatMap((bag) => die.faces.map(({ label }) => bag + label)),
      [""],
    );
    const counts = [0, 1, 2, 3, 4, 5, 6, 7];
    const bags = [...letters].reduce(
      (sofar, letter) => sofar.flatMap((bag) => counts.map((times) => bag + letter.repeat(times))),
      [""],
    );
    const taken = bags.filter((bag) => {
      try {
        return roll(pool, bag || "-");
      } catch {
        return false;
      }
    });
    expect(new Set(taken.map(sorted))).toEqual(new Set(throws.map(sorted)));
  });
});
