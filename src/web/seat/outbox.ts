import type { Order } from "../../api/table.js";
import { draftKeys, readDraft } from "../storage.js";
import { draftsName } from "./seats.js";

/** An order that the table has not confirmed. It is kept on this device, so that it outlives a reload. */
export interface Queued {
  readonly key: string;
  readonly order: Order;
  readonly time: number;
}

/** After this long, play has moved on, and an order is not sent again without asking. */
const freshMilliseconds = 30 * 60_000;

export function outboxKey(table: string, id = ""): string {
  return `${draftsName(table)}/outbox/${id}`;
}

/** Oldest first. */
export function outboxOf(table: string): Queued[] {
  return draftKeys(outboxKey(table))
    .flatMap((key) => readDraft<Queued>(key) ?? [])
    .sort((one, other) => one.time - other.time);
}

export function isFresh({ time }: Queued): boolean {
  return Date.now() - time < freshMilliseconds;
}
