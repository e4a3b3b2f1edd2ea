import { refuseFile } from "../files/file-kinds.js";

const largestFile = 20 * 1024 * 1024;

/** No tool nests nearly this deep, and walking a file of this depth cannot exhaust the stack. */
export const deepestNesting = 100;

export function refuseTooDeep(fileName: string): never {
  refuseFile(fileName, `is nested over ${deepestNesting} levels deep. Flatten it, and save it again.`);
}

export function nestsWithin(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  const parts = Array.isArray(value) ? value : Object.values(value);
  return levels > 0 && parts.every((part) => nestsWithin(levels - 1, part));
}

export function checkSize(fileName: string, length: number): void {
  if (length <= largestFile) return;
  refuseFile(fileName, "is over 20 MB, the limit for an import. Remove its portraits or split it, and save it again.");
}

/**
 * A parser spends far more on each of these than the file does. Each limit is above what 20 MB of a real file has, and
 * no other file then costs much more than that one.
 */
const mostParts = {
  lines: [/\r\n?|\n/g, 2_000_000],
  "XML elements and attributes": [/<[^/]|=\s*["']/g, 750_000],
  "JSON values": [/[{[,]/g, 1_500_000],
  "separators and quotation marks": [/[,;\t|"]/g, 2_000_000],
  backslashes: [/\\/g, 200_000],
} as const;

/** Returns how many there are. */
export function checkParts(fileName: string, text: string, parts: keyof typeof mostParts): number {
  const [pattern, most] = mostParts[parts];
  // Testing makes no object for each match, and there can be millions.
  const next = new RegExp(pattern);
  for (let found = 0; found <= most; found++) if (!next.test(text)) return found;
  const limit = `${most.toLocaleString("en")} ${parts}`;
  refuseFile(fileName, `has over ${limit}, the limit for an import. Remove what it does not need, and save it again.`);
}

/** Joins the pieces of a file's text, and stops at the limit. */
export async function wholeText(fileName: string, pieces: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    checkSize(fileName, text.length);
  }
  return text;
}
