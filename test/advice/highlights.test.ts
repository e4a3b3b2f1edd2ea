import { expect, test } from "vitest";
import { highlightsOf } from "../../src/api/advice.js";
import { roughCount } from "../../src/api/engine.js";
import { advise } from "../../src/index.js";

test("hundreds of Genesys Attacks come down to five, each with a reason of its own", () => {
  const attack = { spell: "attack", skill: "arcana", characteristic: 4, ranks: 3, knowledge: 2, targetSoak: 4 };
  const advice = advise("genesys", attack);
  const highlights = highlightsOf(advice);
  expect(advice.legal).toBeGreaterThan(400);
  expect(new Set(highlights.map(({ option }) => option.label)).size).toBe(5);
  expect(new Set(highlights.map(({ reason }) => reason)).size).toBe(5);
  expect(highlights[0].option.value).toBe(advice.options[0].value);
});

test("where the best option spends fate points, the best that spends none is offered too", () => {
  const highlights = highlightsOf(advise("fate", { sorcery: 3, difficulty: 5, fatePoints: 2 }));
  expect(highlights.slice(0, 2).map(({ option, reason }) => [option.label, reason])).toEqual([
    ["Up to 2 invokes", "Best for success at no cost"],
    ["No invokes", "Best with nothing spent"],
  ]);
});

test("a mean count is given to two digits", () => {
  expect([2.24, 7, 12.6, 334.22, 5000, Infinity].map(roughCount)).toEqual([
    "2.2",
    "7",
    "13",
    "330",
    "over 1,000",
    "never",
  ]);
});
