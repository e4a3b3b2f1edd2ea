import { parseDocument } from "../campaign/documents.js";
import { own } from "../campaign/events.js";
import type { CharacterDocument } from "../engine/campaigns/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { refuseCompressedChummer, refuseFile, stemOf } from "../files/file-kinds.js";
import { intoCortex } from "./chummer/into/cortex.js";
import { intoFate } from "./chummer/into/fate.js";
import { intoGenesys } from "./chummer/into/genesys.js";
import { intoGurps } from "./chummer/into/gurps.js";
import { isChummer, type Runner, readRunner } from "./chummer/read.js";
import { fitEntries, fitName, fitSpirits } from "./fitting.js";
import { actorIntoGenesys } from "./foundry/into-genesys.js";
import { type Actor, isFoundry, readActor } from "./foundry/read.js";
import { gcsIntoGurps } from "./gcs/into-gurps.js";
import { type GcsCharacter, isGcs, readGcs } from "./gcs/read.js";
import { readJson } from "./json.js";
import { checkSize } from "./limits.js";
import { type ImportNote, Notes } from "./notes.js";
import { Part, tidy } from "./part.js";
import { readXml, type Tag } from "./xml.js";

/** Another tool's kind of file. */
interface Format<Id extends string, Source, Read> {
  readonly id: Id;
  /** Completes "This file is …". */
  readonly name: string;
  read(source: Source, notes: Notes): Read;
  /** By the id of each rule set that takes it, what turns it into a sheet and notes each step. The name may be empty. */
  readonly into: Readonly<Record<string, (read: Read, notes: Notes) => CharacterDocument>>;
}

const chummer: Format<"chummer5", Tag, Runner> = {
  id: "chummer5",
  name: "a Shadowrun character from Chummer",
  read: readRunner,
  into: { genesys: intoGenesys, gurps: intoGurps, cortex: intoCortex, fate: intoFate },
};

const gcs: Format<"gcs", Part, GcsCharacter> = {
  id: "gcs",
  name: "a GURPS Character Sheet file",
  read: readGcs,
  into: { gurps: gcsIntoGurps },
};

const foundry: Format<"foundry-genesys", Part, Actor> = {
  id: "foundry-genesys",
  name: "an export from Foundry VTT",
  read: readActor,
  into: { genesys: actorIntoGenesys },
};

interface Imported<Id, Read> {
  readonly format: Id;
  /** What the file says, in its own game's terms. */
  readonly read: Read;
  /** The proposed sheet, as the action `load-character` takes it. */
  readonly character: CharacterDocument;
  readonly notes: readonly ImportNote[];
}

export type CharacterImport =
  Imported<"gcs", GcsCharacter> | Imported<"chummer5", Runner> | Imported<"foundry-genesys", Actor>;

interface Destination {
  readonly ruleset: RuleSet;
  /** Names the file in messages, and a character who has no name. */
  readonly fileName: string;
}

function nameFrom(fileName: string, notes: Notes): string {
  notes.guessed("The character has no name, and takes the file's.");
  return tidy(stemOf(fileName));
}

function convert<Id extends string, Source, Read>(
  format: Format<Id, Source, Read>,
  source: Source,
  { ruleset, fileName }: Destination,
): Imported<Id, Read> {
  const converter = own(format.into, ruleset.id);
  if (!converter) {
    const takers = new Intl.ListFormat("en", { type: "disjunction" }).format(Object.keys(format.into));
    refuseFile(fileName, `is ${format.name}, which ${ruleset.name} does not take. Import it into ${takers}.`);
  }
  const notes = new Notes();
  const read = format.read(source, notes);
  const { name, sheet, favorites, spirits } = converter(read, notes);
  const character = {
    name: fitName(name || nameFrom(fileName, notes), notes),
    sheet: fitEntries(ruleset.campaign.shapes.sheet, sheet, notes),
    favorites,
    ...(spirits && { spirits: fitSpirits(ruleset, spirits, notes) }),
  };
  parseDocument(ruleset, character);
  return { format: format.id, read, character, notes: notes.all };
}

/** The character in another tool's file, which is known by its content. Any other kind of file gives nothing. */
export function characterIn(text: string, destination: Destination): CharacterImport | undefined {
  const { fileName } = destination;
  checkSize(fileName, text.length);
  refuseCompressedChummer(fileName);
  if (text.trim() === "") refuseFile(fileName, "is empty. Save or export it again.");
  if (/^\s*<(!doctype html|html)/i.test(text))
    refuseFile(fileName, "is a web page. Download the file that it shows, or give the one that the program saves.");
  if (/^\s*</.test(text)) {
    const root = readXml(fileName, text);
    if (root.name === "character" && root.all("profile").length > 0)
      refuseFile(
        fileName,
        "is from a version of GCS that saved XML. Convert it with the tool on the GCS website first.",
      );
    return isChummer(root) ? convert(chummer, root, destination) : undefined;
  }
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  const root = new Part(fileName, readJson(fileName, text));
  if (isGcs(root)) return convert(gcs, root, destination);
  return isFoundry(root) ? convert(foundry, root, destination) : undefined;
}

export function refuseUnknown(fileName: string): never {
  const known =
    "a character from GURPS Character Sheet (.gcs), Chummer5 (.chum5) or Foundry VTT's Genesys system (.json)";
  refuseFile(
    fileName,
    `is not a kind of file that Leyline imports. Give it ${known}, just as that program saved it, or a homebrew pack that names its ruleset.`,
  );
}
