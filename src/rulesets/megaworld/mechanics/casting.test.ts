import { describe, expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { distances, durations } from "../content/scales.js";
import { thresholdOf } from "../dice/successes.js";
import { megaworld } from "../index.js";
import { slopeOf } from "./task-number.js";

const { cast, startCast } = createLeyline([megaworld]);

const play = (input, dice = {}, choices = {}) =>
  cast("megaworld", { power: 1, skill: 1, ...input }, { dice, choices, seed: 1 });
const fireball = { spell: "fireball", range: "10m", area: "2m" };

describe("the task number", () => {
  test.each([
    ["enchant-object", 2],
    ["enhance-attribute", 1],
    ["gate", 3],
    ["slow-time", 2],
    ["animate-object", 3],
    ["telepathy", 2],
    ["fireball", 3],
    ["flame-jet", 3],
    ["charge-object", 2],
    ["Dispell Spirit", 2],
  ])("of %s at a touch is %i", (spell, taskNumber) => {
    expect(play({ spell }).result.taskNumber).toBe(taskNumber);
  });

  test.each([
    [fireball, 12],
    [{ ...fireball, actions: 1 }, 48],
    [{ ...fireball, actions: 2, keepingUp: 2, wounds: 1 }, 27],
    [{ ...fireball, actions: 16 }, 3],
    [{ ...fireball, actions: 32, override: true }, 2],
    [{ ...fireball, reaction: true }, 12],
    [{ ...fireball, adjustments: ["task-number:-2:ley line"] }, 10],
    [{ ...fireball, switches: ["literal-formula"] }, 4],
    [{ ...fireball, duration: "5 turns", switches: ["literal-formula"] }, 10],
    [{ quotient: 3, actions: 8 }, 2],
    [{ quotient: 1, actions: 16, keepingUp: 1 }, 2],
    [{ quotient: 3, range: "intergalactic", area: "intergalactic", duration: "permanent" }, 180],
  ])("of %j is %i", (input, taskNumber) => {
    expect(play(input).result.taskNumber).toBe(taskNumber);
  });

  test.each([
    [{ quotient: 1, range: "50m" }, false],
    [{ quotient: 1, range: "100m" }, true],
    [{ quotient: 1, range: "100m", switches: ["steep-difficulty"] }, false],
  ])("%j says that more changes nothing: %s", (input, said) => {
    expect(play(input).working.some(({ text }) => text.includes("no longer changes anything"))).toBe(said);
  });

  test.each([
    [{ quotient: 4 }, /from 1 to 3/],
    [{}, /no listed spell is named/],
    [{ quotient: 1, actions: 3 }, /1, 2, 4, 8, 16/],
    [{ quotient: 1, actions: 32 }, /The most is 16/],
    [{ spell: "flame-jet", targets: 2 }, /reaches one target, not 2/],
    [{ spell: "gate", skill: 0 }, /at least 1 in Flow/],
    [{ quotient: 1, skill: 0 }, /skill 0 cannot cast/],
    [{ quotient: 1, adjustments: ["dice:-1:curse"] }, /makes 0 dice/],
  ])("%j is refused", (input, message) => {
    expect(() => play(input)).toThrow(message);
  });
});

describe("the dice", () => {
  const beatTwo = { quotient: 1, range: "25m", skill: 2 };
  const steep = { quotient: 1, switches: ["steep-difficulty"] };
  const resisted = { ...beatTwo, power: 3, targetPower: 2 };

  test.each([
    // The first two are the game's own examples.
    [{ ...beatTwo, power: 4 }, { roll: "6,3,2,1,5" }, 3, "critical"],
    [{ ...beatTwo, power: 6 }, { roll: "5,2,2,2,1,1" }, 1, "partial"],
    [{ ...fireball, power: 2 }, { roll: "5,5" }, 0, "failure"],
    [fireball, { roll: "6,6,5" }, 2, "complete"],
    [{ ...steep, range: "100m" }, { roll: "6,6,1" }, 2, "complete"],
    [{ ...steep, range: "250m" }, { roll: "6,6,1" }, 1, "partial"],
    [{ ...steep, range: "5km" }, { roll: "6,6,1" }, 1, "partial"],
    [{ ...steep, range: "10km" }, { roll: "6,6,1" }, 0, "failure"],
    [resisted, { roll: "3,4,5", resist: "5,4" }, 3, "critical"],
    [{ ...resisted, switches: ["resisted-spells"] }, { roll: "3,4,5", resist: "5,4" }, 2, "complete"],
    [{ ...resisted, targetSkill: 1, switches: ["resisted-spells"] }, { roll: "3,1,1", resist: "5,4" }, 0, "failure"],
  ])("%j with %j", (input, dice, successes, outcome) => {
    expect(play(input, dice).result).toMatchObject({ successes, outcome });
  });

  test("a six without its re-roll is refused", () => {
    expect(() => play(fireball, { roll: "6" })).toThrow(/one for each re-roll/);
  });
});

describe("five successes", () => {
  const five = (input, spend = []) => play({ power: 5, skill: 20, ...input }, { roll: "1,2,3,4,5" }, { spend }).result;
  const steps = { switches: ["extras-buy-steps"] };

  test.each([
    [fireball, [], { damage: 9, extras: 4, potency: 4 }],
    [{ ...fireball, ...steps }, ["area", "area"], { damage: 7, area: { meters: 10 }, taskNumber: 12 }],
    [{ quotient: 2, damaging: true }, ["target"], { damage: 8, extraTargets: 1 }],
    [{ spell: "telepathy" }, [], { potency: 4, extraTargets: 0 }],
    [{ spell: "telepathy", targets: 3 }, [], { potency: 2, extraTargets: 2 }],
    [{ spell: "telepathy", targets: 3 }, ["done"], { potency: 4, extraTargets: 0 }],
    [{ spell: "gate", duration: "1 min", ...steps }, ["duration"], { duration: { turns: 300 }, potency: 3 }],
    [{ spell: "enhance-attribute" }, [], { characterPoints: 5, attributePoints: 2 }],
    [{ spell: "animate-object", switches: ["costly-attributes"] }, [], { characterPoints: 5, attributePoints: 0 }],
    [{ spell: "charge-object" }, [], { charges: 5 }],
    [{ spell: "enchant-object", ready: true }, [], { prepared: true, readied: true }],
  ])("of %j, spent on %j", (input, spend, expected) => {
    expect(five(input, spend)).toMatchObject(expected);
  });

  test.each([
    [{ spell: "telepathy" }, "range", /need the switch extras-buy-steps/],
    [{ ...fireball, ...steps }, "target", /only range, area/],
    [{ quotient: 1, duration: "permanent", ...steps }, "duration", /last row/],
  ])("of %j cannot buy %s", (input, purchase, message) => {
    expect(() => five(input, [purchase])).toThrow(message);
  });
});

test("nothing is asked without an extra success", () => {
  const step = startCast("megaworld", { spell: "telepathy", power: 1, skill: 1 }, { dice: { roll: 5 } });
  expect(step.status).toBe("finished");
});

test("no target is offered beyond those aimed at", () => {
  const input = { spell: "telepathy", power: 2, skill: 2, targets: 1 };
  expect(startCast("megaworld", input, { dice: { roll: "5,5" } }).status).toBe("finished");
});

test("a failed spell deals nothing and cannot be held ready", () => {
  expect(play({ ...fireball, ready: true }, { roll: 1 }).result).toMatchObject({ damage: 0, readied: false });
});

describe("a ritual", () => {
  const ritual = (helpers, more = {}) => play({ action: "ritual", ...fireball, power: 4, helpers, ...more });

  test.each([
    [[], 4],
    [["5:1:0"], 9],
    [["5:0:3"], 9],
    [["5:0:3:Old Tallow"], 9],
    [["5:0:2", "5:0:2"], 8],
    [[...Array(6).fill("3:0:0"), "5:0:4", "2:2:0"], 17],
  ])("with %j rolls %i dice", (helpers, dice) => {
    expect(ritual(helpers).result.dice).toBe(dice);
  });

  test("takes 15 minutes, and cannot be hurried", () => {
    const { result, unused } = ritual([], { actions: 1 });
    expect(result).toMatchObject({ taskNumber: 12, castingTime: { minutes: 15 } });
    expect(unused).toEqual([{ kind: "input", name: "actions" }]);
  });

  test.each([
    [["5:1"], /POWER:SKILL:PRIME/],
    [["5:1:0:2"], /POWER:SKILL:PRIME/],
    [Array(100).fill("5:1:0"), /504 dice/],
    [Array(101).fill("1:1:0"), /The limit is 100/],
  ])("is refused with bad helpers: %#", (helpers, message) => {
    expect(() => ritual(helpers)).toThrow(message);
  });
});

const rows = { range: distances[1], area: distances[0], duration: durations[0] };
const jet = { rows, quotient: 3, actions: 4, literal: false };

test("a slope falls with each row, down to the one where only sixes succeed", () => {
  const { shares, plateau } = slopeOf(jet, -1, "range");
  expect(shares.slice(0, 5).map((share) => share * 6)).toEqual([6, 6, 4, 1, 1]);
  expect(plateau.name).toBe("10 m");
});

test("care puts the plateau off, and enough skill leaves none", () => {
  expect(slopeOf({ ...jet, actions: 8 }, -2, "range").plateau.name).toBe("100 m");
  expect(slopeOf({ ...jet, quotient: 1, actions: 16 }, -3, "range").plateau).toBeUndefined();
});

test("the working gives the caster and a target who resists each their own threshold", () => {
  const input = { spell: "flame-jet", range: "5m", power: 1, skill: 4, wounds: 1, targetPower: 1, targetSkill: 2 };
  const { working } = cast("megaworld", { ...input, switches: ["resisted-spells"] }, { dice: { roll: 5, resist: 1 } });
  const rolls = working.filter(({ kind }) => kind === "roll");
  expect(rolls.map((roll) => thresholdOf(roll, working))).toEqual([3, 4]);
});
