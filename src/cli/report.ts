import type { AnyAction, Odds, Report, RuleSet, Unused } from "../api/engine.js";
import { type ActionRequest, unusedFlag } from "./action-flags.js";
import { showOdds } from "./render/odds.js";
import { makeJson, Page } from "./render/page.js";
import { showUnused, showWorking } from "./render/working.js";
import type { Terminal } from "./terminal.js";

type Asked = Pick<ActionRequest, "json" | "idle" | "fields">;

/** Prints a report as JSON, or for a person: its title, its working, what `showBody` adds, and the unused flags. */
export function printReport(
  terminal: Terminal,
  ruleset: RuleSet,
  { json, idle, fields }: Asked,
  report: Report,
  showBody: (page: Page) => void,
): void {
  const unused = [...report.unused, ...idle.map((name): Unused => ({ kind: "input", name }))];
  if (json) {
    terminal.out(makeJson({ ...report, unused }));
    return;
  }
  const page = new Page(terminal);
  page.row([report.title, "bold"], [` · ${ruleset.name}`, "dim"]);
  page.gap();
  showWorking(page, report.working);
  showBody(page);
  showUnused(page, [...new Set(unused.map((entry) => unusedFlag(entry, fields)))]);
  terminal.out(String(page));
}

export function printOdds(terminal: Terminal, ruleset: RuleSet, asked: Asked, odds: Odds, action?: AnyAction): void {
  const measures = action?.measures ?? {};
  printReport(terminal, ruleset, asked, odds, (page) => showOdds(page, odds, measures));
}
