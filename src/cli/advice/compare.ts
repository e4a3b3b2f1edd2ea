import {
  type Assumed,
  type Comparison,
  compareInSteps,
  figureOf,
  finished,
  type GameCompared,
  type JobOutcome,
} from "../../api/advice.js";
import { type JobId, kebabCase, percent, quote, reject } from "../../api/engine.js";
import { type Page, print } from "../render/page.js";
import { showTable } from "../render/reference.js";
import type { Runtime } from "../runtime.js";

function parseAssumptions(flags: readonly string[]): Assumed {
  const byGame = new Map<string, [string, string][]>();
  for (const flag of flags) {
    const [, game, name, value] = /^([^.=]+)\.([^=]+)=(.*)$/s.exec(flag) ?? [];
    if (!game || !name || !value) reject(`${quote(flag)} is not allowed. Write it as gurps.force=5.`, "--assume");
    byGame.set(game, [...(byGame.get(game) ?? []), [name, value]]);
  }
  return Object.fromEntries([...byGame].map(([game, changes]) => [game, Object.fromEntries(changes)]));
}

function rowOf(name: string, outcome: JobOutcome): string[] {
  if ("lacks" in outcome) return [name, "–", "–", "–", "–"];
  const { success, cost, castsUntilCollapse, rolls } = outcome;
  return [
    name,
    percent(success),
    cost,
    figureOf({ id: "castsUntilCollapse", kind: "mean" }, castsUntilCollapse),
    String(rolls.length),
  ];
}

function describeJob(outcome: JobOutcome): string {
  return "lacks" in outcome ? outcome.lacks : outcome.about;
}

function describeAssumptions({ assumptions, repeating = "" }: GameCompared): string {
  return `${assumptions.map(({ id, value }) => `${kebabCase(id)}=${value}`).join(", ")}. ${repeating}`;
}

function showComparison(page: Page, { jobs, games }: Comparison): void {
  for (const [id, title] of Object.entries(jobs)) {
    showTable(page, {
      title,
      columns: ["Game", "Success", "Mean cost", "Casts until collapse", "Rolls"],
      rows: games.map((game) => rowOf(game.name, game.jobs[id as JobId])),
    });
    page.list(games.map((game) => [game.name, describeJob(game.jobs[id as JobId])]));
  }
  page.heading("Assumptions (--assume RULESET.NAME=VALUE changes one)");
  page.list(games.map((game) => [game.ruleset, describeAssumptions(game)]));
}

export function runCompare({ leyline, terminal }: Runtime, flags: { assume?: string[]; json?: boolean }): void {
  const comparison = finished(compareInSteps(leyline.rulesets, parseAssumptions(flags.assume ?? [])));
  print(terminal, flags.json, comparison, (page) => showComparison(page, comparison));
}
