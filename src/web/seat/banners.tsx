import type { ReactNode } from "react";
import { campaignActionsOf } from "../../campaign/moves/index.js";
import type { OpenCast } from "../../table/shared/protocol.js";
import { useTable } from "../table/context.js";
import type { Connection, Link } from "./connection.js";
import { nameAt, useSeated } from "./context.js";
import type { SharedFlow } from "./use-shared-flow.js";

export function LinkStatus({
  link: { status, isRetrying },
  connection,
}: {
  link: Link;
  connection: Connection;
}): ReactNode {
  return (
    <div role="status" className="link-status">
      {(status === "offline" || isRetrying) && (
        <p className="notice offline row spread">
          {isRetrying
            ? "Offline. This will be sent when the table is back."
            : "Offline, and trying again. You can still read, draft and see odds."}
          {isRetrying && (
            <button type="button" onClick={() => connection.stopTrying()}>
              Stop trying
            </button>
          )}
        </p>
      )}
    </div>
  );
}

/** Everyone's casts as they happen, and whom each waits for. */
export function CastsUnderWay({
  casts,
  onOpen,
}: {
  casts: readonly OpenCast[];
  onOpen(cast: string): void;
}): ReactNode {
  const { view } = useSeated();
  return casts.map(({ id, title, waitsFor }) => {
    const isMine = waitsFor === view.you.id;
    return (
      <button type="button" key={id} className={isMine ? "under-way primary" : "under-way"} onClick={() => onOpen(id)}>
        <b>{title}</b>
        <span>waits for {isMine ? "you" : nameAt(view, waitsFor)}</span>
      </button>
    );
  });
}

/** In the dialog: the GM's way to answer for a player, and the questions that it covers. */
export function BehindDialog({ flow: { shown, standIn, follow } }: { flow: SharedFlow }): ReactNode {
  const { casts, you } = useSeated().view;
  const asking = shown?.status === "waiting" ? shown : undefined;
  return (
    <>
      {standIn && (
        <button type="button" onClick={standIn}>
          Answer for {asking?.waitsFor}
        </button>
      )}
      <CastsUnderWay
        casts={casts.filter(({ id, waitsFor }) => waitsFor === you.id && id !== asking?.id)}
        onOpen={follow}
      />
    </>
  );
}

export function Unsent({ flow: { unsent, busy } }: { flow: SharedFlow }): ReactNode {
  const { ruleset } = useTable();
  if (!unsent) return null;
  const { order, time, send, discard } = unsent;
  const action = order.type === "begin" && (order.command.action ?? "spell");
  const what = campaignActionsOf(ruleset).find(({ id }) => id === action)?.move.name ?? "A change";
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div className="notice confirm">
      <p>
        {what}, from {when}, may not have reached the table. It will not count twice.
      </p>
      <div className="row even">
        <button type="button" onClick={discard}>
          Discard it
        </button>
        <button type="button" disabled={busy} onClick={send}>
          Send it now
        </button>
      </div>
    </div>
  );
}
