import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { newId } from "../../api/engine.js";
import { type Command, type NewOrder, type TableView, turnOf, withId } from "../../api/table.js";
import { stateAfter } from "../play/forecast.js";
import { nameAt } from "../seat/context.js";
import { useDraft, writeDraft } from "../storage.js";
import type { Connection } from "./connection.js";
import type { Table } from "./context.js";
import { actionKey, type Flow } from "./flow.js";
import { useAttempts } from "./use-attempts.js";
import { useFollowing } from "./use-following.js";
import { useNews } from "./use-news.js";
import type { ShowAhead } from "./use-table-of.js";

function isTyping(): boolean {
  return document.activeElement?.matches("main input:not([type=checkbox], [type=range]), main textarea") === true;
}

/** The table holds each cast, and this device shows one at a time. */
export function useFlow(table: Table, connection: Connection, view: TableView, showAhead: ShowAhead): Flow {
  const { attempt, busy, error, setError } = useAttempts();
  const [, navigate] = useLocation();
  const [blind] = useDraft<boolean>(`${table.name}/blind`);
  const { followed, cast, item, follow, close } = useFollowing(table.name, view);
  const [brief, clearBrief] = useNews(table.name, view, followed, setError);

  // The GM sees a player's question only on asking to, so that no tap meant for their own lands on it.
  const [standingIn, setStandingIn] = useState<string>();
  const place = cast && `${cast.id}/${cast.waitsFor}`;
  const mayAnswer = cast?.waitsFor === view.you.id || standingIn === place;

  // A question opens the dialog once, unless that would cover a result or take the keyboard from someone who is typing.
  const offered = useRef(new Set<string>());
  // Alone, a question that comes later is this tab's, which follows it already, or else another tab's.
  const [atFirst] = useState(() => view.casts.map(({ asking }) => asking?.ask));
  const isDue = (ask: string): boolean => !offered.current.has(ask) && (connection.isShared || atFirst.includes(ask));
  const mine = view.casts.find(({ waitsFor, asking }) => waitsFor === view.you.id && asking && isDue(asking.ask));
  useEffect(() => {
    if (!mine?.asking || (mine !== cast && (cast || item || busy))) return;
    offered.current.add(mine.asking.ask);
    if (mine !== cast && !isTyping()) follow(mine.id);
  });

  // The table keeps only the inputs that a command used, and the builder wants all of them back.
  const begun = useRef<{ readonly id: string; readonly command: Command }>(undefined);

  const send = (order: NewOrder): Promise<void> => connection.send(withId(order, newId()));
  const order = (order: NewOrder): Promise<boolean> => attempt(() => send(order));
  // While a turn is shown ahead, it is the latest command as far as anyone here can see.
  const latest = item?.id ?? (turnOf(table.state.clock) === turnOf(view.state.clock) ? view.undo : begun.current?.id);
  const undo = (keepDice?: true): Promise<void> => send({ type: "undo", entry: latest ?? "", keepDice });

  function returnToBuilder(command: Command): void {
    if (!(String(command.action) in table.ruleset.campaign.moves)) return;
    // The builder has dropped what was meant for one roll, such as an override, and this is still that roll.
    writeDraft(actionKey(table.name, "draft", command), command);
    if (command.as) writeDraft(`${table.name}/actor`, command.as);
    navigate(`/do/${command.action}`, { replace: true });
  }

  return {
    connection,
    view,
    cast: cast && !mayAnswer ? { ...cast, asking: undefined } : cast,
    waitsFor: cast && cast.waitsFor !== view.you.id ? nameAt(view, cast.waitsFor) : undefined,
    item: cast ? undefined : item,
    command: item?.gm?.command ?? (begun.current?.id === item?.id ? begun.current?.command : undefined),
    brief,
    error,
    busy,
    attempt,
    order,
    follow,
    standIn: cast?.asking && !mayAnswer ? () => setStandingIn(place) : undefined,
    begin(command, { typed } = {}): Promise<boolean> {
      // The turn is passed more often than anything else is done, so it waits for neither the disk nor the network.
      const ahead = command.action === "next-turn" ? stateAfter(table, command) : undefined;
      return attempt(async () => {
        const id = newId();
        begun.current = { id, command };
        follow(id);
        if (ahead) {
          clearBrief();
          showAhead({ from: turnOf(table.state.clock), to: ahead });
        }
        const secrecy = table.rights.isGm && blind && { blind };
        await send({ type: "begin", id, command, typed, ...secrecy }).finally(() => showAhead(undefined));
      }, ahead !== undefined);
    },
    reply: async (how) => cast?.asking !== undefined && order({ ...how, cast: cast.id, ask: cast.asking.ask }),
    putAside: () =>
      attempt(async () => {
        await (cast ? send({ type: "cancel", cast: cast.id }) : undo(true));
        close();
        const command = cast?.command ?? item?.gm?.command;
        const built = begun.current?.id === (cast ?? item)?.id ? begun.current?.command : undefined;
        if (command) returnToBuilder(built ? { ...built, action: command.action } : command);
      }),
    undo: () => attempt(() => undo().then(close)),
    hide: close,
    dismiss(): void {
      if (item) close();
      clearBrief();
      setError(undefined);
    },
  };
}
