import { findNamed, inert, LeylineError, reject } from "../../api/engine.js";
import { characterIn, makePackFile, type PackImport, packIn, refuseUnknown, wholeText } from "../../api/files.js";
import { showPack } from "../campaign/render.js";
import { fileText } from "../input-file.js";
import { print } from "../render/page.js";
import { type Runtime, rulesetIds } from "../runtime.js";
import { proposeCharacter } from "./character.js";
import type { ImportFlags, ImportJob } from "./job.js";

/** Shows a pack or a spell list, and adds it to the campaign if there is one. */
async function proposePack({ terminal, flags, ruleset, campaign }: ImportJob, imported: PackImport): Promise<void> {
  const { pack, notes } = imported;
  if (flags.set || flags.id !== undefined)
    reject("--set and --id are for characters. To change a pack, edit its file.");
  const saved = await campaign?.run({ action: "add-pack", pack });
  if (flags.yaml && !flags.json) {
    terminal.out(makePackFile(ruleset, pack));
    for (const note of notes) terminal.error(`${inert(note)}\n`);
    return;
  }
  print(terminal, flags.json, { ...imported, saved }, (page) => {
    showPack(page, ruleset, pack);
    if (notes.length > 0) page.heading("Left out");
    page.bullets(notes, "cyan");
    page.gap();
    if (saved) for (const words of saved.outcome) page.paragraph(words, "green");
    else page.paragraph("Nothing is saved yet. Add it with --campaign NAME, or cast from it with --pack FILE.", "dim");
  });
}

async function dispatch(job: ImportJob): Promise<void> {
  const text = await wholeText(job.fileName, fileText(job.fileName, "character", "pack", "spells"));
  const character = characterIn(text, job);
  if (character) return proposeCharacter(job, character);
  await proposePack(job, packIn(text, { ...job, name: job.flags.name }) ?? refuseUnknown(job.fileName));
}

export async function importFile(runtime: Runtime, fileName: string, flags: ImportFlags): Promise<void> {
  const { rulesets } = runtime.leyline;
  const asked = flags.ruleset === undefined ? undefined : findNamed("rule set", rulesets, flags.ruleset, "--ruleset");
  const job = { terminal: runtime.terminal, fileName, flags };
  if (flags.campaign === undefined) {
    if (asked) return dispatch({ ...job, ruleset: asked });
    throw new LeylineError("missing-value", `Say which game to import into: ${rulesetIds(runtime)}.`, {
      field: "--ruleset",
    });
  }
  const { inCampaign } = await import("../campaign/open.js");
  await inCampaign(runtime, flags.campaign, (campaign) => {
    const { ruleset, name } = campaign;
    if (asked && asked.id !== ruleset.id)
      reject(`"${name}" is a ${ruleset.name} campaign, not ${asked.name}.`, "--ruleset");
    return dispatch({ ...job, ruleset, campaign });
  });
}
