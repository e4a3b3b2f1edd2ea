import type { CampaignState, CharacterDocument, RuleSet } from "../../api/engine.js";
import {
  type CharacterSummary,
  clockText,
  type Entry,
  effectText,
  gaugeText,
  marksOf,
  own,
  type Summary,
  sceneNotes,
  spelled,
} from "../../api/table.js";
import type { Page } from "../render/page.js";
import { showWorking } from "../render/working.js";

export function showChanges(page: Page, changes: readonly string[]): void {
  page.gap();
  for (const change of changes) page.tagged("  • ", "green", change);
}

function standing({ condition, gauges, notes }: CharacterSummary): string {
  return [...(condition === "active" ? [] : [condition.toUpperCase()]), ...gauges.map(gaugeText), ...notes].join(" · ");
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
  const scene = sceneNotes(ruleset, state);
  if (scene.length > 0) page.paragraph(scene.join(" · "));
  if (state.switches.length > 0) page.paragraph(`Switches: ${state.switches.join(", ")}`);
  page.heading("Characters");
  if (characters.length === 0) page.paragraph(`  None yet. See: leyline play ${name} add-character --help`);
  page.list(
    characters.map((one) => [one.id, [`${one.name} (${one.kind})`, standing(one)].filter(Boolean).join(" · ")]),
  );
  if (effects.length > 0) page.heading("Effects");
  page.list(effects.map((effect) => [effect.id, effectText(state, effect)]));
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
    Effects: effects.map((effect) => [effect.id, effectText(summary.state, effect)] as const),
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
  page.row(
    [`${String(position).padStart(4)}  `, "dim"],
    [title, "bold"],
    [
      marksOf(working)
        .map((mark) => ` [${mark}]`)
        .join(""),
      "yellow",
    ],
  );
  if (withWorking) showWorking(page, working);
  if (reverses === undefined && outcome.length > 0) page.tagged("      ", "plain", outcome.join(" "));
}
