import type { Command } from "../../campaign/commands.js";
import type { Undecided } from "../../campaign/decide.js";
import type { Entry } from "../../campaign/entry.js";
import { own } from "../../campaign/events.js";
import { PlayersReport } from "../../campaign/players-report.js";
import { playersRefusal } from "../../campaign/players-state.js";
import { expand, findCharacter } from "../../campaign/request.js";
import { type Answer, fillFaces } from "../../dice/index.js";
import { LeylineError, orRefusal, reject } from "../../engine/basics/index.js";
import { answerTo } from "../../engine/library/progress.js";
import { originOf, reversal } from "../commit.js";
import { earlierRoll, withRollsOf } from "../fallen.js";
import { entryAt } from "../head.js";
import {
  type Advanced,
  advance,
  answererOf,
  cutTo,
  mayCancel,
  type PendingCast,
  stepBack,
  type TableContext,
} from "./casts.js";
import type { LiveTable } from "./live-table.js";
import { tagOf } from "./newcomers.js";
import { forbid, playersCommand } from "./permissions.js";
import type { Order, OrderOf, Seat } from "./protocol.js";
import { settlePlay, settleReveal, settleShow } from "./settling.js";
import { diceKey, keptNow, withCanceled, withKept, withoutSeat, withSeatEdited } from "./table-data.js";
import { settleRetraction, toldReversal } from "./undoing.js";
import { castFor } from "./views.js";

const mostWaiting = { gm: 10, player: 1, spectator: 0 };
/** How far back a player's own last command may lie. */
const longestRetraction = 200;

/** What `work` gives, or else a refusal in words that this seat may read. */
function advanceFor(table: LiveTable, seat: Seat, cast: PendingCast, work: () => Advanced): Advanced {
  const advanced = orRefusal(work);
  if (!(advanced instanceof LeylineError)) return advanced;
  if (seat.role === "gm" || advanced.code === "forbidden") throw advanced;
  const seen = cast.sender.id === seat.id && playersRefusal(table.ruleset, table.known, cast.command, advanced);
  if (seen) throw seen;
  table.refused = { id: table.options.newId(), seat: seat.id, problem: advanced.message };
  return forbid("That cannot be done as things stand. The GM has been told why.");
}

function gmCommand({ ruleset, history: { state } }: LiveTable, sent: Command): Command {
  const { offer, given } = expand(ruleset, state, sent);
  const as = offer.move.as && given.as !== undefined ? findCharacter(state, String(given.as), "as").id : given.as;
  return { ...given, action: offer.id, as };
}

async function begin(table: LiveTable, seat: Seat, order: OrderOf<"begin">): Promise<void> {
  const { ruleset, context, data } = table;
  const { id, typed = false, blind = false } = order;
  if (data.casts.some((cast) => cast.id === id) || data.canceled.includes(id)) return;
  const command =
    seat.role === "gm"
      ? gmCommand(table, order.command)
      : playersCommand(
          ruleset,
          { state: context.state, known: table.known },
          seat,
          order.command,
          tagOf(seat, true, id),
        );
  const fallen = own(keptNow(data, context.state), diceKey(command))?.fallen ?? {};
  const cast: PendingCast = { id, sender: seat, command, typed, blind, answers: [], fallen, ask: "", given: [] };
  const advanced = advanceFor(table, seat, cast, () => advance(context, cast));
  const waiting = data.casts.filter(({ sender }) => sender.id === seat.id);
  if (advanced.step.status === "waiting" && waiting.length >= mostWaiting[seat.role]) {
    forbid("Finish or cancel what you have under way first.");
  }
  await table.carryOn(advanced, withKept(data, context.state, diceKey(command)));
}

function answerOf({ random }: TableContext, cast: PendingCast, step: Undecided, order: OrderOf<"answer">): Answer {
  const { pending, working } = step;
  const { text, faces } = order;
  const keep = pending.kind === "roll" ? earlierRoll(cast.fallen, pending.roll, () => working) : undefined;
  if (!faces?.some(Boolean))
    return answerTo(pending, text === undefined ? { auto: true, random, keep } : { answer: text });
  if (pending.kind !== "roll" || text !== undefined) reject("Give faces for a roll alone, and without text.", "faces");
  return answerTo(pending, { answer: fillFaces(pending.roll.pool, random, faces, keep) });
}

