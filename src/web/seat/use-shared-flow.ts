import { useEffect, useRef, useState } from "react";
import { newId } from "../../dice/random.js";
import { answersIn } from "../../engine/library/answers.js";
import { replayOf } from "../../engine/library/cast.js";
import type { Receipt } from "../../table/campaign.js";
import type { LogItem, OpenCast, Order, TableView } from "../../table/shared/protocol.js";
import { diceKey } from "../../table/shared/table-data.js";
import { writeDraft } from "../storage.js";
import type { Table } from "../table/context.js";
import type { Flow, Shown } from "../table/flow.js";
import { useAttempts, useReturnToBuilder } from "../table/use-attempts.js";
import type { Connection } from "./connection.js";
import { type NewOrder, nameAt, type Shared } from "./context.js";
import { isFresh, outboxOf, type Queued } from "./outbox.js";
import { useFollowing } from "./use-following.js";
import { useNews } from "./use-news.js";

export interface SharedFlow extends Flow, Pick<Shared, "order"> {
  /** Opens the dialog on a cast. */
  follow(cast: string): void;
  /** For the GM, while the dialog waits for a player: shows that player's question. */
  standIn?(): void;
  /** An order from long ago that was never confirmed. */
  readonly unsent?: Queued & { send(): void; discard(): void };
}

const numbered: readonly Order["type"][] = ["begin", "undo", "redo", "show", "play", "reveal"];

function receiptOf({ title, working, outcome, changes, gm }: LogItem, ruleset: string): Receipt {
  const played = { action: String(gm?.command.action), result: gm?.result, events: gm?.events ?? [] };
  const replay = replayOf(answersIn(working));
  return { status: "finished", ruleset, title, working, outcome, changes, unused: [], replay, ...played };
}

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

/** The flow at a shared table, where the server holds each cast and this device shows one at a time. */
export function useSharedFlow(table: Table, connection: Connection, view: TableView, blind: boolean): SharedFlow {
  const { attempt, busy, error, setError } = useAttempts();
  const returnToBuilder = useReturnToBuilder(table);
  const { followed, cast, item, follow, close } = useFollowing(table.name, view);
  const [brief, clearBrief] = useNews(view, { name: table.name, followed, alert: setError });

  // The GM sees a player's question only on asking to, so that no tap meant for their own lands on it.
  const [standingIn, setStandingIn] = useState<string>();
  const place = cast && `${cast.id}/${cast.waitsFor}`;
  const mayAnswer = cast?.waitsFor === view.you.id || standingIn === place;
  const shown = cast ? waitingOf(view, cast, mayAnswer) : item && finishedOf(view, item);

  // A question opens the dialog once, unless that would cover a result or take the keyboard from someone who is typing.
  const offered = useRef(new Set<string>());
  const mine = view.casts.find(
    ({ waitsFor, asking }) => waitsFor === view.you.id && asking && !offered.current.has(asking.ask),
  );
  useEffect(() => {
    if (!mine?.asking || (mine !== cast && (shown || busy))) return;
    offered.current.add(mine.asking.ask);
    if (mine !== cast && !isTyping()) follow(mine.id);
  });

  const [left, setLeft] = useState(() => outboxOf(connection.seat.table));
  const [first] = left;
  const pass = (): void => setLeft(left.slice(1));
  function resend(queued: Queued): void {
    pass();
    if (queued.order.type === "begin") follow(queued.order.id);
    void attempt(() => connection.deliver(queued));
  }
  useEffect(() => void (first && !busy && isFresh(first) && resend(first)));

  const send = (order: NewOrder, id = newId()): Promise<void> =>
    connection.send((numbered.includes(order.type) ? { ...order, id } : order) as Order);
  const order = (order: NewOrder): Promise<boolean> => attempt(() => send(order));
  const reply = async (
    how: { type: "answer"; text?: string } | { type: "finish"; everyone: false } | { type: "back" },
  ): Promise<boolean> => cast?.asking !== undefined && order({ ...how, cast: cast.id, ask: cast.asking.ask });
  const undo = (keepDice?: true): Promise<void> => send({ type: "undo", entry: item?.id ?? view.undo ?? "", keepDice });

  return {
    shown,
    brief,
    error,
    busy,
    order,
    follow,
    standIn: cast?.asking && !mayAnswer ? () => setStandingIn(place) : undefined,
    unsent:
      first && !isFresh(first)
        ? {
            ...first,
            send: () => resend(first),
            discard(): void {
              writeDraft(first.key, undefined);
              pass();
            },
          }
        : undefined,
    canUndo: view.undo !== null,
    canRedo: view.canRedo,
    keptDice(command): ReturnType<Flow["keptDice"]> {
      const key = diceKey(command);
      if (!view.kept.includes(key)) return undefined;
      return table.rights.isGm ? { discard: () => order({ type: "discard-dice", key }) } : {};
    },
    begin: (command, { typed } = {}) =>
      attempt(() => {
        const id = newId();
        follow(id);
        return send({ type: "begin", command, typed, ...(blind && { blind }) }, id);
      }),
    answer: (text) => reply({ type: "answer", text }),
    finish: () => reply({ type: "finish", everyone: false }),
    back: () => reply({ type: "back" }),
    putAside: () =>
      attempt(async () => {
        await (cast ? send({ type: "cancel", cast: cast.id }) : undo(true));
        close();
        const command = cast?.command ?? item?.gm?.command;
        if (command) returnToBuilder(command);
      }),
    undo: () => attempt(() => undo().then(close)),
    redo: () => order({ type: "redo" }),
    hide: close,
    dismiss(): void {
      if (item) close();
      clearBrief();
      setError(undefined);
    },
  };
}
