import { hour, type Rule } from "../../../engine/basics/index.js";
import { type Moment, ofKind, type Scene } from "../../../engine/campaigns/index.js";
import { about, count, line, say } from "../../../engine/facts/index.js";
import { aspectRules, harmRules, playRules } from "../reference/campaign-rules.js";
import { recoverOver } from "./harm.js";
import { isLeftBehind } from "./planes.js";
import { isBoostFor } from "./secrets.js";
import type { FateCharacter, FateGame, FateShapes, FateView } from "./shapes.js";
import { arrive, setLoose } from "./spirits.js";
import { consequencesOf } from "./tracks.js";
import { isSpirit, refreshOf } from "./traits.js";

function endScene(game: FateGame): void {
  for (const character of game.characters()) {
    const { status } = character;
    if (status.physical.length + status.mental.length + status.stress > 0) {
      game.explain(about(character, line(harmRules.stressClears, say`${character}'s stress clears.`)));
    }
    Object.assign(status, { physical: [], mental: [], stress: 0, conceded: false, stagedUp: false, order: undefined });
    for (const { data } of consequencesOf(game, character)) data.fresh = false;
    if (isSpirit(character) && status.controller !== undefined && status.services === 0) {
      game.removeCharacter(character, "has done its last service, and leaves");
    }
  }
  recoverOver(game, "scene");
}

function refresh(game: FateGame, character: FateCharacter, rule: Rule): void {
  const { status, condition } = character;
  const points = refreshOf(character);
  if (condition === "dead" || status.fatePoints === points) return;
  status.fatePoints = points;
  game.explain(about(character, line(rule, say`${character} refreshes to ${count(points, "fate point")}.`)));
}

function endSession(game: FateGame): void {
  recoverOver(game, "session");
  for (const character of game.characters()) {
    if (character.status.fatePoints < refreshOf(character)) refresh(game, character, aspectRules.newSession);
  }
}

export function endScenario(game: FateGame): void {
  recoverOver(game, "scenario");
  for (const character of game.characters()) refresh(game, character, aspectRules.newScenario);
}

function finishRituals(game: FateGame, moment: Moment<FateShapes>): void {
  for (const effect of ofKind("ritual", game.effectsTimedBy(moment))) {
    game.endEffect(effect, "it is complete");
    arrive(game, effect.data.spirit, game.character(effect.owner));
  }
}

export function onMoment(game: FateGame, moment: Moment<FateShapes>): void {
  if (moment.kind === "scene-end") endScene(game);
  if (moment.kind === "session-end") endSession(game);
  if (moment.kind !== "time") return;
  finishRituals(game, moment);
  if (!moment.span.ends || moment.span.seconds < hour) return;
  recoverOver(game, "scene", moment.affected());
  for (const sleeper of [...moment.affected("resting")].filter(({ condition }) => condition === "out")) {
    game.explain(about(sleeper, line(harmRules.comingRound, say`${sleeper} has rested for an hour.`)));
    game.revive(sleeper, "comes round");
  }
}

export function isIdle(view: FateView, character: FateCharacter, isResting: boolean): boolean {
  const isRecovering = consequencesOf(view, character).some(({ data }) => data.wait !== undefined);
  return !isRecovering && !(isResting && character.condition === "out");
}

export function onKnockOut(game: FateGame, character: FateCharacter): void {
  const { status, condition } = character;
  if (isSpirit(character) && condition === "out") game.removeCharacter(character, "dissipates");
  if (status.projecting) {
    Object.assign(status, { projecting: false, materialized: false });
    game.report(about(character, say`${character}'s projection ends.`));
  }
  for (const spirit of game.servantsOf(character)) setLoose(game, spirit);
  // Their boosts would come to light if they left.
  if (character.shown === "hidden")
    for (const effect of game.effects()) if (isBoostFor(character, effect)) effect.shown = "hidden";
}

export function onSceneEdit(game: FateGame, before: Scene<FateShapes>): void {
  for (const spirit of game.characters()) {
    const isAway = isLeftBehind(game, spirit);
    if (isAway === isLeftBehind({ ...game, scene: before }, spirit)) continue;
    game.explain(about(spirit, line(playRules.leftBehind, say`${spirit} cannot leave its domain.`)));
    game.report(
      about(spirit, say`${spirit} ${isAway ? `stays behind in ${spirit.sheet.domain}` : "is within reach again"}.`),
    );
  }
}
