import {
  describeEmpty,
  finished,
  type Matchup,
  nameIn,
  noWarnings,
  problemsOf,
  type Weighing,
  warningGroups,
  weighInSteps,
} from "../../api/advice.js";
import { type CampaignState, type RuleSet, roughCount, roughly } from "../../api/engine.js";
import { type Page, print } from "../render/page.js";
import { showTable } from "../render/reference.js";
import type { Terminal } from "../terminal.js";

function figuresOf({ best, problem }: Matchup): string[] {
  if (!best) return [problem ? "Not weighed" : "Cannot hurt", "–", "–", "–"];
  const { label, atOnce, turns = Number.POSITIVE_INFINITY, collapses } = best;
  return [label, roughly(atOnce), roughCount(turns), collapses > 0 ? roughly(collapses) : "–"];
}

function showWeighing(page: Page, weighing: Weighing, { name }: RuleSet): void {
  page.title(weighing.scene ?? "On stage", name);
  const empty = describeEmpty(weighing);
  if (empty) {
    page.paragraph(empty);
    return;
  }
  const [groups, problems] = [warningGroups(weighing), problemsOf(weighing)];
  if (groups.length + problems.length === 0) page.paragraph(noWarnings);
  for (const { title, lines, note } of groups) {
    page.heading(title);
    page.list(lines.map(({ name, figure, detail }) => [name, detail ? `${figure} (${detail})` : figure]));
    if (note) page.tagged("  ", "dim", note, "dim");
  }
  if (problems.length > 0) page.heading("Not weighed");
  page.bullets(problems, "yellow");
  for (const [title, attackers] of [
    ["The party attacks", weighing.party],
    ["The foes attack", weighing.foes],
  ] as const) {
    showTable(page, {
      title,
      columns: ["Attacker", "Target", "Best attack", "Drops at once", "Mean turns", "Collapses first"],
      rows: weighing.matchups
        .filter(({ attacker }) => attackers.some(({ id }) => id === attacker))
        .map((one) => [nameIn(weighing, one.attacker), nameIn(weighing, one.target), ...figuresOf(one)]),
    });
  }
  page.heading("Assumptions");
  page.bullets(weighing.assumptions, "dim");
}

export function runWeigh(
  terminal: Terminal,
  json: boolean | undefined,
  ruleset: RuleSet,
  state: CampaignState,
  scene?: string,
): void {
  const weighing = finished(weighInSteps(ruleset, { scene }, state));
  print(terminal, json, weighing, (page) => showWeighing(page, weighing, ruleset));
}
