import type { CortexCharacter, CortexView } from "../shapes.js";
import { assetsOf } from "./assets.js";
import { aurasOf, complicationsOf } from "./complications.js";
import { harmOf } from "./harm.js";
import { ownedName, type Rated } from "./rated.js";

function borneBy(view: CortexView, bearer?: CortexCharacter): Rated[] {
  return [...(bearer ? harmOf(bearer) : []), ...complicationsOf(view, bearer)];
}

/** Every die that joins pools by itself and can be left out, under the name that the working gives it. */
export function diceInPlay(view: CortexView): Rated[] {
  return [...view.characters(), undefined].flatMap((bearer) =>
    [...assetsOf(view, bearer).filter(({ effect }) => effect), ...borneBy(view, bearer)].map(({ id, rank }) => ({
      id: ownedName(bearer, id),
      rank,
    })),
  );
}

/** What a spell could enhance or diminish on a character, or without one on the place. */
export function changeableOn(view: CortexView, bearer?: CortexCharacter): Rated[] {
  return [...borneBy(view, bearer), ...assetsOf(view, bearer), ...(bearer ? [] : aurasOf(view))];
}
