import { LeylineError, orRefusal } from "../engine/basics/index.js";
import { isRecord, keyIn } from "../engine/fields/index.js";
import { checkPack } from "../engine/library/pack-check.js";
import { type Pack, packLimits } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import { kindOf, refuseFile, stemOf } from "../files/file-kinds.js";
import { plainText } from "../files/plain-text.js";
import { checkParts, checkSize } from "../importers/limits.js";
import { readSpellList } from "./spell-list.js";
import { readYaml } from "./yaml.js";

export interface PackImport {
  readonly format: "pack" | "csv";
  readonly pack: Pack;
  /** What of the file was left out. */
  readonly notes: readonly string[];
}

interface Destination {
  readonly ruleset: RuleSet;
  /** Names the file in messages, and a pack that has no name. */
  readonly fileName: string;
  /** Takes the place of the pack's own name. */
  readonly name?: string;
}

function nameFrom(fileName: string): string {
  return stemOf(fileName).slice(0, packLimits.name).trim() || "Homebrew";
}

function packFileIn(text: string, { ruleset, fileName, name }: Destination): Pack | undefined {
  const { value, lineOf } = readYaml(fileName, text);
  const packKeys = ["format", "ruleset", "switches", ...(ruleset.catalogs ?? []).map(({ key }) => key)];
  if (!isRecord(value) || !packKeys.some((key) => keyIn(value, key))) return undefined;
  const nameKey = keyIn(value, "name") ?? "name";
  const pack = orRefusal(() =>
    checkPack(ruleset, { ...value, [nameKey]: name ?? value[nameKey] ?? nameFrom(fileName) }),
  );
  if (!(pack instanceof LeylineError)) return pack;
  const line = pack.field && lineOf(pack.field);
  const code = pack.code === "newer-format" ? pack.code : "bad-file";
  throw new LeylineError(code, `${fileName}${line ? `, line ${line}` : ""}: ${pack.message}`);
}

/** The pack in a pack's file or a spreadsheet's. Any other kind of file gives nothing. */
export function packIn(saved: string, destination: Destination): PackImport | undefined {
  const { ruleset, fileName, name = nameFrom(fileName) } = destination;
  checkSize(fileName, saved.length);
  checkParts(fileName, saved, "lines");
  const text = plainText(saved);
  const isPack = kindOf(fileName, text) === "pack";
  if (!isPack && /\.(csv|tsv|txt)$/i.test(fileName))
    return { format: "csv", ...readSpellList(ruleset, fileName, name, text) };
  const isPackLike = isPack || /\.(ya?ml|json)$/i.test(fileName) || /\bruleset"?:/.test(text);
  const pack = isPackLike ? packFileIn(text, destination) : undefined;
  return pack && { format: "pack", pack, notes: [] };
}

/** As `packIn`, where nothing but a pack will do. */
export function needPack(text: string, destination: Destination): PackImport {
  const problem = "is not a pack. Give a .yaml or .json file that names its ruleset, or a spell list as .csv.";
  return packIn(text, destination) ?? refuseFile(destination.fileName, problem);
}
