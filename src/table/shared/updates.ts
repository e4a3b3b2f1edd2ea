// What a seat is sent of its view: all of it at first, and from then on what has changed, as a JSON Patch (RFC 6902).
import { own } from "../../campaign/events.js";
import { isEqual } from "../../campaign/json.js";
import { once } from "../../engine/basics/index.js";
import { isRecord } from "../../engine/fields/index.js";
import type { Patch, TableView, Update } from "./protocol.js";

export const recentEntries = 12;

export function addedSince(before: TableView | undefined, log: TableView["log"]): TableView["log"] {
  return log.slice(log.findIndex(({ id }) => id === before?.log.at(-1)?.id) + 1);
}

/** A list that has only lost from its start and gained at its end, as the log does, is not sent again. */
function listPatch(path: string, before: readonly unknown[], after: readonly unknown[]): Patch {
  const dropped = before.findIndex((item) => isEqual(item, after[0]));
  const kept = before.length - dropped;
  if (dropped < 0 || !isEqual(before.slice(dropped), after.slice(0, kept)))
    return [{ op: "replace", path, value: after }];
  return [
    ...before.slice(0, dropped).map(() => ({ op: "remove" as const, path: `${path}/0` })),
    ...after.slice(kept).map((value) => ({ op: "add" as const, path: `${path}/-`, value })),
  ];
}

/** It follows from the two values alone, so it tells a seat no more than its views do. */
function patchAt(path: string, before: unknown, after: unknown): Patch {
  if (isEqual(before, after)) return [];
  if (after === undefined) return [{ op: "remove", path }];
  if (Array.isArray(before) && Array.isArray(after)) return listPatch(path, before, after);
  if (!isRecord(before) || !isRecord(after))
    return [{ op: before === undefined ? "add" : "replace", path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [from, to] = [own(before, key), own(after, key)];
    return from === to ? [] : patchAt(`${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`, from, to);
  });
}

/** A table's players share their states, so each step between two is worked out once. */
const statePatch = once((before: object) => once((after: object) => patchAt("/state", before, after)));

export function patchBetween({ state: from, ...before }: TableView, { state: to, ...after }: TableView): Patch {
  return [...statePatch(from)(to), ...patchAt("", before, after)];
}

/** An `Update` as JSON, or nothing where the viewer has nothing new to learn. Without `before`, it is the whole view. */
export function updateText(before: TableView | undefined, after: TableView): string | undefined {
  if (!before) return JSON.stringify(after);
  const patch = patchBetween(before, after);
  return patch.length > 0 ? JSON.stringify(patch) : undefined;
}

type Holder = Record<string, unknown>;

/** Rules go through characters and effects in the order of their ids, so a phone's state must keep that order. */
function putKeysInOrder(holder: Holder): void {
  for (const key of Object.keys(holder).sort()) {
    const value = holder[key];
    delete holder[key];
    holder[key] = value;
  }
}

/** The view after an update. `before` is left as it is, and shares with the new view whatever has not changed. */
export function withUpdate(before: TableView | undefined, update: Update): TableView {
  if ("state" in update) return update;
  const [copies, grown] = [new Set<unknown>(), new Set<Holder>()];
  function changeable(part: unknown): Holder {
    const copy = copies.has(part) ? part : Array.isArray(part) ? [...part] : { ...(part as Holder) };
    copies.add(copy);
    return copy as Holder;
  }
  const view = changeable(before);
  for (const { op, path, value } of update) {
    const [, ...keys] = path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = keys.pop() as string;
    const holder = keys.reduce((outer, key) => (outer[key] = changeable(own(outer, key))), view);
    if (Array.isArray(holder)) op === "add" ? holder.push(value) : holder.shift();
    else if (op === "remove") delete holder[last];
    else holder[last] = value;
    if (op === "add" && !Array.isArray(holder)) grown.add(holder);
  }
  grown.forEach(putKeysInOrder);
  return view as never;
}
