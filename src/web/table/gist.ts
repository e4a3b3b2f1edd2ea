import type { LogItem, TableView } from "../../api/table.js";
import { isBrief } from "./flow.js";

/** An entry in one line, for those who did not follow it. */
export function gistOf(item: LogItem, { state, you }: TableView): string {
  const mine = item.changed?.filter((id) => state.characters[id]?.player === you.id) ?? [];
  const concernsMine = (_: string, index: number): boolean => mine.some((id) => item.mentions?.[index]?.includes(id));
  const first = item.outcome.findLast(concernsMine) ?? item.outcome[0];
  if (first === undefined || item.reversal) return item.title;
  return isBrief(item) ? first : `${item.title}. ${first}`;
}
