import { JSONParser } from "@streamparser/json";
import { isMap, parseDocument } from "yaml";
import { LeylineError } from "../engine/basics/index.js";
import { plainText } from "./plain-text.js";

const kindNames = {
  export: "a campaign export",
  character: "a character from another program",
  sheet: "a character's sheet",
  pack: "a homebrew pack",
  spells: "a spreadsheet",
} as const;

export type FileKind = keyof typeof kindNames;

/** Where a front end takes each kind of file, as a sentence. */
export type NextSteps = Readonly<Record<FileKind, string>>;

/** How many characters are enough to tell a kind by. */
const openingLength = 16_000;

/** A file's name without its folder or its extension. */
export function stemOf(fileName: string): string {
  return (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w+$/, "");
}

/** `problem` follows the file's name, and ends with the fix. */
export function refuseFile(fileName: string, problem: string): never {
  throw new LeylineError("bad-file", `${fileName} ${problem}`);
}

export function refuseCutOff(fileName: string): never {
  refuseFile(fileName, "is cut off before its end. Save, export or download it again.");
}

export function refuseCompressedChummer(fileName: string): void {
  if (/\.chum5lz$/i.test(fileName))
    refuseFile(fileName, "is a compressed Chummer file (.chum5lz). In Chummer, use Save As and choose .chum5.");
}

/** Whether the text is the good start of a JSON object, without its end. */
export function isCutJson(text: string): boolean {
  if (!/^\s*\{/.test(text)) return false;
  const parser = new JSONParser({ paths: [], keepStack: false });
  let isFaulty = false;
  parser.onValue = (): void => {};
  parser.onError = (): void => {
    isFaulty = true;
  };
  parser.write(text.trim());
  return !isFaulty && !parser.isEnded;
}

/** The outermost keys of JSON or YAML, whose parser keeps what it has read where the text breaks off. */
function keysIn(opening: string): string[] {
  const { contents } = parseDocument(opening, { logLevel: "silent", uniqueKeys: false, prettyErrors: false });
  return isMap(contents) ? contents.items.map(({ key }) => String(key).toLowerCase()) : [];
}

/** What a file is, where its start or its name tells. */
export function kindOf(fileName: string, text: string): FileKind | undefined {
  const opening = plainText(text.slice(0, openingLength));
  if (/^\s*</.test(opening)) return /<character[\s>]/.test(opening) ? "character" : undefined;
  const keys = keysIn(opening);
  const has = (...wanted: string[]): boolean => wanted.every((key) => keys.includes(key));
  if (has("leyline", "format") || has("format", "log")) return "export";
  if (has("sheet")) return "sheet";
  if (has("ruleset")) return "pack";
  if (has("version", "profile") || has("type", "system")) return "character";
  return /\.[ct]sv$/i.test(fileName) ? "spells" : undefined;
}

/** Passes a file's text on, unless it is plainly of a kind that belongs elsewhere. With none `wanted`, any will do. */
export async function* unlessMisplaced(
  fileName: string,
  pieces: AsyncIterable<string>,
  wanted: readonly FileKind[],
  nextSteps: NextSteps,
): AsyncGenerator<string> {
  function checked(opening: string): string {
    const kind = kindOf(fileName, opening);
    if (kind && wanted.length > 0 && !wanted.includes(kind))
      refuseFile(fileName, `is ${kindNames[kind]}. ${nextSteps[kind]}`);
    return opening;
  }
  let opening = "";
  for await (const piece of pieces) {
    if (opening.length >= openingLength) yield piece;
    else {
      opening += piece;
      if (opening.length >= openingLength) yield checked(opening);
    }
  }
  if (opening.length < openingLength) yield checked(opening);
}
