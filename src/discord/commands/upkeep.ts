// Sheets, tracks, effects, turns and undo, which are the same in every game.
import { findNamed, lookUp, reject, signed, type Track } from "../../api/engine.js";
import { dueNext, effectReach, gaugeText, summarize, tracksOf, turnOf, viewOf } from "../../api/table.js";
import type { Rewrite } from "../link/replies.js";
import { type Choice, type Message, paged, tagOf } from "../messages/controls.js";
import { rosterLines, sheetLines } from "../messages/roster.js";
import type { Visit } from "../table/visit.js";
import { asOption, atTable, byName, type Controls, type SlashCommand, said, suggesting } from "./command.js";
import { begin } from "./drafts.js";

function give(visit: Visit, rewrite: Rewrite, command: Record<string, unknown>): Promise<undefined> {
  return begin(visit, rewrite, { id: visit.orderId, command, blind: false });
}

function sheetOf({ ruleset, view }: Visit, id: string, page?: string): Message {
  return paged(sheetLines(ruleset, view, id), page, (to) => ["sheet", tagOf(id), to]);
}

function rosterOf({ ruleset, view }: Visit, page?: string): Message {
  return paged(rosterLines(ruleset, view), page, (to) => ["roster", to]);
}

/** The actor's tracks, and then the table's own pools. */
function tracksFor(visit: Visit): (Track & { readonly name: string; readonly at?: string })[] {
  const { ruleset } = visit;
  const view = viewOf(ruleset, visit.view.state);
  const actor = visit.actor(visit.call.options.as);
  const theirs = actor && visit.played.includes(actor) ? tracksOf(ruleset, view, view.character(actor.id)) : [];
  const all = [...theirs.map((track) => ({ ...track, at: actor?.id })), ...tracksOf(ruleset, view)];
  return all.map((track) => ({ ...track, name: track.label }));
}

function amountsFor(visit: Visit): Choice[] {
  const { track = "", amount = "" } = visit.call.options;
  const { up, down } = lookUp(tracksFor(visit), track) ?? {};
  if (!up || !down) return [];
  const typed = Math.abs(Number.parseInt(amount, 10));
  const usual = (typed > 0 ? [typed] : [1, 2, 3, 4, 5]).map((one) => ({ amount: one, label: String(one) }));
  const [rises, falls] = [[up, 1] as const, [down, -1] as const].map(([{ verb, amounts = usual }, sign]) =>
    amounts.map((one) => ({ label: `${verb} ${one.label}`, value: signed(sign * one.amount) })),
  ) as [Choice[], Choice[]];
  return down.first ? [...falls, ...rises] : [...rises, ...falls];
}

/** The effects that this person could end. */
function droppable(visit: Visit): Choice[] {
  const { state } = visit.view;
  return summarize(visit.ruleset, state)
    .effects.filter(({ owner }) => visit.isGm || visit.playerOf(owner) === visit.seat)
    .map((effect) => ({ label: effect.name + effectReach(state, effect), value: effect.id }));
}

function endTurn(visit: Visit, rewrite: Rewrite, next?: string): Promise<undefined> {
  const { clock } = visit.view.state;
  return give(visit, rewrite, {
    action: "next-turn",
    at: next || undefined,
    turn: turnOf(clock),
    open: clock.turn !== null,
  });
}

export const upkeepCommands: SlashCommand[] = [
  {
    name: "sheet",
    description: "Shows you a character's sheet",
    options: [
      {
        name: "character",
        description: "Whose, if not yours",
        suggest: suggesting(({ characters }) => byName(characters)),
      },
    ],
    run: atTable(async (visit) => sheetOf(visit, visit.neededActor(visit.call.options.character).id)),
  },
  {
    name: "mark",
    description: "Changes a track, a box or a pool of points",
    options: [
      {
        name: "track",
        description: "Which one",
        isRequired: true,
        suggest: suggesting((visit) => tracksFor(visit).map((one) => ({ label: gaugeText(one), value: one.label }))),
      },
      {
        name: "amount",
        description: "What the number shown goes up by, or the box or die. Negative goes the other way",
        isRequired: true,
        suggest: suggesting(amountsFor),
      },
      asOption,
    ],
    run: atTable((visit, rewrite) => {
      const { track = "", amount, as } = visit.call.options;
      const found = lookUp(tracksFor(visit), track);
      const at = found ? found.at : visit.neededActor(as).id;
      return give(visit, rewrite, { action: "mark", at, track: found?.id ?? track, amount });
    }),
  },
  {
    name: "drop",
    description: "Drops a spell that you keep up, or ends an effect",
    options: [{ name: "spell", description: "Which one", isRequired: true, suggest: suggesting(droppable) }],
    run: atTable((visit, rewrite) => {
      const { spell = "" } = visit.call.options;
      // Discord sends the label if the box is edited after a pick.
      const effect = droppable(visit).find(({ label }) => label === spell)?.value ?? spell;
      return give(visit, rewrite, { action: "end-effect", effect });
    }),
  },
  {
    name: "end-turn",
    description: "Ends the turn, or takes one that is open",
    options: [
      {
        name: "next",
        description: "Who goes next, where there is a choice",
        suggest: suggesting(({ ruleset, view, isGm, characters }) =>
          byName(isGm ? characters : dueNext(ruleset, viewOf(ruleset, view.state))),
        ),
      },
    ],
    run: atTable((visit, rewrite) => {
      const { ruleset, view, call, isGm } = visit;
      const isOpen = !isGm && view.state.clock.turn === null;
      const claimant = dueNext(ruleset, viewOf(ruleset, view.state)).find(
        ({ id }) => visit.playerOf(id) === visit.seat,
      );
      const next = call.options.next && findNamed("character", visit.characters, call.options.next).id;
      return endTurn(visit, rewrite, next || (isOpen ? claimant?.id : undefined));
    }),
  },
  {
    name: "undo",
    description: "Takes back your last command. The GM takes back anyone's",
    run: atTable(async (visit, rewrite) => {
      const { orderId: id, view, table, seat, isGm } = visit;
      visit.checkSeated();
      const why = isGm ? "" : " Once dice have fallen, only the GM can.";
      await visit.order({ type: "undo", id, entry: view.undo ?? reject(`There is nothing for you to undo.${why}`) });
      await table.prompts.follow(seat, id, rewrite);
      return undefined;
    }),
  },
  {
    name: "table",
    description: "Brings the roster down to the foot of the channel",
    run: atTable(async (visit) => {
      visit.checkSeated();
      visit.table.feed.lowerRoster();
      return visit.isGm || visit.table.feed.isBlocked ? rosterOf(visit) : said("The roster is on its way down.");
    }),
  },
];

export const upkeepControls: Controls = {
  roster: atTable(async (visit) => rosterOf(visit, visit.call.args[0])),
  sheet: atTable(async (visit) => {
    const [tag, page] = visit.call.args;
    const character = tag ? visit.characters.find(({ id }) => tagOf(id) === tag) : visit.neededActor();
    return sheetOf(visit, character?.id ?? "", page);
  }),
  "end-turn": atTable((visit, rewrite) => {
    const { view, call, isGm, seat } = visit;
    const { clock, characters } = view.state;
    if (call.args[0] !== tagOf(turnOf(clock))) reject("That turn is over already.");
    if (!isGm && visit.playerOf(clock.turn ?? undefined) !== seat)
      reject(`It is ${characters[clock.turn ?? ""]?.name ?? "somebody else"}'s turn.`);
    return endTurn(visit, rewrite);
  }),
};
