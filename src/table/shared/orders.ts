import type { Command } from "../../campaign/commands.js";
import type { Undecided } from "../../campaign/decide.js";
import type { Entry } from "../../campaign/entry.js";
import { own } from "../../campaign/events.js";
import { Hearing, playersRefusal } from "../../campaign/redaction.js";
import { expand, findCharacter } from "../../campaign/request.js";
import { questionOf } from "../../dice/play.js";
import { LeylineError, orRefusal, reject } from "../../engine/basics/errors.js";
import { answerTo } from "../../engine/library/progress.js";
import { reversal } from "../commit.js";
import { withRollsOf } from "../fallen.js";
import { entryAt } from "../head.js";
import { type Advanced, advance, answererOf, cutTo, mayCancel, stepBack, type Underway } from "./casts.js";
import { tagOf } from "./newcomers.js";
import { diceKey, keptNow, withCanceled, withKept, withoutSeat, withSeatEdited } from "./notebook.js";
import { forbid, playersCommand } from "./permissions.js";
import type { Order, OrderOf, Seat } from "./protocol.js";
import type { Session } from "./session.js";
import { settlePlay, settleReveal, settleShow } from "./settling.js";
import { castFor } from "./sights.js";
import { settleRetraction, toldReversal } from "./undoing.js";

const mostWaiting = { gm: 10, player: 1, spectator: 0 };
/** How far back a player's own last command may lie. */
const longestRetraction = 200;

/** What `work` gives, or else a refusal in words that this seat may read. */
function advanceFor(session: Session, seat: Seat, cast: Underway, work: () => Advanced, asked?: Undecided): Advanced {
  const advanced = orRefusal(work);
  if (!(advanced instanceof LeylineError)) return advanced;
  if (seat.role === "gm" || advanced.code === "forbidden") throw advanced;
  const { ruleset, state } = session.stage;
  if (asked && ["bad-dice", "bad-choice"].includes(advanced.code)) {
    throw new Hearing(ruleset, state, asked.facts).misanswer(questionOf(asked.pending), advanced);
  }
  const seen = cast.sender.id === seat.id && playersRefusal(ruleset, session.known, cast.command, advanced);
  if (seen) throw seen;
  session.refused = { id: session.keeping.newId(), seat: seat.id, problem: advanced.message };
  return forbid("That cannot be done as things stand. The GM has been told why.");
}

function gmCommand({ ruleset, chronicle: { state } }: Session, sent: Command): Command {
  const { offer, given } = expand(ruleset, state, sent);
  const as = offer.move.as && given.as !== undefined ? findCharacter(state, String(given.as), "as").id : given.as;
  return { ...given, action: offer.id, as };
}

async function begin(session: Session, seat: Seat, order: OrderOf<"begin">): Promise<void> {
  const { ruleset, stage, known, notebook } = session;
  const { id, typed = false, blind = false } = order;
  if (notebook.casts.some((cast) => cast.id === id) || notebook.canceled.includes(id)) return;
  const command =
    seat.role === "gm"
      ? gmCommand(session, order.command)
      : playersCommand(ruleset, { state: stage.state, known }, seat, order.command, tagOf(seat, blind, id));
  const fallen = own(keptNow(notebook, stage.state), diceKey(command))?.fallen ?? {};
  const cast: Underway = { id, sender: seat, command, typed, blind, answers: [], fallen, ask: "", given: [] };
  const advanced = advanceFor(session, seat, cast, () => advance(stage, cast));
  const waiting = notebook.casts.filter(({ sender }) => sender.id === seat.id);
  if (advanced.step.status === "waiting" && waiting.length >= mostWaiting[seat.role]) {
    forbid("Finish or cancel what you have under way first.");
  }
  await session.carryOn(advanced, withKept(notebook, stage.state, diceKey(command)));
}

