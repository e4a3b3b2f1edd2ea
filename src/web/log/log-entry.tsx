import { memo, type ReactNode } from "react";
import { consequenceOf, type LogItem, marksOf } from "../../api/table.js";
import { CopyForChat } from "../play/copy.js";
import { Changes, Working } from "../play/working.js";
import { useShared } from "../seat/context.js";
import { Button } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";

function isNote({ kind }: LogItem): boolean {
  return kind === "note" || kind === "secret-note";
}

function EntryDetails({ item }: { item: LogItem }): ReactNode {
  const shared = useShared();
  const outcome = item.outcome.join(" ");
  return (
    <>
      {outcome !== consequenceOf(item) && <p>{outcome}</p>}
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

/** It leads with what came of the command, and says under that what was done. */
export const LogEntry = memo(function LogEntry({ item, isShared }: { item: LogItem; isShared: boolean }): ReactNode {
  const { gm, title, author, working, kind } = item;
  const consequence = consequenceOf(item);
  const isSecret = kind === "secret-note" || (isShared && gm?.told === false);
  const summary = (
    <>
      <span className="told">
        <b>{consequence}</b>
        {consequence !== title && <small>{isNote(item) && isShared ? `${title} by ${author}` : title}</small>}
      </span>
      {[...(isSecret ? ["GM only"] : []), ...marksOf(working)].map((mark) => (
        <span key={mark} className="tag ruling">
          {mark}
        </span>
      ))}
    </>
  );
  return (
    <Disclosure className={kind ? `log-entry is-${kind}` : "log-entry"} summary={summary}>
      <EntryDetails item={item} />
    </Disclosure>
  );
});
