import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useCallback, useEffect, useState } from "react";
import { marksOf } from "../../campaign/captions.js";
import type { Entry } from "../../campaign/entry.js";
import { changesOf } from "../../campaign/wording.js";
import { CopyForChat } from "../play/copy.js";
import { Changes, Working } from "../play/working.js";
import { useTable } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";
import { PageHeading } from "../ui/heading.js";

const pageSize = 40;
const recentCount = 12;
const rowHeight = 72;

/** The entries from `first` to `last` and some around them, read as they come into view. */
function useEntries(first: number, last: number): ReadonlyMap<number, Entry> {
  const { campaign, last: latest } = useTable();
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

function EntryDetails({ entry }: { entry: Entry }): ReactNode {
  const { ruleset, state } = useTable();
  return (
    <>
      <p>{entry.outcome.join(" ")}</p>
      <Changes changes={changesOf(ruleset, state, entry.events)} />
      <Working working={entry.working} />
      <small>
        {entry.author}, {new Date(entry.time).toLocaleString()}
      </small>
      <CopyForChat entry={entry} />
    </>
  );
}

const LogEntry = memo(function LogEntry({ entry }: { entry: Entry }): ReactNode {
  const { position, title, outcome, working } = entry;
  const summary = (
    <>
      <span className="position">{position}</span>
      <span className="told">
        <b>{title}</b>
        <small>{outcome[0]}</small>
      </span>
      {marksOf(working).map((mark) => (
        <span key={mark} className="tag ruling">
          {mark}
        </span>
      ))}
    </>
  );
  return (
    <Disclosure className="log-entry" summary={summary}>
      <EntryDetails entry={entry} />
    </Disclosure>
  );
});

/** The latest entries, beside the builder on a wide screen. */
export const RecentLog = memo(function RecentLog(): ReactNode {
  const { position } = useTable().last;
  const entries = [...useEntries(position, position).values()].sort((a, b) => b.position - a.position);
  return (
    <section className="recent card" aria-labelledby="recent">
      <h2 id="recent">Log</h2>
      {entries.slice(0, recentCount).map((entry) => (
        <LogEntry key={entry.id} entry={entry} />
      ))}
    </section>
  );
});

export function LogPage(): ReactNode {
  const count = useTable().last.position;
  const getItemKey = useCallback((index: number) => count - index, [count]);
  const list = useWindowVirtualizer({
    count,
    getItemKey,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();
  const entries = useEntries(count - (rows.at(-1)?.index ?? 0), count - (rows[0]?.index ?? 0));
  return (
    <main className="page">
      <PageHeading title="Log" />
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
              {entry && <LogEntry entry={entry} />}
            </li>
          );
        })}
      </ol>
    </main>
  );
}
