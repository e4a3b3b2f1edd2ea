import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { megaworld } from "../index.js";

const { cast } = createLeyline([megaworld]);

const stepOf = (field, typed) =>
  cast("megaworld", { quotient: 1, power: 1, skill: 1, [field]: typed }, { dice: { roll: 1 } }).result[field].step;

test.each([
  [
    "range",
    "touch|2 m|5 m|10 m|25 m|50 m|100 m|250 m|500 m|1 Km|2 Km|5 Km|10 Km|25 Km|50 Km|100 Km|Regional|Interstate|Intercontinental|Interplanetary|Intergalactic",
  ],
  [
    "duration",
    "instantanious|1 Turn|5 Turns|10 Turns|30 Turns|1 Minute|5 Minutes|10 Minutes|30 Minutes|1 Hour|6 Hours|12 Hours|1 Day|5 Days|10 Days|1 Month|6 Months|1 Year|5 Years|10 Years|Permanent",
  ],
])("the rows for %s add 0 to 20", (field, rows) => {
  expect(rows.split("|").map((row) => stepOf(field, row))).toEqual([...Array(21).keys()]);
});

test.each([
  ["0", 0],
  ["Point-blank", 1],
  ["2 m (point blank)", 1],
  ["50cm", 1],
  ["3 METRES", 2],
  ["5 m radius", 2],
  ["30 ft.", 3],
  ["0.025 km", 4],
  [".1km", 6],
  ["1,000 m", 9],
  ["1 000 m", 9],
  ["1,000.5 m", 10],
  ["1,5 km", 10],
  ["1 mile", 10],
  ["2.00000000000000000001 m", 2],
  ["100,000 meters", 15],
])("the area %s adds %i", (typed, step) => {
  expect(stepOf("area", typed)).toBe(step);
});

test.each([
  ["Instantaneous", 0],
  ["5 rounds", 2],
  ["7 turns", 3],
  ["30s", 4],
  ["31 turns", 5],
  ["60 turns", 5],
  ["10-minute", 7],
  ["1/6 h", 7],
  ["half an hour", 8],
  ["an hour", 9],
  ["1h30min", 10],
  ["0.1 h and 0.2 h and 0.2 h", 8],
  ["24 hrs", 12],
  ["1 week", 14],
  ["30 days", 15],
  ["31 days", 16],
  ["12 mo", 17],
  ["366 d", 18],
  ["11 years", 20],
])("the duration %s adds %i", (typed, step) => {
  expect(stepOf("duration", typed)).toBe(step);
});

test.each([
  ["range", "10", /has no unit/],
  ["range", "-5 m", /is negative/],
  ["range", "5 min", /unknown unit "min"/],
  ["range", "1.000,5 m", /unclear number/],
  ["range", "1/0 m", /unclear number/],
  ["range", "101 km", /beyond 100 km.*regional/],
  ["range", "50 m (point blank)", /cannot be read/],
  ["range", "far", /no distance "far". Choose from: touch, regional.*"10 m"/],
  ["range", "regonal", /Did you mean "regional"/],
  ["duration", "permanant", /Did you mean "permanent"/],
  ["duration", "5m", /minutes or months/],
  ["duration", "", /cannot be read/],
])("the %s %j is refused", (field, typed, message) => {
  expect(() => stepOf(field, typed)).toThrow(message);
});
