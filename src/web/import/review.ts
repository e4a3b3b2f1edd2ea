import type { CharacterDocument } from "../../engine/campaign-rules.js";
import type { CharacterImport } from "../../importers/character.js";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";

/** An import that waits to be confirmed, with the character as corrected so far. */
export interface Review extends CharacterDocument {
  readonly imported: CharacterImport;
  /** It updates the character of the same name. */
  readonly replaces?: boolean;
}

export function useReview(): ReturnType<typeof useDraft<Review>> {
  return useDraft<Review>(`${useTable().name}/import`);
}
