import { loosely } from "../../../dice/typed.js";
import { lookUp } from "../../../engine/basics/names.js";
import { ofKind } from "../../../engine/campaigns/game.js";
import { type CortexCharacter, type CortexGame, type EffectOf, effectsAt, type Shift } from "./shapes.js";
import { unshiftedAssetsOf } from "./traits/assets.js";

/** Ends a spell for one bearer, and altogether if it has no other. */
function lift(game: CortexGame, spell: EffectOf<"spell">, bearer: CortexCharacter | undefined, why: string): void {
  if (bearer && spell.on.length > 1) spell.data.shifts = spell.data.shifts.filter((one) => one.bearer !== bearer.id);
  if (bearer) game.liftEffect(spell, bearer, why);
  else game.endEffect(spell, why);
}

/** Ends for good each spell that makes or raises an asset of a character, or without one of the place. */
export function dispel(game: CortexGame, bearer: CortexCharacter | undefined, asset: string): void {
  const raises = (shift: Shift): boolean =>
    shift.bearer === bearer?.id && loosely(shift.asset) === loosely(asset) && shift.steps > 0;
  for (const spell of ofKind("spell", effectsAt(game, bearer))) {
    if (spell.data.shifts.some(raises)) lift(game, spell, bearer, "it is diminished to nothing");
  }
}

/** Ends each spell that changes an asset which is no longer there, so that nobody concentrates on nothing. */
export function dropIdleSpells(game: CortexGame, bearer?: CortexCharacter): void {
  for (const spell of ofKind("spell", effectsAt(game, bearer))) {
    const [shift] = spell.data.creates ? [] : spell.data.shifts;
    if (!shift || shift.bearer !== bearer?.id || lookUp(unshiftedAssetsOf(game, bearer), shift.asset)) continue;
    game.endEffect(spell, "it has nothing left to work on");
  }
}
