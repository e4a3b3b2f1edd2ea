import { type ReactNode, useEffect, useState } from "react";
import { describeMoves } from "../../api/table.js";
import { writeDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { useSeated } from "./context.js";
import { isFresh, outboxOf, type Queued } from "./outbox.js";
import { dateAndTime } from "./seats.js";

export function LinkStatus(): ReactNode {
  const { connection } = useSeated();
  const { status, isRetrying } = connection.link;
  return (
    <div role="status" className="link-status">
      {(status === "offline" || isRetrying) && (
        <p className="notice offline row spread">
          {isRetrying
            ? "Offline. This will be sent when the table is back."
            : "Offline, and trying again. You can still read, draft and see odds."}
          {isRetrying && <Button label="Stop trying" onClick={() => connection.stopTrying()} />}
        </p>
      )}
    </div>
  );
}

/** Sends the orders that an earlier visit left unconfirmed, and asks first about one from long ago. */
export function Outbox(): ReactNode {
  const { ruleset } = useTable();
  const { connection, busy, follow, attempt } = useSeated();
  const [[first, ...rest], setLeft] = useState(() => outboxOf(connection.seat.table));
  function send(queued: Queued): void {
    setLeft(rest);
    if (queued.order.type === "begin") follow(queued.order.id);
    void attempt(() => connection.deliver(queued));
  }
  useEffect(() => void (first && !busy && isFresh(first) && send(first)));
  if (!first || isFresh(first)) return null;
  const { order, time, key } = first;
  function discard(): void {
    writeDraft(key, undefined);
    setLeft(rest);
  }
  const action = order.type === "begin" && (order.command.action ?? "spell");
  const what = describeMoves(ruleset).find(({ id }) => id === action)?.name ?? "A change";

  return (
    <div className="notice confirm">
      <p>
        {what}, from {dateAndTime(time)}, may not have reached the table. It will not count twice.
      </p>
      <div className="row even">
        <Button label="Discard it" onClick={discard} />
        <Button label="Send it now" disabled={busy} onClick={() => send(first)} />
      </div>
    </div>
  );
}
