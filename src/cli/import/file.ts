import { findNamed, LeylineError, reject } from "../../api/engine.js";
import { characterIn, packIn, refuseUnknown, wholeText } from "../../api/files.js";
import { fileText } from "../input-file.js";
import { proposePack } from "../packs/file.js";
import type { Runtime } from "../runtime.js";
import { proposeCharacter } from "./character.js";
import type { ImportFlags, ImportJob } from "./job.js";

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
    const ids = rulesets.map(({ id }) => id).join(", ");
    throw new LeylineError("missing-value", `Say which game to import into: ${ids}.`, { field: "--ruleset" });
  }
  const { campaignsOf, using } = await import("../campaign/open.js");
  await using(campaignsOf(runtime).open(flags.campaign), (campaign) => {
    const { ruleset, name } = campaign;
    if (asked && asked.id !== ruleset.id)
      reject(`"${name}" is a ${ruleset.name} campaign, not ${asked.name}.`, "--ruleset");
    return dispatch({ ...job, ruleset, campaign });
  });
}
