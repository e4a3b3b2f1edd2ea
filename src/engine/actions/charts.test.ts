import { expect, test } from "vitest";
import { roughly } from "./charts.js";

test.each([
  [0, "0%"],
  [0.004, "<1%"],
  [11 / 32, "34%"],
  [0.996, ">99%"],
  [1 - 1e-16, "100%"],
  [1, "100%"],
])("a chance of %d is roughly %s", (chance, shown) => {
  expect(roughly(chance)).toBe(shown);
});
