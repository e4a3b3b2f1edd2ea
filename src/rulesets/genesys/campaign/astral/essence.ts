import { hour } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { say } from "../../../../engine/facts/index.js";
import { characteristicFor } from "../../content/index.js";
import { note, tell } from "../../mechanics/telling.js";
import { campaignRules } from "../../reference/index.js";
import { magicSkillOf, projectionOf } from "../roles.js";
import type { ActiveEffect, Character, Game, View } from "../shapes.js";
import { essenceOf } from "../stats.js";

/** How long a character can project before any Essence goes. */
export function safeSecondsOf(character: Character): number {
  return (character.sheet[characteristicFor(magicSkillOf(character) ?? "arcana")] ?? 1) * hour;
}

function lossAfter(character: Character, seconds: number): number {
  const over = seconds - safeSecondsOf(character);
  return over < 0 ? 0 : 1 + Math.floor(over / hour);
}

export function secondsToNextLoss(view: View, character: Character, since: number): number {
  const away = view.clock.seconds - since;
  return safeSecondsOf(character) + lossAfter(character, away) * hour - away;
}

/** Kills one whose Essence is gone, and keeps the hourly return running for one who is in their body. */
export function settleEssence(game: Game, character: Character): void {
  if (essenceOf(character) === 0) game.knockOut(character, "dead", "has no Essence left, and dies");
  const [returning] = ofKind("essence-returning", game.effectsOn(character));
  const isDue = character.status.essenceLost > 0 && character.condition !== "dead" && !projectionOf(game, character);
  if (returning && !isDue) game.endEffect(returning);
  if (returning || !isDue) return;
  const ends = [{ at: "time", seconds: game.clock.seconds + hour } as const];
  const data = { kind: "essence-returning" } as const;
  game.startEffect({ name: "Essence returning", on: [character.id], ends, quiet: true, data });
}

export function rekindleEssence(game: Game, character: Character): void {
  if (essenceOf(character) === 0) {
    character.status.essenceLost = character.sheet.essence - 1;
    note(game, character, campaignRules.revivedEssence, say`${character} comes back with 1 Essence.`);
  }
  settleEssence(game, character);
}

/** The clock has just moved on by `seconds`. */
export function drainEssence(game: Game, character: Character, seconds: number): void {
  const projection = projectionOf(game, character);
  if (!projection) return;
  const away = game.clock.seconds - projection.data.since;
  const lost = Math.min(essenceOf(character), lossAfter(character, away) - lossAfter(character, away - seconds));
  if (lost === 0) return;
  character.status.essenceLost += lost;
  note(game, character, campaignRules.essenceLoss, say`${character} has been out of the body too long.`);
  tell(game, character, say`${character} loses ${lost} Essence, and has ${essenceOf(character)}.`);
  settleEssence(game, character);
}

export function regainEssence(game: Game, character: Character, { ends }: ActiveEffect): void {
  const isUp = ends.some((end) => end.at === "time" && end.seconds <= game.clock.seconds);
  if (!isUp || character.status.essenceLost === 0) return;
  character.status.essenceLost--;
  tell(game, character, say`${character} regains 1 Essence, and has ${essenceOf(character)}.`);
  settleEssence(game, character);
}
