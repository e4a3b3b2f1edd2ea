import type { CharacterDocument } from "../../api/engine.js";
import type { CharacterImport } from "../../api/files.js";
import type { Changes } from "../sheet/changes.js";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";

/** A character as a file gives them, waiting to be confirmed. A sheet of Leyline's own may give only some entries. */
export interface Review extends CharacterDocument {
  /** Set if the file is another tool's. */
  readonly imported?: CharacterImport;
  readonly corrections?: Changes;
  /** The spirits that are not to come along. */
  readonly leftBehind?: readonly string[];
  /** Whether it updates the character of its id or name, once that has been chosen. */
  readonly replaces?: boolean;
}

export function useReview(): ReturnType<typeof useDraft<Review>> {
  return useDraft<Review>(`${useTable().name}/import`);
}
