import { LeylineError } from "../engine/errors.js";

const largestFile = 20 * 1024 * 1024;

/** No tool nests nearly this deep, and walking a file of this depth cannot exhaust the stack. */
export const deepestNesting = 100;

/** `problem` follows the file's name, and ends with the fix. */
export function refuseFile(fileName: string, problem: string): never {
  throw new LeylineError("bad-file", `${fileName} ${problem}`);
}

/** Refuses a file that is too large. Call it before reading, where the size is known. */
export function checkSize(fileName: string, bytes: number): void {
  if (bytes <= largestFile) return;
  refuseFile(fileName, "is over 20 MB, the limit for an import. Remove its portraits or split it, and save it again.");
}

/** Joins the pieces of a file's text, and stops at the limit even where the size was not known, as with a pipe. */
export async function wholeText(fileName: string, pieces: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    checkSize(fileName, text.length);
  }
  return text;
}
