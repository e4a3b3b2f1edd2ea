import { quote } from "../../dice/typed.js";
import { count } from "../facts/working.js";
import { reject } from "./errors.js";

export const minute = 60;
export const hour = 60 * minute;
export const day = 24 * hour;
export const week = 7 * day;
export const month = 30 * day;
export const year = 365 * day;

const longestSpan = 100 * year;

/** Largest first. Weeks and months are read but not written, since days say it more plainly. */
const units = [
  { name: "year", seconds: year, spelling: /^(y|yr|year)s?$/ },
  { seconds: month, spelling: /^(mo|month)s?$/ },
  { seconds: week, spelling: /^(w|wk|week)s?$/ },
  { name: "day", seconds: day, spelling: /^(d|days?)$/ },
  { name: "hour", seconds: hour, spelling: /^(h|hrs?|hours?)$/ },
  { name: "minute", seconds: minute, spelling: /^(m|mins?|minutes?)$/ },
  { name: "second", seconds: 1, spelling: /^(s|secs?|seconds?)$/ },
];

/** Reads a span of game time such as "8h", "1.5 hours" or "1 day, 2 hours" as whole seconds. */
export function parseDuration(typed: string): number {
  let seconds = 0;
  const rest = typed.toLowerCase().replace(/(\d+(?:\.\d+|,\d{1,2})?|\.\d+)\s*([a-z]+)\.?/g, (part, digits, name) => {
    const unit = units.find(({ spelling }) => spelling.test(name));
    seconds += unit ? Number(digits.replace(",", ".")) * unit.seconds : 0;
    return unit ? "" : part;
  });
  if (rest.replace(/\band\b|[\s,]/g, "") === "" && seconds >= 1 && seconds <= longestSpan) return Math.round(seconds);
  return reject(`${quote(typed)} is not allowed. Use a span from 1 second to 100 years, such as 10min, 8h or "1 day".`);
}

/** "1 hour 30 minutes". */
export function makeDuration(seconds: number): string {
  let left = seconds;
  const parts = units.flatMap((unit) => {
    const whole = Math.floor(left / unit.seconds);
    if (!unit.name || whole === 0) return [];
    left -= whole * unit.seconds;
    return [count(whole, unit.name)];
  });
  return parts.join(" ") || "no time";
}
