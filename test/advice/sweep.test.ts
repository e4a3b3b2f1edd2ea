import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { unlessRefused } from "../../src/engine/basics/errors.js";
import { odds, sweep, sweepCsv, sweepSteps } from "../../src/index.js";

const manabolt = { spell: "manabolt", skill: 14, force: 4, magic: 6, will: 14, targetWill: 16, targetHt: 12 };
const attack = { spell: "attack", skill: "arcana", characteristic: 4, ranks: 2, knowledge: 2, targetSoak: 6 };

test("each cell is the odds of its own input, or their refusal", () => {
  const start = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(start, start, fc.constantFrom("success", "damage", "drain"), (force, skill, measure) => {
      const input = { ...manabolt, learnedForce: force + 2 };
      const vary = [`force=${force}..${force + 3}`, `skill=${skill},${skill + 4}`];
      const { rows, columns, cells } = sweep("gurps", { ...input, vary, measure });
      const figures = rows.values.map((force) =>
        columns.values.map((skill) => unlessRefused(() => odds("gurps", { ...input, force, skill }).odds[measure])),
      );
      expect(cells.map((row) => row.map(({ value }) => value))).toEqual(
        figures.map((row) => row.map((one) => one?.mean ?? one)),
      );
      expect(cells[3][0].refused).toMatch(/known at/);
    }),
    { seed: 6, numRuns: 20 },
  );
});

test("it says where more Force stops helping, and which Forces are dominated", () => {
  const input = { spell: "power-bolt", skill: 14, magic: 6, will: 14, vary: ["force=1..6"], measure: "success" };
  // Skill 14 with Force 3 misses on 17 and 18 alone. Forces 2 and 3 have the same drain.
  expect(sweep("gurps", input).findings).toMatchObject([
    { kind: "plateau", at: [3], text: "More Force stops helping at 3." },
    { kind: "dominated", values: [2, 4, 5, 6] },
  ]);
});

test("it says how far a switch moves the odds, whether or not the input has it on", () => {
  const [off, on] = [[], ["rule-of-sixteen"]].map((switches) => odds("gurps", { ...manabolt, switches }).odds.success);
  const { cells, findings } = sweep("gurps", {
    ...manabolt,
    switches: ["Rule of Sixteen"],
    vary: ["rule-of-sixteen"],
    measure: "success",
  });
  expect(cells.flat().map(({ value }) => value)).toEqual([off, on]);
  expect(findings).toMatchObject([
    { kind: "shift", most: on - off, text: expect.stringContaining("lowers Success by") },
  ]);
});

test("effects are added to those given, and values with commas are parted by bars", () => {
  const { cells } = sweep("genesys", {
    ...attack,
    effects: ["fire"],
    vary: ["effect=none,empowered+ice"],
    measure: "wounds",
  });
  const lists = [["fire"], ["fire", "empowered", "ice"]];
  expect(cells.flat().map(({ value }) => value)).toEqual(
    lists.map((effects) => odds("genesys", { ...attack, effects }).odds.wounds.mean),
  );
  expect(sweep("cortex", { magic: "d8", vary: ["pool=d8,d6,d6|3d8"] }).rows.values).toEqual(["d8,d6,d6", "3d8"]);
});

test("it can be run a cell at a time", () => {
  const progress = [...sweepSteps("gurps", { ...manabolt, vary: ["force=1..3"] })];
  expect(progress).toEqual([1, 2, 3].map((done) => ({ done, total: 3 })));
});

test("CSV keeps numbers as numbers, and text as text", () => {
  const light = { ...manabolt, spell: undefined, type: "mana", drainCode: "(F/2)M", measure: "success" };
  const result = sweep("gurps", { ...light, vary: ["spell-name==1+1|Glow, dim", "modifier=-2..-1"] });
  const { data } = Papa.parse(sweepCsv(result), { header: true, dynamicTyping: true, skipEmptyLines: true });
  expect(data).toHaveLength(4);
  expect(data[0]).toMatchObject({ "spell-name": "'=1+1", modifier: -2, success: result.cells[0][0].value });
  expect(data[3]["spell-name"]).toBe("Glow, dim");
});

test.each([
  [["force=1..50", "modifier=0..50"], /2550 cells. The limit is 2500/],
  [["skill=49..51"], /51 is not allowed/],
  [["force=1..999999999"], /over 2500 values/],
  [["forse=1..3"], /forse.*force/],
  [["force"], /Give the values for force/],
  [["force=1..3", "force=4..6"], /varied twice/],
  [["spell=manabolt,manablot"], /manablot/],
  [[], /needed/],
])("%j is refused", (vary, message) => {
  expect(() => sweep("gurps", { ...manabolt, vary })).toThrow(message);
});
