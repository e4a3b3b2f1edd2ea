import { parsePool } from "../../dice/pool.js";
import { d12, noDie, pastD12, type Rank, rankOf } from "../../dice/ranks.js";
import { switches } from "../../reference/rules.js";
import type { CortexCharacter, CortexView } from "../shapes.js";

/** The largest stress die that a character can bear and stay in action. */
export function stressLimit(view: CortexView, { sheet }: CortexCharacter): Rank {
  // The switch is named in the working once it is read, so reading it for extras alone would tell who is one.
  const extrasLast = view.isOn(switches.toughExtras);
  return sheet.kind === "extra" && sheet.pool && !extrasLast ? Math.max(...parsePool(sheet.pool)) : d12;
}

export function isPastLimit(view: CortexView, character: CortexCharacter): boolean {
  const stress = rankOf(character.status.stress);
  return stress !== noDie && stress > stressLimit(view, character);
}

/** An extra who is in action despite their stress, as one whom the GM has revived, falls to the next hit. */
export function isStressedOut(view: CortexView, character: CortexCharacter): boolean {
  return character.condition === "active" ? rankOf(character.status.stress) === pastD12 : isPastLimit(view, character);
}
