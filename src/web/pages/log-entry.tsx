import type { ReactNode } from "react";
import { marksOf } from "../../campaign/captions.js";
import type { Entry } from "../../campaign/entry.js";
import { CopyForChat } from "../play/copy.js";
import { Changes, Working } from "../play/working.js";
import { Disclosure } from "../ui/disclosure.js";

interface EntryProps {
  readonly entry: Pick<Entry, "title" | "outcome" | "working" | "author" | "time">;
  readonly position?: number;
  readonly marks?: readonly string[];
  readonly children?: ReactNode;
  /** Called only once the entry is opened. */
  changes(): readonly string[];
}

function EntryDetails({ entry, changes, children }: EntryProps): ReactNode {
  return (
    <>
      <p>{entry.outcome.join(" ")}</p>
      <Changes changes={changes()} />
      <Working working={entry.working} />
      <small>
        {entry.author}, {new Date(entry.time).toLocaleString()}
      </small>
      <CopyForChat entry={entry} />
      {children}
    </>
  );
}

export function LogEntry(props: EntryProps): ReactNode {
  const { entry, position, marks = [] } = props;
  const summary = (
    <>
      {position !== undefined && <span className="position">{position}</span>}
      <span className="told">
        <b>{entry.title}</b>
        <small>{entry.outcome[0]}</small>
      </span>
      {[...marks, ...marksOf(entry.working)].map((mark) => (
        <span key={mark} className="tag ruling">
          {mark}
        </span>
      ))}
    </>
  );
  return (
    <Disclosure className="log-entry" summary={summary}>
      <EntryDetails {...props} />
    </Disclosure>
  );
}
