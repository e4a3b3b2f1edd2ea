import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useCallback, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { loosely } from "../../api/engine.js";
import { charactersOf, type LogItem } from "../../api/table.js";
import { LogEntry } from "../log/log-entry.js";
import { NoteForm } from "../log/note-form.js";
import { useCommands, useTable } from "../table/context.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Chip } from "../ui/chips.js";
import { Page } from "../ui/heading.js";
import { messageOf, Problem } from "../ui/notice.js";

const rowHeight = 72;
/** How near the oldest entry at hand the reader comes before earlier ones are read. */
const rowsAhead = 30;

const nothingYet = <p className="muted">Nothing has happened yet.</p>;

/** The latest entries, beside the builder on a wide screen. */
export const RecentLog = memo(function RecentLog(): ReactNode {
  const { view, connection } = useCommands();
  const items = view.log.filter(({ kind }) => kind !== "routine").reverse();
  return (
    <section className="recent card" aria-labelledby="recent">
      <h2 id="recent">Log</h2>
      {view.log.length === 0 && nothingYet}
      {items.map((item) => (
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

interface Filter {
  readonly search: string;
  readonly character: string;
  readonly withRoutine: boolean;
}

/** A search looks through the bookkeeping too. */
function passing({ search, character, withRoutine }: Filter): (item: LogItem) => boolean {
  const words = search.split(/\s+/).map(loosely).filter(Boolean);
  return (item) => {
    if (character && !charactersOf(item).includes(character)) return false;
    if (words.length === 0) return withRoutine || item.kind !== "routine";
    const text = loosely([item.title, ...item.outcome, ...item.changes].join(" "));
    return words.every((word) => text.includes(word));
  };
}

/** Latest first. It reads earlier entries for as long as the reader is near the end of those that pass the filter. */
function Entries({ filter }: { filter: Filter }): ReactNode {
  const { view, connection } = useCommands();
  const [known, setKnown] = useState(view.log);
  const [first, setFirst] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const all = joined(known, view.log);
  if (all !== known) setKnown(all);
  const items = useMemo(() => all.filter(passing(filter)).reverse(), [all, filter]);

  const holder = useRef<HTMLOListElement>(null);
  const scrollMargin = holder.current?.offsetTop ?? 0;
  const list = useWindowVirtualizer({
    count: items.length,
    getItemKey: useCallback((index: number) => items[index]?.id ?? index, [items]),
    estimateSize: () => rowHeight,
    overscan: 6,
    scrollMargin,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();

  const isWhole = all[0]?.id === first;
  const isNearEnd = (rows.at(-1)?.index ?? 0) + rowsAhead >= items.length;
  const wanted = isNearEnd && !isWhole && !problem ? all[0]?.id : undefined;
  useEffect(() => {
    if (wanted === undefined) return;
    connection.logBefore(wanted).then(
      (page) =>
        page.length > 0 ? setKnown((now) => (now[0]?.id === wanted ? [...page, ...now] : now)) : setFirst(wanted),
      (error) => setProblem(messageOf(error)),
    );
  }, [connection, wanted]);

  return (
    <>
      {all.length === 0 && nothingYet}
      <p className="muted" role="status" hidden={all.length === 0 || items.length > 0}>
        {isWhole ? "No entry matches." : "Looking further back…"}
      </p>
      <ol className="log" ref={holder} style={{ height: list.getTotalSize() }}>
        {rows.map(({ key, index, start }) => (
          <li
            key={key}
            data-index={index}
            ref={list.measureElement}
            aria-posinset={index + 1}
            aria-setsize={isWhole ? items.length : -1}
            style={{ translate: `0 ${start - scrollMargin}px`, minHeight: rowHeight }}
          >
            <LogEntry item={items[index] as LogItem} isShared={connection.isShared} />
          </li>
        ))}
      </ol>
      {problem && (
        <Problem>
          <span>{problem}</span>
          <Button label="Show earlier entries" onClick={() => setProblem(undefined)} />
        </Problem>
      )}
    </>
  );
}

export function LogPage(): ReactNode {
  const { characters } = useTable();
  const { view } = useCommands();
  const [filter, setFilter] = useState<Filter>({ search: "", character: "", withRoutine: false });
  const [isWriting, setWriting] = useState(false);
  return (
    <Page title="Log">
      <div className="chips scroll">
        <LinkButton label="Recap" href="/recap" />
        {view.you.role !== "spectator" && (
          <Button label="Write a note" aria-expanded={isWriting} onClick={() => setWriting(!isWriting)} />
        )}
        <Chip pressed={filter.withRoutine} onPress={() => setFilter({ ...filter, withRoutine: !filter.withRoutine })}>
          Bookkeeping
        </Chip>
      </div>
      {isWriting && <NoteForm onDone={() => setWriting(false)} />}
      <search className="row even">
        <input
          type="search"
          aria-label="Search the log"
          placeholder="Search"
          value={filter.search}
          onChange={({ target }) => setFilter({ ...filter, search: target.value })}
        />
        <select
          aria-label="Whose entries"
          value={filter.character}
          onChange={({ target }) => setFilter({ ...filter, character: target.value })}
        >
          <option value="">Everyone</option>
          {characters.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </search>
      <Entries filter={useDeferredValue(filter)} />
    </Page>
  );
}
