import {
  type Advances,
  type Advice,
  advancesTable,
  bestOption,
  describeRefusals,
  describeSearch,
  describeTriggers,
  optionFigures,
  type Sweep,
  sweepTable,
} from "../../api/advice.js";
import type { RuleSet } from "../../api/engine.js";
import { type Flagged, makeFlags } from "../flags.js";
import type { Page } from "../render/page.js";
import { showTable } from "../render/reference.js";

export function showAdvice(page: Page, advice: Advice, ruleset: RuleSet, action: Flagged): void {
  const { options, goal, effect, cost, repeating } = advice;
  const best = bestOption(advice);
  page.title(best ? `Best by ${goal.label}: ${best.label}` : "No option is safe enough", ruleset.name);
  const flags = best && makeFlags(ruleset, action, { input: best.pick });
  if (flags) page.row([flags, "cyan"]);
  page.paragraph(describeSearch(advice));
  if (!best) return;
  showTable(page, {
    title: `A * marks those that no other beats in ${effect.label} against ${cost}`,
    columns: ["Option", ...optionFigures(advice, best).map(([label]) => label)],
    rows: options.map((option) => [
      `${option.unbeaten ? "* " : ""}${option.label}`,
      ...optionFigures(advice, option).map(([, figure]) => figure),
    ]),
  });
  const triggers = options.map(({ label, stakes }) => [label, describeTriggers(stakes)] as const);
  const triggering = triggers.filter(([, chances]) => chances !== "");
  page.section("The chance that the roll can pay for each spend", triggering);
  page.gap();
  for (const warning of new Set(options.flatMap(({ warnings }) => warnings))) page.paragraph(warning, "yellow");
  if (repeating) page.paragraph(repeating, "dim");
}

export function showAdvances(page: Page, advances: Advances): void {
  showTable(page, advancesTable(advances));
  if (advances.advances.length === 0) page.paragraph("No one step changes this cast.");
}

export function showSweep(page: Page, sweep: Sweep): void {
  showTable(page, sweepTable(sweep));
  page.gap();
  for (const { text } of sweep.findings) page.paragraph(text);
  const refusals = describeRefusals(sweep);
  if (refusals) page.paragraph(refusals, "dim");
}
