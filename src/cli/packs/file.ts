import { inert, type Pack, packTable, type RuleSet, reject } from "../../api/engine.js";
import { makePackFile, needPack, type PackImport, wholeText } from "../../api/files.js";
import type { ImportJob } from "../import/job.js";
import { fileText } from "../input-file.js";
import { makeJson, Page } from "../render/page.js";

export async function readPacks(ruleset: RuleSet, paths: readonly string[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const fileName of paths) {
    const text = await wholeText(fileName, fileText(fileName, "pack", "spells"));
    packs.push(needPack(text, { ruleset, fileName }).pack);
  }
  return packs;
}

export function showPack(page: Page, ruleset: RuleSet, pack: Pack): void {
  page.gap();
  page.row([pack.name, "bold"], [` · ${ruleset.name} pack`, "dim"]);
  if (pack.description) page.paragraph(pack.description.replace(/\s+/g, " "));
  const { rows } = packTable(ruleset, pack);
  page.list(rows.map(([name = "", what, details]) => [name, details ? `${what}. ${details}` : `${what}`]));
}

/** Shows a pack or a spell list, and adds it to the campaign if there is one. */
export async function proposePack(
  { terminal, flags, ruleset, campaign }: ImportJob,
  imported: PackImport,
): Promise<void> {
  const { pack, notes } = imported;
  if (flags.set || flags.id !== undefined)
    reject("--set and --id are for characters. To change a pack, edit its file.");
  const saved = await campaign?.run({ action: "add-pack", pack });
  if (flags.json || flags.yaml) {
    terminal.out(flags.json ? makeJson({ ...imported, saved }) : makePackFile(ruleset, pack));
    if (!flags.json) for (const note of notes) terminal.error(`${inert(note)}\n`);
    return;
  }
  const page = new Page(terminal);
  showPack(page, ruleset, pack);
  if (notes.length > 0) page.heading("Left out");
  for (const note of notes) page.tagged("  • ", "cyan", note);
  page.gap();
  if (saved) for (const words of saved.outcome) page.paragraph(words, "green");
  else page.paragraph("Nothing is saved yet. Add it with --campaign NAME, or cast from it with --pack FILE.", "dim");
  terminal.out(String(page));
}
