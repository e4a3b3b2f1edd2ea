import { memo, type ReactNode } from "react";
import { type LogItem, marksOf } from "../../api/table.js";
import { CopyForChat } from "../play/copy.js";
import { Changes, Working } from "../play/working.js";
import { useShared } from "../seat/context.js";
import { Disclosure } from "../ui/disclosure.js";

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
        <button type="button" className="quiet" onClick={() => shared.order({ type: "reveal", entry: item.id })}>
          Show all of this to the players
        </button>
      )}
    </>
  );
}

export const LogEntry = memo(function LogEntry({ item, isShared }: { item: LogItem; isShared: boolean }): ReactNode {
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
