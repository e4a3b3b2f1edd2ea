import type { AnyAction, Fields, Odds, Report, RuleSet, Unused } from "../api/engine.js";
import type { ActionRequest } from "./action-flags.js";
import { flagOf } from "./flags.js";
import { showOdds } from "./render/odds.js";
import { type Page, print } from "./render/page.js";
import { showWorking } from "./render/working.js";
import type { Terminal } from "./terminal.js";

type Asked = Pick<ActionRequest, "json" | "idle" | "fields">;
type Show = (page: Page) => void;

function unusedFlag({ kind, name }: Unused, fields: Fields): string {
  const flags: Record<Unused["kind"], string> = {
    input: flagOf(name, fields[name]),
    switch: `--switch ${name}`,
    adjustment: `--adjust ${name}`,
    dice: `--dice ${name}`,
    choice: `--${name}`,
    seed: "--seed",
  };
  return flags[kind];
}

/** Prints an answer, with the flags that had no part in it. */
export function printAnswer(terminal: Terminal, asked: Asked, answer: Pick<Report, "unused">, show: Show): void {
  const unused = [...answer.unused, ...asked.idle.map((name): Unused => ({ kind: "input", name }))];
  print(terminal, asked.json, { ...answer, unused }, (page) => {
    show(page);
    page.gap();
    const flags = new Set(unused.map((entry) => unusedFlag(entry, asked.fields)));
    if (flags.size > 0) page.paragraph(`Unused here: ${[...flags].join(", ")}`, "yellow");
  });
}

/** Prints a report's title and working, and then what `show` adds. */
export function printReport(terminal: Terminal, ruleset: RuleSet, asked: Asked, report: Report, show: Show): void {
  printAnswer(terminal, asked, report, (page) => {
    page.title(report.title, ruleset.name);
    page.gap();
    showWorking(page, report.working);
    show(page);
  });
}

export function printOdds(terminal: Terminal, ruleset: RuleSet, asked: Asked, odds: Odds, action?: AnyAction): void {
  printReport(terminal, ruleset, asked, odds, (page) => showOdds(page, odds, action?.measures ?? {}));
}
