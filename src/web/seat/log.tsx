import { type ReactNode, useState } from "react";
import type { LogItem } from "../../table/shared/protocol.js";
import { recentEntries } from "../../table/shared/updates.js";
import { LogEntry } from "../pages/log-entry.js";
import { messageOf, Problem } from "../ui/notice.js";
import { useSeated } from "./context.js";

/** The latest entries and those before them, as far as they are known without a gap. */
function joined(known: readonly LogItem[], latest: readonly LogItem[]): readonly LogItem[] {
  const start = known.findIndex(({ id }) => id === latest[0]?.id);
  return start < 0 ? latest : [...known.slice(0, start), ...latest];
}

export function SharedLog({ recentOnly }: { recentOnly?: boolean }): ReactNode {
  const { view, connection, order } = useSeated();
  const [known, setKnown] = useState(view.log);
  const [first, setFirst] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const items = joined(known, view.log);
  if (!recentOnly && items.at(-1) !== known.at(-1)) setKnown(items);
  const oldest = items[0]?.id;

  const mayHaveEarlier = items.length >= recentEntries && oldest !== first && items[0]?.gm?.position !== 1;

  async function readEarlier(): Promise<void> {
    const response = await connection.call(`/log?before=${encodeURIComponent(oldest ?? "")}`);
    const page: { items: LogItem[] } = await response.json();
    if (page.items.length === 0) setFirst(oldest);
    setKnown([...page.items, ...items]);
    setProblem(undefined);
  }

  return (
    <div>
      {items.length === 0 && <p className="muted">Nothing has happened yet.</p>}
      {items.toReversed().map((item) => (
        <LogEntry
          key={item.id}
          entry={item}
          position={item.gm?.position}
          marks={item.gm?.told === false ? ["GM only"] : []}
          changes={() => item.changes}
        >
          {item.gm && (
            <button type="button" className="quiet" onClick={() => order({ type: "reveal", entry: item.id })}>
              Show all of this to the players
            </button>
          )}
        </LogEntry>
      ))}
      {problem && <Problem>{problem}</Problem>}
      {!recentOnly && mayHaveEarlier && (
        <button type="button" onClick={() => readEarlier().catch((error) => setProblem(messageOf(error)))}>
          Show earlier entries
        </button>
      )}
    </div>
  );
}
