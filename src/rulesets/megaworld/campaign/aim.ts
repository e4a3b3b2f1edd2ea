import { LeylineError } from "../../../engine/basics/errors.js";
import { forOneRoll, toggle } from "../../../engine/fields/fields.js";
import { isHarmful, type Yield } from "../content/spells.js";
import type { MegaCharacter } from "./shapes.js";

export const sceneryField = forOneRoll(
  toggle({ label: "At the scenery", help: "A harmful spell is aimed at something without a sheet, such as a door." }),
);

/** Asks for the target of a spell that would otherwise hurt nobody. `input` is read only where it matters. */
export function requireAim(
  { name, yields }: { name: string; yields?: Yield },
  targets: readonly MegaCharacter[],
  input: { scenery: boolean },
): void {
  if (targets.length > 0 || !isHarmful(yields) || input.scenery) return;
  throw new LeylineError("missing-value", `Name who ${name} is aimed at, or aim it at the scenery.`, { field: "at" });
}
