import type { ReactNode } from "react";
import type { Connection, Link } from "./connection.js";
import { nameAt, useSeated } from "./context.js";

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
export function CastsUnderWay({ onOpen }: { onOpen(cast: string): void }): ReactNode {
  const { sight } = useSeated();
  return sight.casts.map(({ id, title, waitsFor }) => {
    const isMine = waitsFor === sight.you.id;
    return (
      <button type="button" key={id} className={isMine ? "under-way primary" : "under-way"} onClick={() => onOpen(id)}>
        <b>{title}</b>
        <span>waits for {isMine ? "you" : nameAt(sight, waitsFor)}</span>
      </button>
    );
  });
}
