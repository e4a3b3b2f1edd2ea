import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useCallback, useEffect, useState } from "react";
import type { Entry } from "../../campaign/entry.js";
import { changesOf } from "../../campaign/wording.js";
import { recentEntries } from "../../table/shared/updates.js";
import { SharedLog } from "../seat/log.js";
import { type Table, useTable } from "../table/context.js";
import { PageHeading } from "../ui/heading.js";
import { LogEntry } from "./log-entry.js";

const pageSize = 40;
const rowHeight = 72;

type Local = NonNullable<Table["local"]>;

/** The entries from `first` to `last` and some around them, read as they come into view. */
function useEntries(local: Local, first: number, last: number): ReadonlyMap<number, Entry> {
  const { campaign, last: latest } = local;
  const [entries, setEntries] = useState<ReadonlyMap<number, Entry>>(new Map());
  const from = Math.max(1, (Math.floor(first / pageSize) - 1) * pageSize);
  const upTo = Math.min(latest.position, (Math.ceil(last / pageSize) + 1) * pageSize);
  // biome-ignore lint/correctness/useExhaustiveDependencies: entries never change, so those at hand are only a head start.
  useEffect(() => {
    let wanted = true;
    const kept = new Map([...entries].filter(([position]) => position >= from && position <= upTo));
    const missing = Array.from({ length: upTo - from + 1 }, (_, index) => from + index).filter(
      (position) => !kept.has(position),
    );
    const [low = 1, high = 0] = [missing[0], missing.at(-1)];
    void (async () => {
      for await (const entry of campaign.entries({ last: high - low + 1, upTo: high })) kept.set(entry.position, entry);
      if (wanted) setEntries(kept);
    })();
    return () => {
      wanted = false;
    };
  }, [campaign, from, upTo]);
  return entries;
}

const StoredEntry = memo(function StoredEntry({ entry }: { entry: Entry }): ReactNode {
  const { ruleset, state } = useTable();
  return <LogEntry entry={entry} position={entry.position} changes={() => changesOf(ruleset, state, entry.events)} />;
});

function RecentEntries({ local }: { local: Local }): ReactNode {
  const { position } = local.last;
  const entries = [...useEntries(local, position, position).values()].sort((a, b) => b.position - a.position);
  return entries.slice(0, recentEntries).map((entry) => <StoredEntry key={entry.id} entry={entry} />);
}

/** The latest entries, beside the builder on a wide screen. */
export const RecentLog = memo(function RecentLog(): ReactNode {
  const { local } = useTable();
  return (
    <section className="recent card" aria-labelledby="recent">
      <h2 id="recent">Log</h2>
      {local ? <RecentEntries local={local} /> : <SharedLog recentOnly />}
    </section>
  );
});

function WholeLog({ local }: { local: Local }): ReactNode {
  const count = local.last.position;
  const getItemKey = useCallback((index: number) => count - index, [count]);
  const list = useWindowVirtualizer({
    count,
    getItemKey,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();
  const entries = useEntries(local, count - (rows.at(-1)?.index ?? 0), count - (rows[0]?.index ?? 0));
  return (
    <ol className="log" style={{ height: list.getTotalSize() }}>
      {rows.map(({ key, index, start }) => {
        const entry = entries.get(count - index);
        return (
          <li
            key={key}
            data-index={index}
            ref={list.measureElement}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ translate: `0 ${start}px`, minHeight: rowHeight }}
          >
            {entry && <StoredEntry entry={entry} />}
          </li>
        );
      })}
    </ol>
  );
}

export function LogPage(): ReactNode {
  const { local } = useTable();
  return (
    <main className="page">
      <PageHeading title="Log" />
      {local ? <WholeLog local={local} /> : <SharedLog />}
    </main>
  );
}
