import { answersIn, type Cast, type ChoiceRecord, replayOf } from "../../api/engine.js";
import { makeAnswerFlags } from "../flags.js";
import type { Page } from "./page.js";

export function showOutcome(page: Page, [headline, ...details]: readonly string[]): void {
  page.heading(headline ?? "");
  for (const detail of details) page.paragraph(detail);
}

/** The choices that nobody made, with the flags that keep the dice while making them. */
export function showOpenChoices(page: Page, { working }: Pick<Cast, "working">, how = "run the command again"): void {
  const open = new Map<string, ChoiceRecord>();
  for (const entry of working) {
    if (entry.kind === "choice" && entry.source === "auto" && entry.options.length > 1) open.set(entry.id, entry);
  }
  if (open.size === 0) return;
  for (const { id, label, options, text } of open.values()) {
    page.heading(`${label} (--${id})`);
    page.list(options.filter((option) => option.id !== text).map((option) => [option.id, option.label]));
  }
  const { dice } = replayOf(answersIn(working));
  page.gap();
  page.paragraph(`To choose, ${how} with your choice and these same dice:`, "dim");
  page.row(`  ${makeAnswerFlags({ dice }).join(" ")}`);
}
