import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { LeylineError, reject } from "../../engine/errors.js";
import { findNamed } from "../../engine/names.js";
import { characterIn, checkFile, refuseUnknown } from "../../importers/character.js";
import { wholeText } from "../../importers/limits.js";
import { textOf } from "../../table/text.js";
import type { Runtime } from "../runtime.js";
import { proposeCharacter } from "./character.js";
import type { ImportFlags, ImportJob } from "./job.js";

async function readText(path: string): Promise<string> {
  // A file that cannot be opened is reported by the read.
  const found = await stat(path).catch(() => undefined);
  checkFile(path, found?.size ?? 0);
  return wholeText(path, textOf(path, createReadStream(path)));
}

async function dispatch(job: ImportJob): Promise<void> {
  const text = await readText(job.fileName);
  await proposeCharacter(job, characterIn(text, job) ?? refuseUnknown(job.fileName));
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
