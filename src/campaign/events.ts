import { z } from "zod";
import type { CampaignState, Character, PreparedScene } from "../engine/campaigns/index.js";
import { isRecord } from "../engine/fields/index.js";
import type { Pack } from "../engine/packs/packs.js";
import { isEqual } from "./json.js";
import { setPack } from "./packs.js";
import { putScene } from "./scenes.js";

const eventTypes = [
  "character",
  "identity",
  "sheet",
  "status",
  "favorites",
  "effect",
  "scene",
  "clock",
  "switches",
  "pack",
  "prepared",
] as const;

/** A settled fact: one thing went `from` one value `to` another. No `from` means it is new, and no `to` that it is gone. */
export interface CampaignEvent {
  readonly type: (typeof eventTypes)[number];
  /** The character, effect, pack or prepared scene. */
  readonly id?: string;
  /** Which entry of a character's part, the scene or the clock. */
  readonly key?: string;
  readonly from?: unknown;
  readonly to?: unknown;
}

const safeKey = z.string().refine((key) => key !== "__proto__");

export const eventSchema: z.ZodType<CampaignEvent> = z
  .strictObject({
    type: z.enum(eventTypes),
    id: safeKey.optional(),
    key: safeKey.optional(),
    from: z.unknown().optional(),
    to: z.unknown().optional(),
  })
  .refine(({ from, to }) => from !== undefined || to !== undefined, "It changes nothing.");

type Entries = Record<string, unknown>;

export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function withKeysInOrder<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))) as T;
}

/** JSON with its keys in order, so that equal data gives equal text. */
export function orderedJson(data: unknown): string {
  return JSON.stringify(data, (_, value) => (isRecord(value) ? withKeysInOrder(value) : value));
}

export function orderedCopy<T>(data: T): T {
  return JSON.parse(orderedJson(data));
}

/** As `orderedCopy`, but each part that is the same as in `like`, which is in order, is that very part and no copy. */
export function orderedLike<T>(like: unknown, data: T): T {
  if (data === like || data === undefined) return data;
  if (!isRecord(like) || !isRecord(data)) return isEqual(like, data) ? (like as T) : orderedCopy(data);
  const changed: [string, unknown][] = [];
  for (const key in data) {
    const [was, value] = [own(like, key), data[key]];
    const part = was === value ? was : orderedLike(was, value);
    if (part !== was) changed.push([key, part]);
  }
  for (const key in like) if (!Object.hasOwn(data, key)) changed.push([key, undefined]);
  if (changed.length === 0) return like as T;
  const entries = [...new Map([...Object.entries(like), ...changed])].filter(([, part]) => part !== undefined);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))) as T;
}

export function emptyState(ruleset: string): CampaignState {
  const clock = { session: 1, scene: 1, round: 0, turn: null, order: [], acted: [], seconds: 0 };
  return orderedCopy({ ruleset, switches: [], clock, scene: {}, characters: {}, effects: {} });
}

function differences(before: object, after: object): { key: string; from?: unknown; to?: unknown }[] {
  if (before === after) return [];
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [from, to] = [own(before as Entries, key), own(after as Entries, key)];
    if (isEqual(from, to)) return [];
    return [{ key, ...(from !== undefined && { from }), ...(to !== undefined && { to }) }];
  });
}

function characterEvents(before: Character, after: Character): CampaignEvent[] {
  const identity = ({ name, condition, side, player, shown }: Character): object => ({
    name,
    condition,
    side,
    player,
    shown,
  });
  const { id } = after;
  return [
    ...differences(identity(before), identity(after)).map((change) => ({ type: "identity" as const, id, ...change })),
    ...(["sheet", "status", "favorites"] as const).flatMap((type) =>
      differences(before[type], after[type]).map((change) => ({ type, id, ...change })),
    ),
  ];
}

/** The events that turn one ordered state into another. */
export function eventsBetween(before: CampaignState, after: CampaignState): CampaignEvent[] {
  return [
    ...differences(before.characters, after.characters).flatMap(({ key: id, ...change }): CampaignEvent[] =>
      change.from && change.to
        ? characterEvents(change.from as Character, change.to as Character)
        : [{ type: "character", id, ...change }],
    ),
    ...differences(before.effects, after.effects).map(({ key: id, ...change }) => ({
      type: "effect" as const,
      id,
      ...change,
    })),
    ...(before.packs === after.packs ? [] : differences(before.packs ?? {}, after.packs ?? {})).map(
      ({ key: id, ...change }) => ({ type: "pack" as const, id, ...change }),
    ),
    ...(before.scenes === after.scenes ? [] : differences(before.scenes ?? {}, after.scenes ?? {})).map(
      ({ key: id, ...change }) => ({ type: "prepared" as const, id, ...change }),
    ),
    ...(["scene", "clock"] as const).flatMap((type) =>
      differences(before[type], after[type]).map((change) => ({ type, ...change })),
    ),
    ...differences({ on: before.switches }, { on: after.switches }).map(({ from, to }) => ({
      type: "switches" as const,
      from,
      to,
    })),
  ];
}

export function reversed(events: readonly CampaignEvent[]): CampaignEvent[] {
  return events
    .map(({ from, to, ...place }) => ({
      ...place,
      ...(to !== undefined && { from: to }),
      ...(from !== undefined && { to: from }),
    }))
    .reverse();
}

function placeOf(state: CampaignState, { type, id = "", key = "" }: CampaignEvent): [object | undefined, string] {
  if (type === "character") return [state.characters, id];
  if (type === "effect") return [state.effects, id];
  if (type === "pack") return [state.packs ?? {}, id];
  if (type === "prepared") return [state.scenes ?? {}, id];
  if (type === "switches") return [state, "switches"];
  if (type === "scene" || type === "clock") return [state[type], key];
  const character = own(state.characters, id);
  return [type === "identity" ? character : character?.[type], key];
}

/**
 * Keeps the books, in place, and runs no rule. Returns the first event whose `from` is not what the state holds, which
 * only a damaged log has.
 */
export function applyEvents(state: CampaignState, events: readonly CampaignEvent[]): CampaignEvent | undefined {
  for (const event of events) {
    const [holder, key] = placeOf(state, event) as [Entries | undefined, string];
    if (!holder || !isEqual(own(holder, key), event.from)) return event;
    if (event.type === "pack") setPack(state, key, event.to === undefined ? undefined : orderedCopy(event.to as Pack));
    else if (event.type === "prepared")
      putScene(state, key, event.to === undefined ? undefined : orderedCopy(event.to as PreparedScene));
    else if (event.to === undefined) delete holder[key];
    else holder[key] = orderedCopy(event.to);
  }
  return undefined;
}
