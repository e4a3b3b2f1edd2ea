import { useEffect, useRef, useState } from "react";
import { LeylineError } from "../../api/engine.js";
import type { LogItem, TableView } from "../../api/table.js";
import { nameAt } from "../seat/context.js";
import { discardDrafts } from "../storage.js";
import { type Flow, isBrief, mostBriefSentences } from "./flow.js";

/** An entry in one line, for those who did not follow it. */
function gistOf(item: LogItem, { state, you }: TableView): string {
  const mine = item.changed?.filter((id) => state.characters[id]?.player === you.id) ?? [];
  const concernsMine = (_: string, index: number): boolean => mine.some((id) => item.mentions?.[index]?.includes(id));
  const first = item.outcome.findLast(concernsMine) ?? item.outcome[0];
  if (first === undefined || item.reversal) return item.title;
  if (!isBrief(item)) return `${item.title}. ${first}`;
  return item.outcome.length <= mostBriefSentences ? item.outcome.join(" ") : first;
}

/** Calls `onNews` once for each new `latest`, but not for the one that was there at first. */
function useOnce<T extends { id: string }>(latest: T | null | undefined, onNews: (news: T) => void): void {
  const heard = useRef(latest?.id);
  useEffect(() => {
    if (!latest || heard.current === latest.id) return;
    heard.current = latest.id;
    onNews(latest);
  });
}

type Alert = (news: LeylineError) => void;

/** Tells of what others do: by `alert`, or in a line that passes by itself. Gives that line, and the way to clear it. */
export function useNews(
  name: string,
  view: TableView,
  followed: readonly string[],
  alert: Alert,
): [Flow["brief"], () => void] {
  const [brief, setBrief] = useState<Flow["brief"]>();
  useOnce(view.log.at(-1), (item) => {
    discardDrafts(`${name}/pending/${item.id}/`);
    if (!followed.includes(item.id) || isBrief(item)) setBrief({ text: gistOf(item, view) });
  });
  useOnce(view.refused, ({ seat, problem }) =>
    alert(new LeylineError("illegal", `${nameAt(view, seat)} was refused. ${problem}`)),
  );
  useOnce(view.canceled, ({ id, seat, title, by }) => {
    discardDrafts(`${name}/pending/${id}/`);
    const text = `${title} was canceled by ${nameAt(view, by)}.`;
    if (seat === view.you.id)
      alert(new LeylineError("illegal", `${text} Any dice that fell are kept for the next try.`));
    else setBrief({ text });
  });
  return [brief, () => setBrief(undefined)];
}
