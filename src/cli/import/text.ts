import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { checkFile } from "../../importers/character.js";
import { wholeText } from "../../importers/limits.js";
import { textOf } from "../../table/text.js";

export async function readText(path: string): Promise<string> {
  // A file that cannot be opened is reported by the read.
  const found = await stat(path).catch(() => undefined);
  checkFile(path, found?.size ?? 0);
  return wholeText(path, textOf(path, createReadStream(path)));
}
