import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { newId } from "../../api/engine.js";
import {
  type Command,
  type LogItem,
  type NewOrder,
  type OpenCast,
  receiptOf,
  type TableView,
  withId,
} from "../../api/table.js";
import { nameAt } from "../seat/context.js";
import { useDraft, writeDraft } from "../storage.js";
import type { Connection } from "./connection.js";
import type { Table } from "./context.js";
import { actionKey, type Flow, type Shown } from "./flow.js";
import { useAttempts } from "./use-attempts.js";
import { useFollowing } from "./use-following.js";
import { useNews } from "./use-news.js";

type WithoutCast<One> = One extends { ask: string } ? Omit<One, "cast" | "ask"> : never;

function waitingOf(view: TableView, { asking, command = {}, waitsFor, ...rest }: OpenCast, mayAnswer: boolean): Shown {
  const other = waitsFor === view.you.id ? undefined : nameAt(view, waitsFor);
  return { status: "waiting", canGoBack: false, ...rest, ...(mayAnswer && asking), command, waitsFor: other };
}

function finishedOf(view: TableView, item: LogItem): Shown {
  const canUndo = view.undo === item.id;
  const canChange = canUndo && item.gm !== undefined && item.working.some(({ kind }) => kind === "roll");
  return { status: "finished", receipt: receiptOf(item, view.state.ruleset), canUndo, canChange };
}

function isTyping(): boolean {
  return document.activeElement?.matches("main input:not([type=checkbox], [type=range]), main textarea") === true;
}

/** The table holds each cast, and this device shows one at a time. */
export function useFlow(table: Table, connection: Connection, view: TableView): Flow {
  const { attempt, busy, error, setError } = useAttempts();
  const [, navigate] = useLocation();
  const [blind] = useDraft<boolean>(`${table.name}/blind`);
  const { followed, cast, item, follow, close } = useFollowing(table.name, view);
  const [brief, clearBrief] = useNews(view, { name: table.name, followed, alert: setError });

  // The GM sees a player's question only on asking to, so that no tap meant for their own lands on it.
  const [standingIn, setStandingIn] = useState<string>();
  const place = cast && `${cast.id}/${cast.waitsFor}`;
  const mayAnswer = cast?.waitsFor === view.you.id || standingIn === place;
  const shown = cast ? waitingOf(view, cast, mayAnswer) : item && finishedOf(view, item);

  // A question opens the dialog once, unless that would cover a result or take the keyboard from someone who is typing.
  const offered = useRef(new Set<string>());
  // Alone, a question that comes later is this tab's, which follows it already, or else another tab's.
  const [atFirst] = useState(() => view.casts.map(({ asking }) => asking?.ask));
  const isDue = (ask: string): boolean => !offered.current.has(ask) && (connection.isShared || atFirst.includes(ask));
  const mine = view.casts.find(({ waitsFor, asking }) => waitsFor === view.you.id && asking && isDue(asking.ask));
  useEffect(() => {
    if (!mine?.asking || (mine !== cast && (shown || busy))) return;
    offered.current.add(mine.asking.ask);
    if (mine !== cast && !isTyping()) follow(mine.id);
  });

  // The table keeps only the inputs that a command used, and the builder wants all of them back.
  const begun = useRef<{ readonly id: string; readonly command: Command }>(undefined);

  const send = (order: NewOrder): Promise<void> => connection.send(withId(order, newId()));
  const order = (order: NewOrder): Promise<boolean> => attempt(() => send(order));
  const reply = async (how: WithoutCast<NewOrder>): Promise<boolean> =>
    cast?.asking !== undefined && order({ ...how, cast: cast.id, ask: cast.asking.ask });
  const undo = (keepDice?: true): Promise<void> => send({ type: "undo", entry: item?.id ?? view.undo ?? "", keepDice });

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
    shown,
    brief,
    error,
    busy,
    attempt,
    order,
    follow,
    standIn: cast?.asking && !mayAnswer ? () => setStandingIn(place) : undefined,
    begin: (command, { typed } = {}) =>
      attempt(() => {
        const id = newId();
        begun.current = { id, command };
        follow(id);
        return send({ type: "begin", id, command, typed, ...(table.rights.isGm && blind && { blind }) });
      }),
    answer: (text) => reply({ type: "answer", text }),
    roll: (faces) => reply({ type: "answer", faces }),
    finish: () => reply({ type: "finish", everyone: false, ownDice: true }),
    back: () => reply({ type: "back" }),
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
