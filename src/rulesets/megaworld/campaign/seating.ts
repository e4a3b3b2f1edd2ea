import { isOpen, playerOf } from "../../../engine/campaigns/seating.js";
import type { MegaCharacter, MegaView } from "./shapes.js";

/** A woken object serves whoever woke it. */
export function masterOf(view: MegaView, character: MegaCharacter): MegaCharacter | undefined {
  if (character.sheet.kind !== "object") return undefined;
  const [waker] = view
    .effectsOn(character)
    .flatMap(({ owner, data }) => (data?.kind === "spell" && data.animates ? [owner ?? data.user] : []));
  return view.character(waker);
}

export { isOpen, playerOf };
