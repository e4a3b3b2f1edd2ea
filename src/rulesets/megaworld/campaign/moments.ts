import type { Expiry, Moment } from "../../../engine/campaigns/index.js";
import { about, joined, mention, say } from "../../../engine/facts/index.js";
import { completeCasting, progressOf } from "./casting-time.js";
import { canMend, dropIfSpent, recover } from "./harm.js";
import {
  attributeIds,
  type MegaCharacter,
  type MegaEffect,
  type MegaGame,
  type MegaView,
  type MegaWorldShapes,
} from "./shapes.js";
import { keptUpBy } from "./traits.js";
import { castingOf, turnsAreRunning } from "./turns.js";
import { dropKept, nameUpkeep, offerUpkeep } from "./upkeep.js";

function isReachedBy(expiry: Expiry, moment: Moment<MegaWorldShapes>, now: number): boolean {
  if (expiry.at !== moment.kind) return false;
  if ("of" in expiry && "character" in moment && expiry.of !== moment.character.id) return false;
  return "count" in expiry ? expiry.count <= 1 : expiry.at !== "time" || expiry.seconds <= now;
}

function announceTurn(game: MegaGame, character: MegaCharacter): void {
  const casting = castingOf(game, character);
  const kept = keptUpBy(game, character).map(mention);
  if (casting) {
    const busy = say`${character} is busy: ${progressOf(casting, character.id)}.`;
    const helping = about(character, say`${character} is busy with a ritual.`);
    game.report(about([character, casting.owner ?? character], busy, helping));
  } else if (kept.length > 0) {
    game.report(about(character, say`${character} keeps up ${joined(kept, ", ")}: ${nameUpkeep(game, character)}.`));
  }
}

export function onMoment(game: MegaGame, moment: Moment<MegaWorldShapes>): void {
  if (moment.kind === "turn-start" && turnsAreRunning(game)) announceTurn(game, moment.character);
  // Those in a ritual are at work, whoever else rests.
  const busy = new Set(moment.kind === "time" ? game.effectsOfKind("casting").flatMap(({ on }) => on) : []);
  const isResting = (one: MegaCharacter): boolean =>
    moment.kind === "time" && moment.isResting(one) && !busy.has(one.id);
  if (moment.kind === "time") {
    for (const sleeper of moment.affected("resting")) if (isResting(sleeper)) dropKept(game, sleeper, "rests");
    recover(game, moment.seconds, moment.affected(), isResting);
  }
  for (const effect of game.effectsTimedBy(moment)) {
    const isDue = effect.ends.some((expiry) => isReachedBy(expiry, moment, game.clock.seconds));
    // One spell taking hold can break another that was due at the same moment.
    if (!isDue || !game.isRunning(effect)) continue;
    if (effect.data?.kind === "casting") {
      // Its clock is spent, so `onEffectEnd` must not take it for a casting that outlived the turns.
      game.changeEffect(effect, { ends: [] });
      game.endEffect(effect);
      completeCasting(game, effect);
    } else {
      offerUpkeep(game, effect, isResting);
    }
  }
}

export function isIdle(view: MegaView, character: MegaCharacter, isResting: boolean): boolean {
  return character.status.rested === 0 && !(isResting && (canMend(character) || keptUpBy(view, character).length > 0));
}

export function onEffectEnd(game: MegaGame, effect: MegaEffect): void {
  const { data, ends, modifiers } = effect;
  const raises = data?.kind === "spell" && data.raises !== undefined;
  const under = effect.on.flatMap((id) => game.character(id) ?? []);
  // When the taking of turns stops, the actions still owed pass at once.
  const outlivedTurns = !turnsAreRunning(game) && ends.some((expiry) => "count" in expiry);
  if (data?.kind === "casting" && outlivedTurns && under.every(({ condition }) => condition === "active")) {
    completeCasting(game, effect);
  }
  for (const character of under) {
    if (data?.kind === "spell" && data.animates) {
      if (character.condition !== "dead") game.removeCharacter(character, "is a mere object again");
    } else if (raises || modifiers.some(({ on }) => attributeIds.some((id) => id === on))) {
      dropIfSpent(game, character);
    }
  }
}

export function onKnockOut(game: MegaGame, character: MegaCharacter): void {
  const casting = castingOf(game, character);
  if (casting) game.endEffect(casting, say`${character} is down`);
  dropKept(game, character, "is down");
}
