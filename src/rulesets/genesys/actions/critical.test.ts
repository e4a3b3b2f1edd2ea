import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { genesys } from "../index.js";

const { cast, odds } = createLeyline([genesys]);
const injure = (more, dice) => cast("genesys", { action: "critical", ...more }, { dice }).result;

test.each([
  [5, {}, "minor-nick", "easy"],
  [40, {}, "stinger", "easy"],
  [41, {}, "bowled-over", "average"],
  [80, { targetCriticals: 1 }, "compromised", "average"],
  [71, { vicious: 2 }, "at-the-brink", "hard"],
  [95, { purchases: 4 }, "knocked-senseless", "hard"],
  [100, { vicious: 4 }, "bleeding-out", "daunting"],
  [100, { vicious: 5 }, "the-end-is-nigh", "daunting"],
  [91, { vicious: 6 }, "dead", "dead"],
  [5, { adjustments: ["critical:-10:Durable"] }, "minor-nick", "easy"],
])("a roll of %i with %j is %s", (critical, more, id, severity) => {
  expect(injure(more, { critical })).toMatchObject({ id, severity });
});

test.each([
  [1, 3, "brawn", "healed"],
  [1, 6, "agility", "healed"],
  [3, 7, "intellect", "forever"],
  [3, 10, "willpower", "forever"],
])("100 with Vicious %i and a d10 of %i lowers %s", (vicious, injury, characteristic, until) => {
  expect(injure({ vicious }, { critical: 100, injury }).consequences).toMatchObject([
    { grants: [{ characteristic, amount: -1, limit: 1 }], duration: { until } },
  ]);
});

test("the odds give each severity its share", () => {
  expect(odds("genesys", { action: "critical" }).odds.severity.distribution).toEqual({
    easy: 0.4,
    average: 0.5,
    hard: 0.1,
  });
});
