import { useEffect, useState } from "react";
import type { LogItem, OpenCast, TableView } from "../../api/table.js";
import { useDraft } from "../storage.js";
import { isBrief } from "./flow.js";

interface Following {
  /** The ids of the casts that this device follows. The dialog shows the first that has something to show. */
  readonly followed: readonly string[];
  readonly cast?: OpenCast;
  readonly item?: LogItem;
  follow(id: string): void;
  close(): void;
}

/** Which cast the dialog is on. One's own stays behind a question that comes between, so that its result is seen. */
export function useFollowing(name: string, { casts, log, you }: TableView): Following {
  const [stored = [], setFollowed] = useDraft<string | readonly string[]>(`${name}/following`);
  const followed = [stored].flat();
  const open = followed.flatMap((id) => {
    const [cast, item] = [casts.find((one) => one.id === id), log.find((one) => one.id === id && !isBrief(one))];
    return cast || item ? [{ id, cast, item }] : [];
  });
  // A dialog that the browser has closed must go before the next one can open.
  const [isClosing, setClosing] = useState(false);
  useEffect(() => void (isClosing && setClosing(false)), [isClosing]);
  const front = isClosing ? undefined : open[0];
  const unseen = open.filter((one) => (one.cast ?? one.item)?.seat === you.id && (one.cast || one !== front));
  return {
    ...front,
    followed,
    follow: (id) => setFollowed([...new Set([id, ...unseen.map((one) => one.id)])]),
    close(): void {
      setClosing(true);
      setFollowed(open.slice(1).map(({ id }) => id));
    },
  };
}
