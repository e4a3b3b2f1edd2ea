import type { Rule } from "../../../engine/basics/index.js";
import {
  about,
  count,
  type Fact,
  type Line,
  type Modifier,
  modifier,
  reminder,
  say,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { harmRules } from "../reference/campaign-rules.js";
import { limits, type MegaCharacter, type MegaGame, type MegaView, restToHeal } from "./shapes.js";
import { attributeNow, hitPointsOf, howToSet, woundPenalty } from "./traits.js";

/** Endless for a sheet that gives none. */
export function hitPointsLeft(view: MegaView, character: MegaCharacter): number {
  return (hitPointsOf(view, character) ?? Infinity) - character.status.damage;
}

function stateOf(game: MegaGame, character: MegaCharacter): string {
  const hitPoints = hitPointsOf(game, character);
  const { damage } = character.status;
  if (hitPoints === undefined) return `${damage} lost in all`;
  const penalty = damage < hitPoints ? woundPenalty(game, character) : 0;
  return `${Math.max(0, hitPoints - damage)} of ${hitPoints} left${penalty > 0 ? `, +${penalty} to task numbers` : ""}`;
}

export function dropIfSpent(game: MegaGame, character: MegaCharacter): void {
  if (hitPointsLeft(game, character) <= 0) game.knockOut(character, "out", "is out of hit points and goes down");
}

export function wakeIfAble(game: MegaGame, character: MegaCharacter): void {
  if (character.condition === "out" && hitPointsLeft(game, character) > 0) game.revive(character, "comes to");
}

interface Blow {
  readonly terms: readonly Modifier[];
  readonly dealer?: MegaCharacter;
  /** What lets the victim's damage resistance count. Without it, that does not. */
  readonly armorRule?: Rule;
}

/** Gives what gets through. Where only one side is open, the players read only that side's part of the sum. */
function soak(game: MegaGame, victim: MegaCharacter, blow: Blow): number {
  const { terms, dealer = victim, armorRule } = blow;
  const rule = armorRule ?? harmRules.hitPoints;
  const armor = armorRule ? [modifier(armorRule, "damage resistance", -victim.sheet.damageResistance)] : [];
  const sumOf = (parts: readonly Modifier[]): Line | undefined =>
    parts.filter(({ amount }) => amount !== 0).length > 1 ? sumLine(rule, say`Damage to ${victim}`, parts) : undefined;
  const [whole, dealt, taken] = [[...terms, ...armor], terms, [modifier(rule, "dealt", total(terms)), ...armor]].map(
    sumOf,
  );
  const toVictim = taken && about(victim, taken);
  if (whole) game.explain(about([dealer, victim], whole, dealt ? about(dealer, dealt, toVictim) : toVictim));
  return total([...terms, ...armor]);
}

export function hurt(game: MegaGame, victim: MegaCharacter, blow: Blow): void {
  const lost = soak(game, victim, blow);
  const dealt = say`${victim} is hit for ${Math.max(0, total(blow.terms))} damage, before any damage resistance.`;
  const toDealer = blow.dealer && about(blow.dealer, dealt);
  if (lost <= 0) {
    game.report(about(victim, say`${victim} takes no damage.`, toDealer));
    return;
  }
  victim.status.damage = Math.min(limits.number, victim.status.damage + lost);
  victim.status.rested = 0;
  game.report(about(victim, say`${victim} loses ${count(lost, "hit point")}: ${stateOf(game, victim)}.`, toDealer));
  if (hitPointsOf(game, victim) === undefined) {
    const how = howToSet(victim, "build", "power");
    game.explain(reminder(harmRules.hitPoints, say`${victim}'s hit points are unknown. ${how}`));
  }
  dropIfSpent(game, victim);
}

export function heal(game: MegaGame, patient: MegaCharacter, most: number, otherwise?: Fact): void {
  const healed = Math.min(most, patient.status.damage);
  patient.status.damage -= healed;
  if (healed > 0)
    game.report(
      about(patient, say`${patient} heals ${count(healed, "hit point")}: ${stateOf(game, patient)}.`, otherwise),
    );
  wakeIfAble(game, patient);
}

export function recover(
  game: MegaGame,
  seconds: number,
  characters: Iterable<MegaCharacter>,
  isResting: (one: MegaCharacter) => boolean,
): void {
  for (const character of characters) {
    const { status, sheet } = character;
    const rested = isResting(character) && canMend(character) ? status.rested + seconds : 0;
    const rests = Math.floor(rested / restToHeal);
    status.rested = rested % restToHeal;
    if (rests === 0) continue;
    if (sheet.build === undefined) {
      const how = howToSet(character, "build");
      game.explain(reminder(harmRules.recovery, say`${character} heals by Build. ${how}`));
    } else {
      heal(game, character, rests * attributeNow(game, character, "build"));
    }
  }
}

export function canMend({ status, condition }: MegaCharacter): boolean {
  return condition !== "dead" && (status.damage > 0 || condition === "out");
}
