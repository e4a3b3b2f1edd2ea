import { type CharacterDocument, inert, isRecord, parseFields, reject } from "../../api/engine.js";
import {
  type CharacterImport,
  makeSheetFile,
  notesByHeading,
  readRows,
  underPacks,
  updateOf,
} from "../../api/files.js";
import {
  applyEdits,
  type Campaign,
  editsField,
  freeId,
  own,
  packsOf,
  parseDocument,
  type Receipt,
  replacedBy,
  slugOf,
  spelled,
  viewOf,
} from "../../api/table.js";
import { type Page, print } from "../render/page.js";
import type { ImportJob } from "./job.js";

const unsaved = "Nothing is saved yet. Correct the sheet with --set ENTRY=VALUE, and save it with --campaign NAME.";
const editFlags = { "--set": editsField("Corrects the sheet.", []) };

function corrected({ ruleset, flags }: ImportJob, proposed: CharacterDocument): CharacterDocument {
  const edits = parseFields(editFlags, { "--set": flags.set })["--set"];
  const sheet = applyEdits(ruleset.campaign.shapes.sheet, proposed.sheet, edits);
  const named = { ...proposed, id: flags.id, name: flags.name ?? proposed.name };
  const { id, name, sheet: parsed } = parseDocument(ruleset, { ...named, sheet });
  // An edit is text until it is parsed. The other entries stay as they are, without every default spelled out.
  const isEdited = (key: string): boolean => JSON.stringify(sheet[key]) !== JSON.stringify(proposed.sheet[key]);
  const entries = Object.entries(sheet).map(([key, value]) => [key, isEdited(key) ? parsed[key] : value]);
  return { ...(id && { id }), ...proposed, name, sheet: Object.fromEntries(entries) };
}

async function save(campaign: Campaign, document: CharacterDocument, override?: boolean): Promise<Receipt> {
  const { characters } = await campaign.state();
  const id = slugOf(document.name);
  if (document.id === undefined && own(characters, id)) {
    const other = freeId(id, Object.keys(characters));
    reject(`"${id}" is in the campaign already. Add --id ${id} to update that sheet, or --id ${other} to keep both.`);
  }
  return campaign.run({ action: "load-character", document, override });
}

function makeYaml({ ruleset }: ImportJob, { character, notes }: CharacterImport): string {
  const comments = notesByHeading(notes).flatMap(([heading, texts]) => [heading, ...texts.map((text) => `- ${text}`)]);
  return `${comments.map((comment) => `# ${inert(comment)}\n`).join("")}\n${makeSheetFile(ruleset, character)}`;
}

/** Spells, foci and the like get a row each. */
function rowsOf(key: string, value: unknown): [string, string][] {
  if (!isRecord(value) || !Object.values(value).some(isRecord)) return [[key, spelled(value)]];
  return Object.entries(value).map(([name, one], index) => [index === 0 ? key : "", `${name}: ${spelled(one)}`]);
}

function showProposal(
  page: Page,
  { read, character, notes }: CharacterImport,
  receipt?: Receipt,
  kept?: readonly string[],
): void {
  page.section("Read", readRows(read));
  page.heading("Proposed");
  const favorites = Object.keys(character.favorites ?? {});
  const { sheet, spirits = {} } = character;
  const serving = Object.entries(spirits).map(([name, one]) => [name, { ...one.sheet, services: one.services }]);
  const all = { ...sheet, favorites, ...(serving.length > 0 && { spirits: Object.fromEntries(serving) }) };
  page.list(Object.entries(all).flatMap(([key, value]) => (spelled(value) === "none" ? [] : rowsOf(key, value))));
  const changes = receipt?.changes.length ? receipt.changes : ["Nothing."];
  const ofUpdate = Object.entries(kept ? { ...(kept.length > 0 && { Kept: kept }), Changes: changes } : {});
  for (const [heading, texts] of [...notesByHeading(notes), ...ofUpdate]) {
    page.heading(heading);
    page.bullets(texts, "cyan");
  }
  page.gap();
  if (receipt) for (const words of receipt.outcome) page.paragraph(words, "green");
  else page.paragraph(unsaved, "dim");
}

/** Shows a character from another tool, with the corrections asked for, and saves it if there is a campaign. */
export async function proposeCharacter(job: ImportJob, read: CharacterImport): Promise<void> {
  const { terminal, flags, campaign, ruleset } = job;
  const state = await campaign?.state();
  const known = state && replacedBy(viewOf(ruleset, state), { id: flags.id });
  const imported = state ? underPacks(ruleset, read, packsOf(state), known) : read;
  const update = known && updateOf(ruleset, imported, known);
  const { kept, ...updated } = update ?? { kept: undefined };
  const character = corrected(job, { ...imported.character, ...updated });
  // An entry that a correction has removed is cleared, where one that is left out would be kept.
  const cleared = Object.fromEntries(Object.keys(update?.sheet ?? {}).map((key) => [key, null]));
  const document = { ...character, sheet: { ...cleared, ...character.sheet } };
  const proposal = { ...imported, character: document };
  const saved = campaign && (await save(campaign, document, flags.override));
  if (flags.yaml && !flags.json) return terminal.out(makeYaml(job, proposal));
  print(terminal, flags.json, { ...proposal, kept, saved }, (page) => {
    page.title(document.name, ruleset.name);
    showProposal(page, proposal, saved, kept);
  });
}
