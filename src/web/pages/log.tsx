import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useCallback, useEffect, useState } from "react";
import type { LogItem } from "../../api/table.js";
import { marksOf } from "../../api/table.js";
import { CopyForChat } from "../play/copy.js";
import { Changes, Working } from "../play/working.js";
import { useShared } from "../seat/context.js";
import { useCommands } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Page } from "../ui/heading.js";

import { messageOf, Problem } from "../ui/notice.js";

const rowHeight = 72;
/** How near the oldest entry at hand the reader comes before earlier ones are read. */
const rowsAhead = 30;

const nothingYet = <p className="muted">Nothing has happened yet.</p>;

function EntryDetails({ item }: { item: LogItem }): ReactNode {
  const shared = useShared();
  return (
    <>
      <p>{item.outcome.join(" ")}</p>
      <Changes changes={item.changes} />
      <Working working={item.working} />
      <small>
        {item.author}, {new Date(item.time).toLocaleString()}
      </small>
      <CopyForChat entry={item} />
      {shared && item.gm && (
        <Button
          look="quiet"
          label="Show all of this to the players"
          onClick={() => shared.order({ type: "reveal", entry: item.id })}
        />
      )}
    </>
  );
}

const LogEntry = memo(function LogEntry({ item, isShared }: { item: LogItem; isShared: boolean }): ReactNode {
  const { gm, title, outcome, working } = item;
  const summary = (
    <>
      {gm && <span className="position">{gm.position}</span>}
      <span className="told">
        <b>{title}</b>
        <small>{outcome[0]}</small>
      </span>
      {[...(isShared && gm?.told === false ? ["GM only"] : []), ...marksOf(working)].map((mark) => (
        <span key={mark} className="tag ruling">
          {mark}
        </span>
      ))}
    </>
  );
  return (
    <Disclosure className="log-entry" summary={summary}>
      <EntryDetails item={item} />
    </Disclosure>
  );
});

/** The latest entries, beside the builder on a wide screen. */
export const RecentLog = memo(function RecentLog(): ReactNode {
  const { view, connection } = useCommands();
  return (
    <section className="recent card" aria-labelledby="recent">
      <h2 id="recent">Log</h2>
      {view.log.length === 0 && nothingYet}
      {view.log.toReversed().map((item) => (
        <LogEntry key={item.id} item={item} isShared={connection.isShared} />
      ))}
    </section>
  );
});

/** The latest entries and those before them, as far as they are known without a gap. */
function joined(known: readonly LogItem[], latest: readonly LogItem[]): readonly LogItem[] {
  if (known.at(-1)?.id === latest.at(-1)?.id) return known;
  const start = known.findIndex(({ id }) => id === latest[0]?.id);
  return start < 0 ? latest : [...known.slice(0, start), ...latest];
}

export function LogPage(): ReactNode {
  const { view, connection } = useCommands();
  const [known, setKnown] = useState(view.log);
  const [problem, setProblem] = useState<string>();
  const items = joined(known, view.log);
  if (items !== known) setKnown(items);

  const getItemKey = useCallback((index: number) => items.at(-1 - index)?.id ?? index, [items]);
  const list = useWindowVirtualizer({
    count: items.length,
    getItemKey,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();

  const isNearEnd = (rows.at(-1)?.index ?? 0) + rowsAhead >= items.length;
  const wanted = isNearEnd && !problem ? items[0]?.id : undefined;
  useEffect(() => {
    if (wanted === undefined) return;
    connection.logBefore(wanted).then(
      (page) => setKnown((now) => (page.length > 0 && now[0]?.id === wanted ? [...page, ...now] : now)),
      (error) => setProblem(messageOf(error)),
    );
  }, [connection, wanted]);

  return (
    <Page title="Log">
      {items.length === 0 && nothingYet}
      <ol className="log" style={{ height: list.getTotalSize() }}>
        {rows.map(({ key, index, start }) => (
          <li
            key={key}
            data-index={index}
            ref={list.measureElement}
            aria-posinset={index + 1}
            aria-setsize={items.at(-1)?.gm?.position ?? -1}
            style={{ translate: `0 ${start}px`, minHeight: rowHeight }}
          >
            <LogEntry item={items.at(-1 - index) as LogItem} isShared={connection.isShared} />
          </li>
        ))}
      </ol>
      {problem && (
        <Problem>
          <span>{problem}</span>
          <Button label="Show earlier entries" onClick={() => setProblem(undefined)} />
        </Problem>
      )}
    </Page>
  );
}
