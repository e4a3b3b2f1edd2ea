import { expect, test } from "vitest";
import { playBareRoll, readBareRoll } from "../src/api/engine.js";
import { rulesets } from "../src/rulesets/index.js";

const read = (typed) => readBareRoll(rulesets, typed);

test.each([
  ["yygpp", "genesys", "yygpp"],
  ["2Y 1g, 2p", "genesys", "yygpp"],
  ["3d6 vs 12", "gurps", "3d6 against 12"],
  ["3d6 12", "gurps", "3d6 against 12"],
  ["3D6<=12", "gurps", "3d6 against 12"],
  ["3d against 12", "gurps", "3d6 against 12"],
  ["2d6 − 1", "gurps", "2d6−1"],
  ["d10 2d8", "cortex", "d10, 2d8"],
  ["d10+2d8 vs 11", "cortex", "d10, 2d8 against 11"],
  ["4dF+3", "fate", "4dF+3"],
  ["4df + 3 vs +2", "fate", "4dF+3 against Fair (+2)"],
  ["5d6! > 3", "megaworld", "5d6 over 3, with sixes rolled again"],
])("%s is a roll of %s", (typed, id, title) => expect(read(typed)).toMatchObject({ ruleset: { id }, title }));

test.each([
  ["", /not a roll that Leyline knows. Try yygpp \(Genesys\)/],
  ["d20+5", /not a roll/],
  ["3d6+2 vs 12", /not a roll/],
  ["3d6 vs 2", /must be 3 or more/],
  ["25g", /limit is 24/],
  ["999999d6", /Use 1 to 50/],
  ["17d8", /Use 1 to 16/],
  ["501d6! > 3", /Use 1 to 500/],
])("%j is refused", (typed, message) => expect(() => read(typed)).toThrow(message));

test.each([
  ["gp", [4, 1], "Success: 2 successes."],
  ["3d6 vs 12", [4, 5, 5], "Failure: 14, missed by 2."],
  ["3d6 vs 16", [1, 2, 3], "Critical success: 6, made by 10."],
  ["2d6+2", [3, 4], "Total 9."],
  ["d10 2d8 d6 vs 12", [5, 7, 1, 5], "Failure: best total 12, d10 effect, 1 hitch."],
  ["2d8", [1, 1], "Botch."],
  ["4dF+3 vs 2", [3, 3, 2, 2], "Success with style: Superb (+5), 3 shifts over."],
  ["2d6! > 3", [6, 3, 4], "A complete success, with 2 successes."],
])("%s with the faces %j", (typed, faces, outcome) => {
  expect(playBareRoll(read(typed), () => faces.shift() - 1).outcome).toBe(outcome);
});

test.each([
  ["gp", 11 / 32],
  ["3d6 vs 12", 160 / 216],
  ["2d4 vs 6", 3 / 16],
  ["3d4 vs 7", 10 / 64],
  ["2d6! > 3", 3 / 4],
])("the chance of success of %s", (typed, chance) => expect(read(typed).odds().success).toBeCloseTo(chance, 12));
