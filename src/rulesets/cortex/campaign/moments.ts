import type { Effect, Moment } from "../../../engine/campaigns/index.js";
import { say } from "../../../engine/facts/index.js";
import { noDie, pastD12, rankOf } from "../dice/ranks.js";
import { topUpPlotPoints } from "./plot-points.js";
import type { CortexCharacter, CortexGame, CortexShapes, CortexView } from "./shapes.js";
import { releaseSpirits } from "./spirits.js";
import { concentrationOf, spellsOf, stopConcentrating } from "./sustaining.js";
import { dropIdleSpells } from "./traits/assets.js";
import { complicationsOf, fadeAuras, relieve } from "./traits/complications.js";
import { comeRound, rest } from "./traits/harm.js";

export function onMoment(game: CortexGame, moment: Moment<CortexShapes>): void {
  if (moment.kind === "scene-end") {
    releaseSpirits(game);
    for (const character of game.characters()) comeRound(game, character);
  } else if (moment.kind === "session-end") {
    for (const character of game.characters()) if (character.condition !== "dead") topUpPlotPoints(game, character);
  } else if (moment.kind === "time") {
    fadeAuras(game);
    for (const character of moment.affected("resting")) {
      stopConcentrating(game, character);
      rest(game, character, moment.seconds);
    }
  }
}

export function isIdle(view: CortexView, character: CortexCharacter, isResting: boolean): boolean {
  if (!isResting) return true;
  const { condition, status } = character;
  if (condition === "out" || (condition === "active" && rankOf(status.stress) !== noDie)) return false;
  const isOverwhelmed = complicationsOf(view, character).some(({ rank }) => rank === pastD12);
  return !isOverwhelmed && concentrationOf(view, character).length === 0;
}

export function onEffectEnd(game: CortexGame, { data, on }: Effect<CortexShapes>): void {
  const bearer = game.character(on[0]);
  if (bearer && data?.kind === "complication" && rankOf(data.die) === pastD12) relieve(game, bearer);
  if (data?.kind !== "spell" && data?.kind !== "asset") return;
  for (const id of on.length > 0 ? on : [undefined]) dropIdleSpells(game, game.character(id));
}

export function onKnockOut(game: CortexGame, character: CortexCharacter): void {
  if (character.condition !== "dead") return;
  for (const spell of spellsOf(game, character)) game.endEffect(spell, say`${character} is gone`);
  for (const spirit of game.servantsOf(character)) {
    spirit.status.conjurer = undefined;
    game.removeCharacter(spirit, "is freed, and leaves");
  }
}
