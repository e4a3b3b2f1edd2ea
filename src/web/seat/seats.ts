import { discardDrafts, draftKeys, readDraft, writeDraft } from "../storage.js";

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
  return readDraft(seatKey(table));
}

export function savedSeats(): SavedSeat[] {
  return draftKeys(seatKey("")).flatMap((key) => readDraft<SavedSeat>(key) ?? []);
}

export function saveSeat(seat: SavedSeat): void {
  if (savedSeat(seat.table)?.token !== seat.token) writeDraft(`${draftsName(seat.table)}/sight`, undefined);
  writeDraft(seatKey(seat.table), seat);
}

export function forgetSeat(table: string): void {
  writeDraft(seatKey(table), undefined);
  discardDrafts(`${draftsName(table)}/`);
}