async function reply(session: Session, seat: Seat, order: OrderOf<"answer" | "finish" | "back">): Promise<void> {
  const { stage } = session;
  const { cast, step } = session.waiting.find((one) => one.cast.id === order.cast) ?? {};
  if (!cast || !step || step instanceof LeylineError || cast.ask !== order.ask) return;
  const answerer = answererOf(stage, cast, step);
  if (seat.role !== "gm" && answerer.id !== seat.id) forbid("That is for somebody else to answer.");
  const work = (): Advanced => {
    if (order.type === "back")
      return advance(stage, cutTo(cast, stepBack(cast, seat) ?? forbid("There is no going back.")));
    if (order.type === "finish") {
      const { everyone = answerer.id !== seat.id } = order;
      return advance(stage, cast, everyone ? stage.seats : [seat, answerer]);
    }
    const keep = step.pending.kind === "roll" ? cast.fallen[step.pending.roll.id] : undefined;
    const given =
      order.text === undefined ? { auto: true as const, random: stage.random, keep } : { answer: order.text };
    return advance(stage, {
      ...cast,
      answers: [...cast.answers, answerTo(step.pending, given)],
      given: [...cast.given, { seat: seat.id, after: cast.answers.length }],
    });
  };
  await session.carryOn(advanceFor(session, seat, cast, work, step));
}

async function cancel(session: Session, seat: Seat, id: string): Promise<void> {
  const { stage } = session;
  const { cast, step } = session.waiting.find((one) => one.cast.id === id) ?? {};
  if (!cast || !step) return;
  if (!mayCancel(cast, seat, step instanceof LeylineError)) forbid("Dice have fallen, so only the GM can cancel this.");
  await session.write(withCanceled(session.notebook, stage.state, cast));
  for (const other of stage.seats.filter((one) => one.id !== seat.id)) {
    for (const { title } of castFor(stage, { cast, step }, other))
      session.canceled.set(other.id, { id, seat: cast.sender.id, title, by: seat.id });
  }
}

async function reverse(session: Session, gm: Seat, id: string, action: "undo" | "redo"): Promise<Entry> {
  const { name, log, head } = session.chronicle;
  const settled = await reversal(name, log, head, action);
  const target = await entryAt(name, log, settled.reverses as number);
  await session.record(gm, id, toldReversal(session.stage, settled, target));
  return target;
}

async function undo(session: Session, seat: Seat, order: OrderOf<"undo">): Promise<void> {
  const { chronicle } = session;
  if (seat.role !== "gm") {
    const entry = await chronicle.log.find(order.entry);
    const later = await chronicle.latest(
      longestRetraction,
      entry?.position ?? Infinity,
      chronicle.head.last.position + 1,
    );
    const within = later.length < longestRetraction ? entry : undefined;
    return session.record(seat, order.id, settleRetraction(session.stage, seat, within, later));
  }
  if (order.entry !== session.undo) reject("That is no longer the latest command.");
  const undone = await reverse(session, seat, order.id, "undo");
  if (!order.keepDice) return;
  await session.write(withKept(session.notebook, chronicle.state, diceKey(undone.command), withRollsOf({}, undone)));
}

/** Carries out an order that `checkOrder` has let through. */
export async function carryOut(session: Session, seat: Seat, order: Order): Promise<void> {
  const { stage, notebook, chronicle } = session;
  switch (order.type) {
    case "begin":
      return begin(session, seat, order);
    case "answer":
    case "finish":
    case "back":
      return reply(session, seat, order);
    case "cancel":
      return cancel(session, seat, order.cast);
    case "discard-dice":
      return session.write(withKept(notebook, stage.state, order.key));
    case "undo":
      return undo(session, seat, order);
    case "redo":
      await reverse(session, seat, order.id, "redo");
      // They may be the very dice that now count again.
      return session.write({ ...notebook, kept: {} });
    case "show":
      return session.record(seat, order.id, settleShow(stage, order));
    case "play":
      return session.record(seat, order.id, settlePlay(stage, seat, order));
    case "reveal": {
      const entry = (await chronicle.log.find(order.entry)) ?? reject("The log has no such entry.");
      return session.record(seat, order.id, settleReveal(stage, entry));
    }
    case "edit-seat":
      return session.write(withSeatEdited(notebook, order));
    case "remove-seat":
      return session.write(withoutSeat(notebook, order.seat));
  }
}
