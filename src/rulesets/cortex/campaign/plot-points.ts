import type { Rule } from "../../../engine/basics/index.js";
import { about, count, inFull, type Phrase, say } from "../../../engine/facts/index.js";
import { type CortexCharacter, type CortexGame, hasFullSheet, mostPlotPoints } from "./shapes.js";

export const fewestAtSessionStart = 1;

/** `what` completes "spends 1 plot point on …". */
export function spendPlotPoints(
  game: CortexGame,
  character: CortexCharacter,
  price: number,
  rule: Rule,
  what: Phrase,
): void {
  const { name, status } = character;
  if (price === 0) return;
  const points = count(price, "plot point");
  if (price > status.plotPoints)
    game.refuse(rule, `${name} needs ${points} for ${inFull(what)}, and has ${status.plotPoints}.`);
  const paid = Math.min(price, status.plotPoints);
  status.plotPoints -= paid;
  if (paid > 0) game.report(about(character, say`${character} spends ${count(paid, "plot point")} on ${what}.`));
}

/** `why` completes "earns 1 plot point …". */
export function earnPlotPoints(game: CortexGame, character: CortexCharacter, points: number, why: string): void {
  if (points === 0 || !hasFullSheet(character)) return;
  character.status.plotPoints = Math.min(mostPlotPoints, character.status.plotPoints + points);
  game.report(about(character, say`${character} earns ${count(points, "plot point")} ${why}.`));
}

export function topUpPlotPoints(game: CortexGame, character: CortexCharacter): void {
  const lacking = Math.max(0, fewestAtSessionStart - character.status.plotPoints);
  earnPlotPoints(game, character, lacking, "to start the session");
}
