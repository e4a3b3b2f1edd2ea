import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { cortex } from "../index.js";

const { cast } = createLeyline([cortex]);

const conjure = (input, pool, assign = []) =>
  cast("cortex", { action: "conjure", magic: "d8", difficulty: 7, ...input }, { dice: { pool }, choices: { assign } })
    .result;

test.each([
  ["d4", 1],
  ["d6", 2],
  ["d8", 3],
  ["d10", 4],
  ["d12", 5],
])("a %s for Services gives %i", (die, services) => {
  const { spirit } = conjure({ pool: `2d4,d8,${die}` }, "4,4,2,2", `effect=d8,services=${die}`);
  expect(spirit).toEqual({ force: "d8", pool: "3d8", services });
});

test.each([
  ["a lone spare die goes to Services", "2d4,d8", "4,4,2", "d4", 3, "d4"],
  ["two spare dice leave none for Drain", "2d4,d8,d6", "4,4,2,2", "d8", 2, "d8"],
  ["three fill every slot", "2d4,d8,d6,d10", "4,4,2,2,2", "d8", 2, "none"],
  ["no spare die means no services", "2d4", "4,4", "d4", 0, "d4"],
  ["heroic steps raise the Force alone", "3d6", "6,6,6", "d6", 2, "d4"],
])("%s", (_, pool, faces, force, services, die) => {
  expect(conjure({ pool }, faces)).toMatchObject({ spirit: { force, services }, drain: { die } });
});

test("a plot point buys a d4 for Services", () => {
  expect(conjure({ pool: "2d4", plotPoints: 1 }, "4,4")).toMatchObject({ spirit: { services: 1 }, plotPoints: 1 });
});

test("Force stops at d12", () => {
  const result = conjure({ pool: "3d12" }, "12,12,2", "effect=d12");
  expect(result).toMatchObject({ effect: "d12+", spirit: { force: "d12" }, drain: { die: "d12", track: "trauma" } });
});

test("a failure brings no spirit, and still drains", () => {
  expect(conjure({ pool: "3d6" }, "3,4,1")).toMatchObject({ spirit: null, services: 0, drain: { die: "d4" } });
});
