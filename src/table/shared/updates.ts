import { once } from "../../engine/basics/index.js";
import type { TableView, Update } from "./protocol.js";

/** A table's viewers share the same state objects, so each is written out once. */
const written = once((part: object): string => JSON.stringify(part));

function jsonOf(part: unknown): string {
  return typeof part === "object" && part !== null ? written(part) : JSON.stringify(part);
}

export function addedSince(before: TableView | undefined, log: TableView["log"]): TableView["log"] {
  return log.slice(log.findIndex(({ id }) => id === before?.log.at(-1)?.id) + 1);
}

/** An `Update` as JSON, or nothing where the viewer has nothing new to learn. Without `before`, it is the whole view. */
export function updateText(before: TableView | undefined, { log, ...after }: TableView): string | undefined {
  const parts = Object.entries(after)
    .filter(([key, part]) => !before || jsonOf(before[key as keyof TableView]) !== jsonOf(part))
    .map(([key, part]) => `"${key}":${jsonOf(part)}`);
  const fresh = addedSince(before, log);
  if (!before || fresh.length > 0)
    parts.push(`"${fresh.length === log.length ? "log" : "added"}":[${fresh.map(jsonOf).join()}]`);
  return parts.length > 0 ? `{${parts.join()}}` : undefined;
}

export const recentEntries = 12;

export function withUpdate(before: TableView | undefined, { added = [], ...changed }: Update): TableView {
  const view = { ...before, ...changed } as TableView;
  return added.length > 0 ? { ...view, log: [...view.log, ...added].slice(-recentEntries) } : view;
}
