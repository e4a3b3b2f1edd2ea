import { createReadStream } from "node:fs";
import type { Pack, RuleSet } from "../api/engine.js";
import {
  chunkSize,
  decodeFile,
  type FileKind,
  type NextSteps,
  needPack,
  unlessMisplaced,
  wholeText,
} from "../api/files.js";

const nextSteps: NextSteps = {
  export: "Read it with: leyline campaign import FILE --name NAME",
  character: "Read it with: leyline import FILE --campaign NAME",
  sheet: "Read it with: leyline campaign load NAME FILE",
  pack: "Add it with: leyline import FILE --campaign NAME",
  spells: "Add its spells with: leyline import FILE --campaign NAME",
};

/** The text of a file of a `wanted` kind. It is opened only when first read, so a failure is caught with the rest. */
export async function* fileText(path: string, ...wanted: readonly FileKind[]): AsyncGenerator<string> {
  const bytes = createReadStream(path, { highWaterMark: chunkSize });
  yield* unlessMisplaced(path, decodeFile(path, bytes), wanted, nextSteps);
}

export async function readPack(ruleset: RuleSet, fileName: string): Promise<Pack> {
  return needPack(await wholeText(fileName, fileText(fileName, "pack", "spells")), { ruleset, fileName }).pack;
}
