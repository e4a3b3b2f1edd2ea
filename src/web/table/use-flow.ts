import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { LeylineError, newId } from "../../api/engine.js";
import { type Command, type NewOrder, type TableView, withId } from "../../api/table.js";
import { nameAt } from "../seat/context.js";
import { useDraft, writeDraft } from "../storage.js";
import { coverRecentTap } from "../ui/double-tap.js";
import type { Connection } from "./connection.js";
import type { Table } from "./context.js";
import { actionKey, type Flow } from "./flow.js";
import { useFollowing } from "./use-following.js";
import { useNews } from "./use-news.js";

interface Attempts extends Pick<Flow, "attempt" | "busy" | "error"> {
  setError(error: LeylineError | undefined): void;
}

/** Runs one piece of work at a time. A tap that starts one counts once, even on a control that takes repeated taps. */
function useAttempts(): Attempts {
  const [error, setError] = useState<LeylineError>();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    coverRecentTap();
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await work();
      return true;
    } catch (thrown) {
      setError(
        thrown instanceof LeylineError ? thrown : new LeylineError("bad-value", `Something went wrong. ${thrown}`),
      );
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, error, setError, attempt };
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
    begin: (command, { typed } = {}) =>
      attempt(() => {
        const id = newId();
        begun.current = { id, command };
        follow(id);
        return send({ type: "begin", id, command, typed, ...(table.rights.isGm && blind && { blind }) });
      }),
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
