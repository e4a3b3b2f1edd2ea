// What the GM does at a table that is no move of a game's.
import { findNamed, parseInteger, reject } from "../../api/engine.js";
import type { Order } from "../../api/table.js";
import type { Rewrite } from "../link/replies.js";
import { type Message, paged } from "../messages/controls.js";
import { recapLines } from "../messages/entries.js";
import { pagesOf } from "../messages/text.js";
import { channelSeat } from "../table/channel-table.js";
import type { Visit } from "../table/visit.js";
import {
  atTable,
  byName,
  type Controls,
  type Handler,
  type Option,
  type SlashCommand,
  said,
  suggesting,
} from "./command.js";

function forGm(work: (visit: Visit, rewrite: Rewrite) => Promise<Message | undefined>): Handler {
  return atTable(async (visit, rewrite) => {
    visit.checkGm();
    return work(visit, rewrite);
  });
}

/** For an order that adds an entry to the log, which is then the answer. */
function logging(orderOf: (visit: Visit, id: string) => Order): Handler {
  return forGm(async (visit, rewrite) => {
    await visit.order(orderOf(visit, visit.orderId));
    await visit.table.prompts.follow(visit.seat, visit.orderId, rewrite);
    return undefined;
  });
}

function playersAt({ view }: Visit): { id: string; name: string }[] {
  return view.people.filter(({ id, role }) => role === "player" && id !== channelSeat.id);
}

const character: Option = {
  name: "character",
  description: "Which character",
  isRequired: true,
  suggest: suggesting((visit) => byName(visit.characters)),
};

function characterOf({ characters, call }: Visit): string {
  return findNamed("character", characters, call.options.character).id;
}

const knowledge = [
  { label: "Everything", value: "open" },
  { label: "Name only", value: "usual" },
  { label: "Nothing", value: "hidden" },
] as const;

function sessionIn(typed: string | undefined): number | undefined {
  return typed ? (parseInteger(typed) ?? reject("Give the session as a number.")) : undefined;
}

async function ownRecap({ table, seat, view }: Visit, session?: number, page?: string): Promise<Message> {
  const recap = await table.hosted.recap(seat, { session, gm: true });
  return paged(recapLines(view, recap), page, (to) => ["recap", recap.session, to]);
}

async function postRecap({ table, view, orderId }: Visit, session?: number): Promise<Message> {
  const pages = pagesOf(recapLines(view, await table.hosted.recap(channelSeat.id, { session })));
  if (table.feed.isBlocked) reject("The bot may not post in this channel.");
  for (const [page, content] of pages.entries()) {
    await table.feed
      .post(`${orderId}/${page}`, { content })
      .catch(() => reject(`Discord did not take ${page === 0 ? "the" : "all of the"} recap. Try again later.`));
  }
  return said("The recap is posted.");
}

export const gmControls: Controls = {
  recap: forGm((visit) => ownRecap(visit, sessionIn(visit.call.args[0]), visit.call.args[1])),
};

export const gmCommands: SlashCommand[] = [
  {
    name: "gm recap",
    description: "Posts the recap of a session, with only what the players know",
    options: [
      { name: "session", description: "Its number, if not the latest" },
      { name: "secret", description: "Shows you alone the recap with its secrets", isToggle: true },
    ],
    run: forGm((visit) => {
      const { session, secret } = visit.call.options;
      return (secret === "true" ? ownRecap : postRecap)(visit, sessionIn(session));
    }),
  },
  {
    name: "gm give",
    description: "Gives a character to a player",
    options: [
      character,
      {
        name: "player",
        description: "To whom. Without one, back to you",
        suggest: suggesting((visit) => byName(playersAt(visit))),
      },
    ],
    run: logging((visit, id) => {
      const { player } = visit.call.options;
      const seat = player
        ? findNamed(
            "player",
            playersAt(visit).map(({ name }) => ({ id: name })),
            player,
          ).id
        : null;
      return { type: "play", id, character: characterOf(visit), seat };
    }),
  },
  {
    name: "gm show",
    description: "Sets what the players know of a character",
    options: [character, { name: "players-know", description: "How much", isRequired: true, choices: knowledge }],
    run: logging((visit, id) => {
      const options = knowledge.map(({ label, value }) => ({ id: value, name: label }));
      const shown = findNamed("choice", options, visit.call.options["players-know"]).id;
      return { type: "show", id, part: "characters", which: characterOf(visit), shown };
    }),
  },
  { name: "gm redo", description: "Takes back your last undo", run: logging((_, id) => ({ type: "redo", id })) },
  {
    name: "gm admit",
    description: "Lets people in this channel take seats again",
    run: forGm(async ({ table }) => {
      await table.admit();
      return said("Anyone in this channel can take a seat with /play.");
    }),
  },
  {
    name: "gm unbind",
    description: "Ends play in this channel. The table goes on in Leyline",
    run: forGm(async (visit) => {
      await visit.order({ type: "remove-seat", seat: channelSeat.id });
      return said("This channel is no longer a table.");
    }),
  },
];
