import { expect, test } from "vitest";
import { floats } from "./arithmetic.js";
import { roll } from "./chance.js";
import { copies, numberedDie, sumOf } from "./index.js";
import { distributionOf } from "./odds.js";

test("branches with more ways to fall than a float counts exactly still add up", () => {
  const dice = (count, sides) =>
    roll({ id: "roll", by: "gm", label: "Roll", pool: sumOf(copies(count, numberedDie(sides))) });
  const isEven = dice(1, 20).step((more) => dice(40 + more, 6).map((total) => total % 2 === 0));
  const { outcomes, total } = distributionOf(floats, isEven);
  expect(outcomes.map(([, weight]) => weight / total)).toEqual([expect.closeTo(0.5, 12), expect.closeTo(0.5, 12)]);
});
