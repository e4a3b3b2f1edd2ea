import type { Rule } from "../../../engine/rule.js";
import { count, type Modifier, modifier, reminder, sumLine, total } from "../../../engine/working.js";
import { harmRules } from "./rules.js";
import { limits, type MegaCharacter, type MegaGame, restToHeal } from "./shapes.js";
import { attributeNow, hitPointsOf, howToSet, woundPenalty } from "./traits.js";

function hasHitPoints(game: MegaGame, character: MegaCharacter): boolean {
  return character.status.damage < (hitPointsOf(game, character) ?? Number.POSITIVE_INFINITY);
}

function stateOf(game: MegaGame, character: MegaCharacter): string {
  const hitPoints = hitPointsOf(game, character);
  const { damage } = character.status;
  if (hitPoints === undefined) return `${damage} lost in all`;
  const penalty = damage < hitPoints ? woundPenalty(game, character) : 0;
  return `${Math.max(0, hitPoints - damage)} of ${hitPoints} left${penalty > 0 ? `, +${penalty} to task numbers` : ""}`;
}

export function dropIfSpent(game: MegaGame, character: MegaCharacter): void {
  if (!hasHitPoints(game, character)) game.knockOut(character, "out", "is out of hit points and goes down");
}

export function wakeIfAble(game: MegaGame, character: MegaCharacter): void {
  if (character.condition === "out" && hasHitPoints(game, character)) game.revive(character, "comes to");
}

/** `rule` is what lets the victim's damage resistance count. Without one it does not. */
export function hurt(game: MegaGame, victim: MegaCharacter, blow: readonly Modifier[], rule?: Rule): void {
  const terms = [...blow, ...(rule ? [modifier(rule, "damage resistance", -victim.sheet.damageResistance)] : [])];
  if (terms.filter(({ amount }) => amount !== 0).length > 1) {
    game.explain(sumLine(rule ?? harmRules.hitPoints, `Damage to ${victim.name}`, terms));
  }
  const lost = total(terms);
  if (lost <= 0) {
    game.report(`${victim.name} takes no damage.`);
    return;
  }
  victim.status.damage = Math.min(limits.number, victim.status.damage + lost);
  victim.status.rested = 0;
  game.report(`${victim.name} loses ${count(lost, "hit point")}: ${stateOf(game, victim)}.`);
  if (hitPointsOf(game, victim) === undefined) {
    const how = howToSet(victim, "build", "power");
    game.explain(reminder(harmRules.hitPoints, `${victim.name}'s hit points are unknown. ${how}`));
  }
  dropIfSpent(game, victim);
}

export function heal(game: MegaGame, patient: MegaCharacter, most: number): void {
  const healed = Math.min(most, patient.status.damage);
  patient.status.damage -= healed;
  if (healed > 0) game.report(`${patient.name} heals ${count(healed, "hit point")}: ${stateOf(game, patient)}.`);
  wakeIfAble(game, patient);
}

export function recover(game: MegaGame, seconds: number, resting: readonly MegaCharacter[]): void {
  for (const character of game.characters()) {
    const { status, sheet, condition } = character;
    const mends = resting.includes(character) && condition !== "dead" && (status.damage > 0 || condition === "out");
    const rested = mends ? status.rested + seconds : 0;
    const rests = Math.floor(rested / restToHeal);
    status.rested = rested % restToHeal;
    if (rests === 0) continue;
    if (sheet.build === undefined) {
      const how = howToSet(character, "build");
      game.explain(reminder(harmRules.recovery, `${character.name} heals by Build. ${how}`));
    } else {
      heal(game, character, rests * attributeNow(game, character, "build"));
    }
  }
}
