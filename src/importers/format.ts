import type { CharacterDocument } from "../engine/campaigns/index.js";
import type { Notes } from "./notes.js";

/** Turns what was read into a sheet, and notes each step. The name may be empty. */
export type Converter<Read> = (read: Read, notes: Notes) => CharacterDocument;

/** Another tool's kind of file. */
export interface Format<Id extends string, Source, Read> {
  readonly id: Id;
  /** Completes "This file is …". */
  readonly name: string;
  read(source: Source, notes: Notes): Read;
  /** By the id of each rule set that takes it. */
  readonly into: Readonly<Record<string, Converter<Read>>>;
}
