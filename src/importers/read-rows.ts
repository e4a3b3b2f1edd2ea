import { kebabCase, spaced } from "../engine/basics/index.js";
import { capitalized, count } from "../engine/facts/index.js";
import { isRecord } from "../engine/fields/index.js";
import { listed } from "./notes.js";

/** One of a list: its name, with what was chosen for it. */
function itemText(item: unknown): string {
  if (!isRecord(item)) return String(item);
  const { name, extra, force, services } = item;
  const details = [extra, force && `Force ${force}`, services && count(Number(services), "service")].filter(Boolean);
  return details.length > 0 ? `${name} (${details.join(", ")})` : String(name);
}

function valueText(value: unknown): string {
  if (Array.isArray(value)) return listed(value.map(itemText));
  if (isRecord(value)) return listed(Object.entries(value).map(([name, level]) => `${name} ${level}`));
  return value === true ? "yes" : String(value || "");
}

/** What was read from a file, for a person: a row for each entry that holds something, without the fine print. */
export function readRows(read: object): [label: string, text: string][] {
  return Object.entries(read)
    .filter(([key]) => !key.endsWith("Details"))
    .map(([key, value]): [string, string] => [capitalized(spaced(kebabCase(key))), valueText(value)])
    .filter(([, text]) => text !== "");
}
