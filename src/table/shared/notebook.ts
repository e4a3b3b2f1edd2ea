import type { Command } from "../../campaign/request.js";
import { LeylineError, reject } from "../../engine/errors.js";
import { findNamed } from "../../engine/names.js";
import type { CampaignState } from "../../engine/state.js";
import { type FallenDice, type KeptDice, momentOf } from "../fallen.js";
import type { Underway } from "./casts.js";
import type { OrderOf, Seat } from "./protocol.js";

/** What a shared table keeps beside its campaign's log, as plain JSON. */
export interface Notebook {
  readonly format: 1;
  /** The length of the log when the table was opened. The players were told nothing before that. */
  readonly since: number;
  readonly seats: readonly Seat[];
  readonly casts: readonly Underway[];
  readonly kept: Readonly<Record<string, KeptDice>>;
  /** The latest casts that were dropped, so that a late retry does not start one again. */
  readonly canceled: readonly string[];
}

const mostSeats = 30;
const mostCanceled = 50;

export function newNotebook(since: number, gm: Pick<Seat, "id" | "name">): Notebook {
  return { format: 1, since, seats: [{ ...gm, role: "gm", asked: false }], casts: [], kept: {}, canceled: [] };
}

export function withSeat(notebook: Notebook, seat: Seat): Notebook {
  if (notebook.seats.length >= mostSeats) {
    throw new LeylineError(
      "forbidden",
      `This table has ${mostSeats} people, which is the limit. Ask the GM to remove someone.`,
    );
  }
  return { ...notebook, seats: [...notebook.seats, seat] };
}

function guestSeat({ seats }: Notebook, id: string): Seat {
  const seat = findNamed("seat", seats, id);
  return seat.role === "gm" ? reject("A table cannot do without its GM.") : seat;
}

export function withSeatEdited(notebook: Notebook, order: OrderOf<"edit-seat">): Notebook {
  const seat = order.role ? guestSeat(notebook, order.seat) : findNamed("seat", notebook.seats, order.seat);
  const { name = seat.name, role = seat.role, asked = seat.asked } = order;
  return { ...notebook, seats: notebook.seats.map((one) => (one === seat ? { id: seat.id, name, role, asked } : one)) };
}

export function withoutSeat(notebook: Notebook, id: string): Notebook {
  const gone = notebook.seats.some((seat) => seat.id === id) ? guestSeat(notebook, id) : undefined;
  return { ...notebook, seats: notebook.seats.filter((seat) => seat !== gone) };
}

export function diceKey({ action = "spell", as = "" }: Command): string {
  return `${action}/${as}`;
}

/** The kept dice that are still good. */
export function keptNow({ kept }: Notebook, { clock }: CampaignState): Notebook["kept"] {
  return Object.fromEntries(Object.entries(kept).filter(([, { moment }]) => moment === momentOf(clock)));
}

/** Keeps dice for the next try at the same action by the same character, or with none forgets them. */
export function withKept(notebook: Notebook, state: CampaignState, key: string, fallen: FallenDice = {}): Notebook {
  const { [key]: _, ...others } = keptNow(notebook, state);
  const fresh = Object.keys(fallen).length > 0 && { [key]: { moment: momentOf(state.clock), fallen } };
  return { ...notebook, kept: { ...others, ...fresh } };
}

export function withCanceled(notebook: Notebook, state: CampaignState, { id, command, fallen }: Underway): Notebook {
  return {
    ...withKept(notebook, state, diceKey(command), fallen),
    casts: notebook.casts.filter((cast) => cast.id !== id),
    canceled: [...notebook.canceled, id].slice(-mostCanceled),
  };
}
