// How an entry of the log is led and filtered. It goes by whom each sentence mentions, and never by its words.
import { tableRules } from "../../engine/basics/index.js";
import type { LogItem } from "./protocol.js";

/** What came of a command: what befell those it was aimed at, or else its outcome from the start. */
export function consequenceOf(item: LogItem): string {
  const { title, outcome, working, changes, actor, targets = [], mentions = [], reversal, gm } = item;
  if (reversal || gm?.position === 1) return title;
  const isEdit = working.some((entry) => entry.kind === "note" && entry.rule === tableRules.edit.id);
  if (isEdit && actor === undefined && changes.length > 0) return changes.join("; ");
  const befell = outcome.filter((_, index) => mentions[index]?.some((id) => id !== actor && targets.includes(id)));
  return (befell.length > 0 && actor !== undefined ? befell : outcome).join(" ") || title;
}

/** The ids of the characters whom an entry concerns. */
export function charactersOf({ actor, targets = [], mentions = [], changed = [], gm }: LogItem): string[] {
  const { as, at } = gm?.command ?? {};
  const touched = gm?.events.flatMap(({ type, id }) => (["effect", "pack", "prepared"].includes(type) ? [] : id));
  const isOffStage = gm?.events.length === 1 && gm.events[0]?.type === "prepared";
  return isOffStage
    ? []
    : [actor, as, at, targets, ...mentions, changed, touched].flat().filter((id) => id !== undefined);
}
