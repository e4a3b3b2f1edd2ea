import { expect, test } from "vitest";
import { inFull } from "./phrase.js";

test.each([
  ["Gangers", "Gangers' turn"],
  ["Voss", "Voss's turn"],
  ["Maelis", "Maelis's turn"],
  ["Cinder", "Cinder's turn"],
])("the possessive of %s", (name, words) => {
  expect(inFull([{ kind: "character", id: "one", name }, "'s turn"])).toBe(words);
});
