import type { Entry } from "../../campaign/entry.js";
import { own } from "../../campaign/events.js";
import type { CharacterSummary, EffectSummary, Summary } from "../../campaign/summary.js";
import { spelled } from "../../campaign/wording.js";
import type { CharacterDocument, Gauge } from "../../engine/campaign-rules.js";
import { makeDuration } from "../../engine/duration.js";
import { tableRules } from "../../engine/rule.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { CampaignState } from "../../engine/state.js";
import { numeral } from "../../engine/working.js";
import type { Page } from "../render/page.js";
import { showWorking } from "../render/working.js";

export function showChanges(page: Page, changes: readonly string[]): void {
  page.gap();
  for (const change of changes) page.tagged("  • ", "green", change);
}

function gaugeText({ label, value, max }: Gauge): string {
  return `${label} ${typeof value === "number" ? numeral(value) : value}${max === undefined ? "" : `/${max}`}`;
}

function standing({ condition, gauges, notes }: CharacterSummary): string {
  return [...(condition === "active" ? [] : [condition.toUpperCase()]), ...gauges.map(gaugeText), ...notes].join(" · ");
}

function effectRow(
  { characters }: CampaignState,
  { id, name, owner, on, does, lasts }: EffectSummary,
): [string, string] {
  const nameOf = (one: string): string => own(characters, one)?.name ?? one;
  const under = on.length > 0 ? ` on ${on.map(nameOf).join(", ")}` : "";
  const from = owner === undefined || String(on) === owner ? "" : `, from ${nameOf(owner)}`;
  return [id, `${name}${under}${from}, ${lasts}.${does && ` ${does}`}`];
}

function clockText({ clock, characters }: CampaignState): string {
  const turn = own(characters, clock.turn ?? "");
  return [
    `Session ${clock.session}, scene ${clock.scene}`,
    ...(clock.round > 0 ? [`round ${clock.round}${turn ? `, ${turn.name}'s turn` : ""}`] : []),
    ...(clock.seconds > 0 ? [`${makeDuration(clock.seconds)} in`] : []),
  ].join(" · ");
}

export function showCampaign(
  page: Page,
  name: string,
  ruleset: RuleSet,
  summary: Summary & { state: CampaignState },
): void {
  const { state, characters, effects } = summary;
  page.row([name, "bold"], [` · ${ruleset.name}`, "dim"]);
  page.paragraph(clockText(state));
  if (state.clock.order.length > 0) page.paragraph(`Turn order: ${state.clock.order.join(", ")}`);
  const scene = Object.entries(ruleset.campaign.shapes.scene)
    .filter(([key]) => state.scene[key] !== false && spelled(state.scene[key]) !== "none")
    .map(([key, { label }]) => (state.scene[key] === true ? label : `${label}: ${spelled(state.scene[key])}`));
  if (scene.length > 0) page.paragraph(scene.join(" · "));
  if (state.switches.length > 0) page.paragraph(`Switches: ${state.switches.join(", ")}`);
  page.heading("Characters");
  if (characters.length === 0) page.paragraph(`  None yet. See: leyline play ${name} add-character --help`);
  page.list(
    characters.map((one) => [one.id, [`${one.name} (${one.kind})`, standing(one)].filter(Boolean).join(" · ")]),
  );
  if (effects.length > 0) page.heading("Effects");
  page.list(effects.map((effect) => effectRow(state, effect)));
}

function entryRows(entries: object): [string, string][] {
  return Object.entries(entries).map(([key, value]) => [key, spelled(value)]);
}

export function showSheet(page: Page, document: CharacterDocument, summary: Summary & { state: CampaignState }): void {
  const character = summary.characters.find(({ id }) => id === document.id) as CharacterSummary;
  page.row([character.name, "bold"], [` · ${character.id}`, "dim"]);
  for (const words of [standing(character), ...character.details].filter(Boolean)) page.paragraph(words);
  const effects = summary.effects.filter(({ on, owner }) => on.includes(character.id) || owner === character.id);
  const sections = {
    Sheet: entryRows(document.sheet),
    Status: entryRows(own(summary.state.characters, character.id)?.status ?? {}),
    Favorites: entryRows(document.favorites ?? {}),
    Effects: effects.map((effect) => effectRow(summary.state, effect)),
  };
  for (const [heading, rows] of Object.entries(sections).filter(([, rows]) => rows.length > 0)) {
    page.heading(heading);
    page.list(rows);
  }
}

export function showEntry(
  page: Page,
  { position, title, outcome, working, reverses }: Entry,
  withWorking: boolean,
): void {
  const has = (rule: string): boolean => working.some((entry) => entry.kind === "note" && entry.rule === rule);
  const marks = [
    ...(has(tableRules.override.id) ? ["GM override"] : []),
    ...(has(tableRules.edit.id) ? ["edited by hand"] : []),
    ...(working.some((entry) => entry.kind === "roll" && entry.source === "typed") ? ["typed dice"] : []),
  ];
  page.row(
    [`${String(position).padStart(4)}  `, "dim"],
    [title, "bold"],
    [marks.map((mark) => ` [${mark}]`).join(""), "yellow"],
  );
  if (withWorking) showWorking(page, working);
  if (reverses === undefined && outcome.length > 0) page.tagged("      ", "plain", outcome.join(" "));
}
