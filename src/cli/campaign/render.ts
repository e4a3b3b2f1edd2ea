import {
  type CampaignState,
  type CharacterDocument,
  type Pack,
  type PreparedScene,
  packTable,
  type RuleSet,
} from "../../api/engine.js";
import {
  type Campaign,
  type CharacterSummary,
  clockText,
  type Entry,
  effectText,
  gaugeText,
  marksOf,
  own,
  type Receipt,
  type Summary,
  sceneNotes,
  scenesOf,
  spelled,
} from "../../api/table.js";
import { showOutcome } from "../render/cast.js";
import type { Page } from "../render/page.js";
import { showWorking } from "../render/working.js";

type TableSummary = Summary & { state: CampaignState };

export function showReceipt(page: Page, { outcome, changes, events }: Receipt): void {
  showOutcome(page, outcome);
  page.gap();
  page.bullets(changes, "green");
  const added = events.flatMap(({ type, id, from }) => (type === "character" && !from ? `${id}` : []));
  if (added.length > 0) page.paragraph(`For --as and --at: ${added.join(", ")}`, "dim");
}

function standing({ condition, gauges, notes }: CharacterSummary): string {
  return [...(condition === "active" ? [] : [condition.toUpperCase()]), ...gauges.map(gaugeText), ...notes].join(" · ");
}

export function showCampaign(
  page: Page,
  { name, ruleset }: Campaign,
  { state, characters, effects }: TableSummary,
): void {
  page.title(name, ruleset.name);
  page.paragraph(clockText(state));
  if (state.clock.order.length > 0) page.paragraph(`Turn order: ${state.clock.order.join(", ")}`);
  const scene = sceneNotes(ruleset, state);
  if (scene.length > 0) page.paragraph(scene.join(" · "));
  if (state.switches.length > 0) page.paragraph(`Switches: ${state.switches.join(", ")}`);
  page.heading("Characters");
  if (characters.length === 0) page.paragraph(`  None yet. See: leyline play ${name} add-character --help`);
  page.list(
    characters.map((one) => [one.id, [`${one.name} (${one.kind})`, standing(one)].filter(Boolean).join(" · ")]),
  );
  page.section("Effects", effectRows(state, effects));
  page.section("Scenes", scenesOf(state).map(sceneRow));
}

function sceneRow({ id, name, notes, characters, effects, running, played }: PreparedScene): [string, string] {
  const waiting = [...Object.values(characters), ...Object.values(effects).filter(({ quiet }) => !quiet)];
  const standing = running ? "running" : played ? "left" : "prepared";
  const parts = [`${name} (${standing})`, waiting.map((one) => one.name).join(", "), running && notes];
  return [id, parts.filter(Boolean).join(" · ")];
}

function effectRows(state: CampaignState, effects: Summary["effects"]): [string, string][] {
  return effects.map((effect) => [effect.id, effectText(state, effect)]);
}

function entryRows(entries: object): [string, string][] {
  return Object.entries(entries).map(([key, value]) => [key, spelled(value)]);
}

export function showSheet(page: Page, document: CharacterDocument, summary: TableSummary): void {
  const character = summary.characters.find(({ id }) => id === document.id) as CharacterSummary;
  page.title(character.name, character.id);
  for (const words of [standing(character), ...character.details].filter(Boolean)) page.paragraph(words);
  const effects = summary.effects.filter(({ on, owner }) => on.includes(character.id) || owner === character.id);
  page.section("Sheet", entryRows(document.sheet));
  page.section("Status", entryRows(own(summary.state.characters, character.id)?.status ?? {}));
  page.section("Favorites", entryRows(document.favorites ?? {}));
  page.section("Effects", effectRows(summary.state, effects));
}

export function showEntry(page: Page, entry: Entry, withWorking: boolean): void {
  const { position, title, outcome, working, reverses } = entry;
  const marks = marksOf(working).map((mark) => ` [${mark}]`);
  page.row([`${String(position).padStart(4)}  `, "dim"], [title, "bold"], [marks.join(""), "yellow"]);
  if (withWorking) showWorking(page, working);
  if (reverses === undefined && outcome.length > 0) page.tagged("      ", "plain", outcome.join(" "));
}

export function showPack(page: Page, ruleset: RuleSet, pack: Pack): void {
  page.gap();
  page.title(pack.name, `${ruleset.name} pack`);
  if (pack.description) page.paragraph(pack.description.replace(/\s+/g, " "));
  const { rows } = packTable(ruleset, pack);
  page.list(rows.map(([name = "", what, details]) => [name, details ? `${what}. ${details}` : `${what}`]));
}
