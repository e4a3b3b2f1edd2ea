import { ofKind } from "../../../../engine/campaigns/index.js";
import type { CortexCharacter, CortexView } from "../shapes.js";
import { sustainersOf } from "../sustaining.js";
import { assetsOf } from "../traits/assets.js";
import { aurasOf, complicationsOf } from "../traits/complications.js";
import { harmOf } from "../traits/harm.js";
import { ownedName, type Rated } from "../traits/rated.js";
import { traitsOf } from "../traits/traits.js";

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

function namesOf(dice: readonly Rated[]): string[] {
  return [...new Set(dice.map(({ id }) => id))];
}

export function suggestPool(view: CortexView, roller?: CortexCharacter): Record<string, string[]> {
  const others = view.characters().filter(({ id }) => id !== roller?.id);
  const nameable = namesOf([...(roller ? traitsOf(view, roller) : []), ...aurasOf(view)]);
  return {
    with: nameable,
    also: nameable,
    without: namesOf(diceInPlay(view)),
    defendWith: namesOf(others.flatMap((other) => traitsOf(view, other))),
  };
}

export function holderNames(view: CortexView, caster?: CortexCharacter): string[] {
  return caster ? namesOf(sustainersOf(view, caster)) : [];
}

export function ailmentNames(view: CortexView): string[] {
  return namesOf(view.characters().flatMap((one) => [...harmOf(one), ...complicationsOf(view, one)]));
}

export function complicationNames(view: CortexView): string[] {
  return namesOf([...view.characters(), undefined].flatMap((bearer) => complicationsOf(view, bearer)));
}

export function assetNames(view: CortexView): string[] {
  return [...new Set(ofKind("asset", view.effects()).map(({ name }) => name))];
}
