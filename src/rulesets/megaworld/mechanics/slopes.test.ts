import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { distances, durations } from "../content/scales.js";
import { thresholdOf } from "../dice/successes.js";
import { megaworld } from "../index.js";
import { slopeOf } from "./slopes.js";

const { cast } = createLeyline([megaworld]);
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
