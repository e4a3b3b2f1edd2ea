import { loosely } from "../../../dice/typed.js";
import { isOpen as isOpenToPlayers, playerOf } from "../../../engine/campaigns/seating.js";
import type { Effect } from "../../../engine/campaigns/state.js";
import type { Cortex, CortexCharacter, CortexView } from "./shapes.js";

export function conjurerOf(view: CortexView, { sheet, status }: CortexCharacter): CortexCharacter | undefined {
  return sheet.kind === "spirit" ? view.character(status.conjurer) : undefined;
}

export { isOpenToPlayers, playerOf };

/** An Aura tells who cast a spell, so the players know those of the GM's casters only once they are shown. */
export function isInSight(view: CortexView, { shown, data, owner }: Effect<Cortex>): boolean {
  return shown ? shown === "open" : data?.kind !== "aura" || isOpenToPlayers(view, view.character(owner));
}

/** Whether an asset or complication of this name is in play, and only out of the players' sight. */
export function isUnseen(view: CortexView, trait: string): boolean {
  const sources = view.effects().filter(({ name }) => loosely(name) === loosely(trait));
  return sources.length > 0 && !sources.some((source) => isInSight(view, source));
}
