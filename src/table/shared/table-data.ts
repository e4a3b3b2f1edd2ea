import type { Command } from "../../campaign/commands.js";
import { freeName } from "../../campaign/ids.js";
import { findNamed, LeylineError, reject } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import { type FallenDice, type KeptDice, momentOf } from "../fallen.js";
import type { Usage } from "./allowance.js";
import type { PendingCast } from "./casts.js";
import type { OrderOf, Seat } from "./protocol.js";

/** What a table keeps beside its campaign's log, as plain JSON. */
export interface TableData {
  readonly format: 1;
  /** The length of the log when the table was opened. The players were told nothing before that. */
  readonly since: number;
  /** Set until the first guest joins. Meanwhile what the GM adds starts hidden, and the players are told nothing. */
  readonly preparing?: true;
  readonly seats: readonly Seat[];
  /** What each player has added, by seat. */
  readonly usage?: Readonly<Record<string, Usage>>;
  readonly casts: readonly PendingCast[];
  readonly kept: Readonly<Record<string, KeptDice>>;
  /** The latest casts that were dropped, so that a late retry does not start one again. */
  readonly canceled: readonly string[];
}

const mostSeats = 30;
const mostCanceled = 50;

export function newTableData(since: number, gm: Pick<Seat, "id" | "name">): TableData {
  return { format: 1, since, seats: [{ ...gm, role: "gm", asked: false }], casts: [], kept: {}, canceled: [] };
}

/** A second Sam becomes "Sam 2", so that the two can be told apart. */
function namedApart(seat: Seat, seats: readonly Seat[]): Seat {
  const others = seats.filter(({ id }) => id !== seat.id);
  return { ...seat, name: freeName(seat.name, others) };
}

/** A stored table may have namesakes. */
export function withNamesApart(data: TableData): TableData {
  const seats: Seat[] = [];
  for (const seat of data.seats) seats.push(namedApart(seat, seats));
  return { ...data, seats };
}

export function withSeat(data: TableData, seat: Seat): TableData {
  if (data.seats.length >= mostSeats) {
    throw new LeylineError(
      "forbidden",
      `This table has ${mostSeats} people, which is the limit. Ask the GM to remove someone.`,
    );
  }
  return { ...data, seats: [...data.seats, namedApart(seat, data.seats)] };
}

function guestSeat({ seats }: TableData, id: string): Seat {
  const seat = findNamed("seat", seats, id);
  return seat.role === "gm" ? reject("A table cannot do without its GM.") : seat;
}

export function withSeatEdited(data: TableData, order: OrderOf<"edit-seat">): TableData {
  const seat = order.role ? guestSeat(data, order.seat) : findNamed("seat", data.seats, order.seat);
  const { name = seat.name, role = seat.role, asked = seat.asked } = order;
  const edited = namedApart({ id: seat.id, name, role, asked }, data.seats);
  return { ...data, seats: data.seats.map((one) => (one === seat ? edited : one)) };
}

export function withoutSeat(data: TableData, id: string): TableData {
  const gone = data.seats.some((seat) => seat.id === id) ? guestSeat(data, id) : undefined;
  const { [id]: _, ...usage } = data.usage ?? {};
  return { ...data, usage, seats: data.seats.filter((seat) => seat !== gone) };
}

export function diceKey({ action = "spell", as = "" }: Command): string {
  return `${action}/${as}`;
}

export function rollerOf(key: string): string {
  return key.slice(key.indexOf("/") + 1);
}

/** The kept dice that are still good. */
export function keptNow({ kept }: TableData, { clock }: CampaignState): TableData["kept"] {
  return Object.fromEntries(Object.entries(kept).filter(([, { moment }]) => moment === momentOf(clock)));
}

/** Keeps dice for the next try at the same action by the same character, or with none forgets them. */
export function withKept(data: TableData, state: CampaignState, key: string, fallen: FallenDice = {}): TableData {
  const { [key]: _, ...others } = keptNow(data, state);
  const fresh = Object.keys(fallen).length > 0 && { [key]: { moment: momentOf(state.clock), fallen } };
  return { ...data, kept: { ...others, ...fresh } };
}

/** Someone new may take the id of a character who has left, and must not inherit their dice. */
export function withoutStrayDice(data: TableData, { characters }: CampaignState): TableData {
  const kept = Object.entries(data.kept).filter(([key]) => !rollerOf(key) || Object.hasOwn(characters, rollerOf(key)));
  return { ...data, kept: Object.fromEntries(kept) };
}

export function withCanceled(data: TableData, state: CampaignState, { id, command, fallen }: PendingCast): TableData {
  return {
    ...withKept(data, state, diceKey(command), fallen),
    casts: data.casts.filter((cast) => cast.id !== id),
    canceled: [...data.canceled, id].slice(-mostCanceled),
  };
}
