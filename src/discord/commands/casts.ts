// The controls of a cast under way, and of its result.
import { reject } from "../../api/engine.js";
import type { LogItem, OpenCast, Order } from "../../api/table.js";
import type { Reply } from "../link/replies.js";
import { paged, tagOf } from "../messages/controls.js";
import { fullLines, nameOfSeat } from "../messages/entries.js";
import { answerBox } from "../messages/question.js";
import { forbid, type Visit } from "../table/visit.js";
import { atTable, type Controls, type Handler, type SlashCommand, said, visitOf } from "./command.js";

/** How far back in the log a Working button looks. */
const mostPages = 25;

const passed = "That question has been answered already.";

function castOf({ view, call }: Visit): OpenCast | undefined {
  return view.casts.find(({ id }) => tagOf(id) === call.args[0]);
}

async function entryOf({ table, view, call }: Visit): Promise<LogItem | undefined> {
  let items = view.log;
  for (let page = 0; items[0] && page < mostPages; page++) {
    const found = items.find(({ id }) => tagOf(id) === call.args[0]);
    if (found) return found;
    items = await table.hosted.logBefore(view.you.id, items[0].id);
  }
  return undefined;
}

type Asked = OpenCast & Required<Pick<OpenCast, "asking">>;

/** The cast, if the control's question is still the open one and is this person's to answer. */
function askedOf(visit: Visit): Asked | undefined {
  const cast = castOf(visit);
  return cast?.asking && tagOf(cast.asking.ask) === visit.call.args[1] ? (cast as Asked) : undefined;
}

/** A control that replies to one question. Once that has passed, it shows how the cast stands instead. */
function replying(orderOf: (cast: Asked, visit: Visit) => Order): Handler {
  return atTable(async (visit, rewrite) => {
    const { table, seat, view, call } = visit;
    const cast = askedOf(visit);
    if (cast) await visit.order(orderOf(cast, visit));
    const id = [...view.casts, ...view.log].find((one) => tagOf(one.id) === call.args[0])?.id;
    if (id === undefined || !visit.isSeated) return said("That is no longer under way.");
    await table.prompts.follow(seat, id, rewrite, cast ? {} : { note: passed });
    return undefined;
  });
}

function answer({ id, asking }: Asked, text?: string): Order {
  return { type: "answer", cast: id, ask: asking.ask, text };
}

function choose(cast: Asked, tag: string | undefined): Order {
  const { question } = cast.asking;
  if (question.kind === "roll") return answer(cast);
  const option = [...question.options, ...(question.advice ? [question.advice] : [])].find(
    ({ id }) => tagOf(id) === tag,
  );
  return answer(
    cast,
    option?.id ?? reject("The table has changed, and that is no longer an option. Press Answer again."),
  );
}

export const castControls: Controls = {
  /** Brings up the open question, which the GM may take over from a player. */
  ask: atTable(async (visit, rewrite) => {
    const { table, seat, view, call } = visit;
    const cast = castOf(visit) ?? reject("That is no longer under way.");
    if (!visit.isSeated || (!cast.asking && cast.seat !== seat))
      forbid(`That is for ${nameOfSeat(view, cast.waitsFor)} to answer.`);
    await table.prompts.follow(seat, cast.id, rewrite, { ask: cast.asking?.ask, page: call.args[2] });
    return undefined;
  }),
  answer: replying((cast, { call }) => choose(cast, call.args[2])),
  pick: replying((cast, { call }) => choose(cast, call.values[0])),
  typed: replying((cast, { call }) => answer(cast, call.values[0] ?? "")),
  finish: replying(({ id, asking }) => ({ type: "finish", cast: id, ask: asking.ask, everyone: false })),
  back: replying(({ id, asking }) => ({ type: "back", cast: id, ask: asking.ask })),
  async type(context): Promise<Reply> {
    const visit = await visitOf(context);
    const cast = askedOf(visit);
    return cast ? { box: answerBox(visit.ruleset, cast, cast.asking) } : replying(() => reject(passed))(context);
  },
  cancel: atTable(async (visit) => {
    const { id } = castOf(visit) ?? reject("That is no longer under way.");
    await visit.order({ type: "cancel", cast: id });
    return said("Canceled. Any dice that fell are kept for the next try.");
  }),
  working: atTable(async (visit) => {
    const [tag = "", page] = visit.call.args;
    const item =
      castOf(visit) ?? (await entryOf(visit)) ?? reject("That is too far back, or is no longer at this table.");
    return paged(fullLines(visit.ruleset, item), page, (to) => ["working", tag, to]);
  }),
};

export const waitingCommand: SlashCommand = {
  name: "waiting",
  description: "Brings back your open question, or what you have under way",
  run: atTable(async ({ table, seat, view, isSeated }, rewrite) => {
    const cast = view.casts.find(({ waitsFor }) => waitsFor === seat) ?? view.casts.find((one) => one.seat === seat);
    if (!cast || !isSeated) return said("Nothing is waiting for you.");
    await table.prompts.follow(seat, cast.id, rewrite);
    return undefined;
  }),
};
