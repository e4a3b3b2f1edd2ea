import { tableRules } from "../../../engine/basics/index.js";
import { about, line, reminder, say } from "../../../engine/facts/index.js";
import { harmRules, playRules } from "../reference/campaign-rules.js";
import { magicRules, spiritRules } from "../reference/rules.js";
import type { FateCharacter, FateGame, FateView } from "./shapes.js";
import { isAwakened, isSpirit, sameName, traditionOf } from "./traits.js";

export function isAstral(character: FateCharacter): boolean {
  return isSpirit(character) || character.status.projecting;
}

function isPhysical(character: FateCharacter): boolean {
  return isSpirit(character) ? character.status.materialized : !character.status.projecting;
}

/** Whether an attack finds only the body that its victim has left. */
export function findsEmptyBody(attacker: FateCharacter, victim: FateCharacter): boolean {
  return victim.status.projecting && !isAstral(attacker);
}

/** The difficulty of hitting such a body. */
export function passiveBody(game: FateGame): number {
  game.explain(about("target", line(playRules.emptyBody, "The target is projecting, so the body cannot defend.")));
  return 0;
}

export interface Deed {
  readonly actor: FateCharacter;
  readonly skill: string;
  readonly targets: readonly FateCharacter[];
}

const watchingSkills = ["Empathy", "Investigate", "Lore", "Notice", "Stealth"];
const talkingSkills = ["Contacts", "Deceive", "Provoke", "Rapport", "Resources"];

function crossesPlanes({ status }: FateCharacter, skill: string): boolean {
  return [...watchingSkills, ...(status.materialized ? talkingSkills : [])].some((one) => sameName(one, skill));
}

/** Whether all that a roll does stays on the astral plane, as it is aimed at nobody and cannot touch the place. */
export function staysAstral({ actor, skill, targets }: Deed): boolean {
  return targets.length === 0 && !isPhysical(actor) && !crossesPlanes(actor, skill);
}

/** As `requireReach`, for a roll that may only watch or talk. */
export function requireSkillReach(game: FateGame, actor: FateCharacter, target: FateCharacter, skill: string): void {
  if (crossesPlanes(actor, skill)) requireHere(game, target);
  else requireReach(game, actor, target);
}

export function isInRitual(view: FateView, character: FateCharacter): boolean {
  return view.effectsOwnedBy(character).some(({ data }) => data?.kind === "ritual");
}

export function remindOfRitual(game: FateGame, actor: FateCharacter): void {
  if (!isInRitual(game, actor)) return;
  const busy = say`${actor} is in the middle of a ritual. If this breaks it off, end that effect.`;
  game.explain(about(actor, reminder(playRules.ritualRoll, busy)));
}

export function isLeftBehind({ scene }: FateView, { sheet: { domain } }: FateCharacter): boolean {
  return domain !== undefined && scene.domain !== undefined && !sameName(domain, scene.domain);
}

export function requireHere(game: FateGame, character: FateCharacter): void {
  if (!isLeftBehind(game, character)) return;
  const where = `${character.sheet.domain}, and the scene is in ${game.scene.domain}`;
  game.refuse(spiritRules.shamanSummons, `${character.name} cannot leave ${where}.`);
}

export function requireActive(game: FateGame, { name, condition }: FateCharacter): void {
  if (condition !== "active") game.refuse(tableRules.outOfAction, `${name} is out of action.`);
}

export function requireMagician(game: FateGame, character: FateCharacter, verb: string): void {
  const { name, sheet } = character;
  if (!traditionOf(character)) {
    const rule = sheet.kind === "adept" ? magicRules.adepts : magicRules.awakened;
    game.refuse(rule, `${name} cannot ${verb}. Only a mage or a shaman can.`);
  } else if (!isAwakened(character)) {
    game.refuse(magicRules.awakened, `${name} cannot ${verb} without an aspect that includes Awakened.`);
  }
}

export function awaitsOrder({ status: { controller, order, independent } }: FateCharacter): boolean {
  return controller !== undefined && order === undefined && !independent;
}

/** Refuses a roll by a spirit that is not here, or that has not been told to act. */
export function requireLeave(game: FateGame, actor: FateCharacter): void {
  if (!isSpirit(actor)) return;
  requireHere(game, actor);
  if (!awaitsOrder(actor)) return;
  game.refuse(spiritRules.orders, `${actor.name} acts only on orders. Spend a service to give it one.`);
}

export function requireReach(game: FateGame, actor: FateCharacter, target: FateCharacter): void {
  requireHere(game, target);
  if (isPhysical(actor) || isAstral(target)) return;
  const barred = `and cannot affect ${target.name}`;
  if (isSpirit(actor))
    game.refuse(spiritRules.materialized, `${actor.name} is astral, ${barred}. It must materialize first.`);
  else game.refuse(magicRules.projection, `${actor.name} is projecting, ${barred} from there.`);
}

export function requireInConflict(game: FateGame, characters: readonly FateCharacter[]): void {
  for (const { name } of characters.filter(({ status }) => status.conceded)) {
    game.refuse(harmRules.conceding, `${name} has conceded, and is out of this conflict until the scene ends.`);
  }
}
