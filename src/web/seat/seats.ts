import type { Seat, TableView } from "../../api/table.js";
import { discardDrafts, draftKeys, readDraft, readLatest, writeDraft } from "../storage.js";
import { ask, Unwelcome } from "./api.js";

/** This device's place at a shared table. */
export interface SavedSeat {
  readonly table: string;
  readonly token: string;
  readonly name?: string;
}

// No campaign's name has an "@", so these never meet a local campaign's drafts.
const seatKey = (table: string): string => `@seat/${table}`;

export function draftsName(table: string): string {
  return `@${table}`;
}

export function savedSeat(table: string): SavedSeat | undefined {
  return readLatest(seatKey(table));
}

export function savedSeats(): SavedSeat[] {
  return draftKeys(seatKey("")).flatMap((key) => readDraft<SavedSeat>(key) ?? []);
}

/** False in a tab that still holds a seat which another tab has replaced. */
export function isSaved({ table, token }: SavedSeat): boolean {
  return savedSeat(table)?.token === token;
}

export function saveSeat(seat: SavedSeat): void {
  if (!isSaved(seat)) for (const part of ["sight", "outbox/"]) discardDrafts(`${draftsName(seat.table)}/${part}`);
  writeDraft(seatKey(seat.table), seat);
}

export function forgetSeat(seat: SavedSeat): void {
  if (!isSaved(seat)) return;
  writeDraft(seatKey(seat.table), undefined);
  discardDrafts(`${draftsName(seat.table)}/`);
}

/** Asks the server whose seat it is. */
export async function holderOf({ table, token }: SavedSeat): Promise<Seat> {
  return (await ask<TableView>(`tables/${encodeURIComponent(table)}/sight`, token)).you;
}

/** Who this device is at a table, if it has a seat there that is still good. */
export async function seatedAs(table: string): Promise<Seat | undefined> {
  const seat = savedSeat(table);
  try {
    return seat && (await holderOf(seat));
  } catch (error) {
    if (error instanceof Unwelcome) return undefined;
    throw error;
  }
}

export function nameOf({ role, name }: Seat): string {
  return role === "gm" ? "the GM" : name;
}

export function dateAndTime(time: number | string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
