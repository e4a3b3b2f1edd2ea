import { useEffect, useRef, useState } from "react";
import { newId } from "../../dice/random.js";
import { answersIn } from "../../engine/answers.js";
import { replayOf } from "../../engine/cast.js";
import { LeylineError } from "../../engine/errors.js";
import type { Receipt } from "../../table/campaign.js";
import { diceKey } from "../../table/shared/notebook.js";
import type { LogItem, OpenCast, Order, Sight } from "../../table/shared/protocol.js";
import { discardDrafts, useDraft } from "../storage.js";
import type { Table } from "../table/context.js";
import { type Flow, isBrief, type Shown } from "../table/flow.js";
import { useAttempts, useReturnToBuilder } from "../table/use-attempts.js";
import type { Connection } from "./connection.js";
import { nameAt, type Shared, type Wish } from "./context.js";

export interface SharedFlow extends Flow, Pick<Shared, "order"> {
  /** Opens the dialog on a cast. */
  follow(cast: string): void;
}

const numbered: readonly Order["type"][] = ["begin", "undo", "redo", "show", "play", "reveal"];

function receiptOf({ title, working, outcome, changes, gm }: LogItem, ruleset: string): Receipt {
  const played = { action: String(gm?.command.action), result: gm?.result, events: gm?.events ?? [] };
  const replay = replayOf(answersIn(working));
  return { status: "finished", ruleset, title, working, outcome, changes, unused: [], replay, ...played };
}

function shownOf(sight: Sight, cast?: OpenCast, item?: LogItem): Shown | undefined {
  if (cast) {
    const { asking, command = {}, waitsFor, ...rest } = cast;
    const other = waitsFor === sight.you.id ? undefined : nameAt(sight, waitsFor);
    return { status: "waiting", canGoBack: false, ...rest, ...asking, command, waitsFor: other };
  }
  if (!item || isBrief(item)) return undefined;
  const canUndo = sight.undo === item.id;
  const canChange = canUndo && item.gm !== undefined && item.working.some(({ kind }) => kind === "roll");
  return { status: "finished", receipt: receiptOf(item, sight.state.ruleset), canUndo, canChange };
}

/** An entry in one line, for those who did not follow it. */
function gistOf(item: LogItem, { state, you }: Sight): string {
  const mine = Object.values(state.characters).filter(({ player }) => player === you.id);
  const changed = mine.filter(({ name }) => item.changes.some((change) => change.startsWith(`${name},`)));
  const first = item.outcome.findLast((told) => changed.some(({ name }) => told.includes(name))) ?? item.outcome[0];
  if (first === undefined || /^(Un|Re)do: /.test(item.title)) return item.title;
  return isBrief(item) ? first : `${item.title}. ${first}`;
}

function isTyping(): boolean {
  return document.activeElement?.matches("main input:not([type=checkbox], [type=range]), main textarea") === true;
}

/** The flow at a shared table, where the server holds each cast and this device follows one at a time. */
export function useSharedFlow(table: Table, connection: Connection, sight: Sight, blind: boolean): SharedFlow {
  const { attempt, busy, error, setError } = useAttempts();
  const returnToBuilder = useReturnToBuilder(table);
  const [following, follow] = useDraft<string>(`${table.name}/following`);
  const [brief, setBrief] = useState<Flow["brief"]>();
  const cast = sight.casts.find(({ id }) => id === following);
  const item = sight.log.find(({ id }) => id === following);
  const shown = shownOf(sight, cast, item);

  // A question opens the dialog once, unless that would take the keyboard from someone who is typing.
  const offered = useRef(new Set<string>());
  const mine = sight.casts.find(
    ({ waitsFor, asking }) => waitsFor === sight.you.id && asking && !offered.current.has(asking.ask),
  );
  useEffect(() => {
    if (!mine?.asking || (cast && cast !== mine)) return;
    offered.current.add(mine.asking.ask);
    if (!isTyping()) follow(mine.id);
  }, [mine, cast, follow]);

  const latest = sight.log.at(-1);
  const announced = useRef(latest?.id);
  useEffect(() => {
    if (!latest || announced.current === latest.id) return;
    announced.current = latest.id;
    discardDrafts(`${table.name}/pending/${latest.id}/`);
    if (latest.id === following && !isBrief(latest)) return;
    setBrief({ text: gistOf(latest, sight) });
  }, [latest, sight, following, table.name]);

  const heard = useRef(sight.refused?.id);
  useEffect(() => {
    if (!sight.refused || heard.current === sight.refused.id) return;
    heard.current = sight.refused.id;
    setError(new LeylineError("illegal", `${nameAt(sight, sight.refused.seat)} was refused. ${sight.refused.problem}`));
  }, [sight, setError]);

  /** Sends an order, and waits for the stream to show what it did. */
  async function send(wish: Wish, id = newId()): Promise<void> {
    const isNumbered = numbered.includes(wish.type);
    await connection.send((isNumbered ? { ...wish, id } : wish) as Order);
    if (isNumbered) await connection.until(({ casts, log }) => [...casts, ...log].some((one) => one.id === id));
    if ("ask" in wish) await connection.until(({ casts }) => casts.every(({ asking }) => asking?.ask !== wish.ask));
  }

  const order = (wish: Wish): Promise<boolean> => attempt(() => send(wish));
  const reply = async (how: { type: "answer"; text?: string } | { type: "finish" | "back" }): Promise<boolean> =>
    cast?.asking !== undefined && order({ ...how, cast: cast.id, ask: cast.asking.ask } as Wish);

  async function undo(keepDice?: true): Promise<void> {
    await send({ type: "undo", entry: (shown?.status === "finished" ? following : sight.undo) ?? "", keepDice });
    follow(undefined);
  }

  return {
    shown,
    brief,
    error,
    busy,
    order,
    follow,
    canUndo: sight.undo !== null,
    canRedo: sight.canRedo,
    keptDice(command): ReturnType<Flow["keptDice"]> {
      const key = diceKey(command);
      if (!sight.kept.includes(key)) return undefined;
      return table.rights.isGm ? { discard: () => order({ type: "discard-dice", key }) } : {};
    },
    begin: (command, { typed } = {}) =>
      attempt(() => {
        const id = newId();
        follow(id);
        return send({ type: "begin", command, typed, ...(blind && { blind }) }, id);
      }),
    answer: (text) => reply({ type: "answer", text }),
    finish: () => reply({ type: "finish" }),
    back: () => reply({ type: "back" }),
    putAside: () =>
      attempt(async () => {
        await (cast ? send({ type: "cancel", cast: cast.id }) : undo(true));
        follow(undefined);
        const command = cast?.command ?? item?.gm?.command;
        if (command) returnToBuilder(command);
      }),
    undo: () => attempt(() => undo()),
    redo: () => order({ type: "redo" }),
    hide: () => follow(undefined),
    dismiss(): void {
      if (item) follow(undefined);
      setBrief(undefined);
      setError(undefined);
    },
  };
}