async function reply(table: LiveTable, seat: Seat, order: OrderOf<"answer" | "finish" | "back">): Promise<void> {
  const { context } = table;
  const { cast, step } = table.waiting.find((one) => one.cast.id === order.cast) ?? {};
  if (!cast || !step || step instanceof LeylineError || cast.ask !== order.ask) return;
  const answerer = answererOf(context, cast, step);
  if (seat.role !== "gm" && answerer.id !== seat.id) forbid("That is for somebody else to answer.");
  const answer = order.type === "answer" ? answerOf(context, cast, step, order) : undefined;
  if (seat.role !== "gm" && answer?.source === "typed")
    new PlayersReport(context.ruleset, context.state, step.facts).checkAnswer(step.pending, answer.text);
  const work = (): Advanced => {
    if (order.type === "finish") {
      const { everyone = answerer.id !== seat.id } = order;
      return advance(context, cast, everyone ? context.seats : [seat, answerer], order.ownDice ? seat : undefined);
    }
    if (!answer) return advance(context, cutTo(cast, stepBack(cast, seat) ?? forbid("There is no going back.")));
    return advance(context, {
      ...cast,
      answers: [...cast.answers, answer],
      given: [...cast.given, { seat: seat.id, after: cast.answers.length }],
    });
  };
  await table.carryOn(advanceFor(table, seat, cast, work));
}

async function cancel(table: LiveTable, seat: Seat, id: string): Promise<void> {
  const { context } = table;
  const { cast, step } = table.waiting.find((one) => one.cast.id === id) ?? {};
  if (!cast || !step) return;
  if (!mayCancel(cast, seat, step instanceof LeylineError)) forbid("Dice have fallen, so only the GM can cancel this.");
  await table.write(withCanceled(table.data, context.state, cast));
  for (const other of context.seats.filter((one) => one.id !== seat.id)) {
    for (const { title } of castFor(context, { cast, step }, other))
      table.canceled.set(other.id, { id, seat: cast.sender.id, title, by: seat.id });
  }
}

async function reverse(table: LiveTable, gm: Seat, id: string, action: "undo" | "redo"): Promise<Entry> {
  const { name, log, head } = table.history;
  const settled = await reversal(name, log, head, action);
  const target = await entryAt(name, log, settled.reverses as number);
  const told = table.options.alone ? settled : toldReversal(table.context, settled, await originOf(name, log, target));
  await table.record(gm, id, told);
  return target;
}

async function undo(table: LiveTable, seat: Seat, order: OrderOf<"undo">): Promise<void> {
  const { history } = table;
  if (seat.role !== "gm") {
    const entry = await history.log.find(order.entry);
    const later = await history.latest(longestRetraction, entry?.position ?? Infinity, history.head.last.position + 1);
    const within = later.length < longestRetraction ? entry : undefined;
    return table.record(seat, order.id, settleRetraction(table.context, seat, within, later));
  }
  if (order.entry !== table.undo) reject("That is no longer the latest command.");
  const undone = await reverse(table, seat, order.id, "undo");
  if (!order.keepDice) return;
  await table.write(withKept(table.data, history.state, diceKey(undone.command), withRollsOf({}, undone)));
}

/** Carries out an order that `checkOrder` has let through. */
export async function carryOut(table: LiveTable, seat: Seat, order: Order): Promise<void> {
  const { context, data, history } = table;
  switch (order.type) {
    case "begin":
      return begin(table, seat, order);
    case "answer":
    case "finish":
    case "back":
      return reply(table, seat, order);
    case "cancel":
      return cancel(table, seat, order.cast);
    case "discard-dice":
      return table.write(withKept(data, context.state, order.key));
    case "undo":
      return undo(table, seat, order);
    case "redo":
      await reverse(table, seat, order.id, "redo");
      // They may be the very dice that now count again.
      return table.write({ ...data, kept: {} });
    case "show":
      return table.record(seat, order.id, settleShow(context, order));
    case "play":
      return table.record(seat, order.id, settlePlay(context, seat, order));
    case "reveal": {
      const entry = (await history.log.find(order.entry)) ?? reject("The log has no such entry.");
      return table.record(seat, order.id, settleReveal(context, entry));
    }
    case "edit-seat":
      return table.write(withSeatEdited(data, order));
    case "remove-seat":
      return table.write(withoutSeat(data, order.seat));
  }
}
