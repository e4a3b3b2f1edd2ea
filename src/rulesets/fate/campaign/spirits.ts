import { reject } from "../../../engine/basics/index.js";
import { about, count, line, openly, reminder, say } from "../../../engine/facts/index.js";
import { traitsOf } from "../content/spirits.js";
import { highestSkill } from "../mechanics/fields.js";
import { playRules } from "../reference/campaign-rules.js";
import { hitRules, spiritRules } from "../reference/rules.js";
import { startAspect } from "./aspects.js";
import { awaitsOrder, requireActive, requireHere } from "./planes.js";
import type { FateCharacter, FateGame, FateView, PendingSpirit } from "./shapes.js";
import { hasStunt, isSpirit, type Spirit, sameName, sideOf } from "./traits.js";

/** In the players' view of a table, anyone whose sheet is closed to them might be a spirit. */
function isStandIn(character: FateCharacter): character is Spirit {
  return character.sheet.force !== undefined && character.status.controller === character.id;
}

export function needSpirit(character: FateCharacter): Spirit {
  const { name } = character;
  return isSpirit(character) || isStandIn(character) ? character : reject(`${name} is not a spirit.`, "at");
}

/** A spirit that can still be ordered or won over. */
export function needActiveSpirit(game: FateGame, character: FateCharacter): Spirit {
  const spirit = needSpirit(character);
  requireActive(game, spirit);
  return spirit;
}

export function mayFight(attacker: FateCharacter, target: FateCharacter): boolean {
  return !isSpirit(target) || isSpirit(attacker) || hasStunt(attacker, "spirit-hunter");
}

/** Refuses Fight against a spirit, whether to hurt it or to get the better of it. */
export function requireFitSkill(game: FateGame, actor: FateCharacter, target: FateCharacter, skill: string): void {
  if (!sameName(skill, "fight") || mayFight(actor, target)) return;
  game.refuse(hitRules.closeCombat, `${actor.name} has no stunt for Fight against a spirit, and so rolls Will.`);
}

export function needController(view: FateView, spirit: Spirit): FateCharacter {
  const how = "A magician has to take control of it first.";
  return view.masterOf(spirit) ?? reject(`${spirit.name} is Uncontrolled. ${how}`, "at");
}

export function setLoose(game: FateGame, spirit: FateCharacter, master = spirit.status.controller): void {
  const { id, status } = spirit;
  const loose = say`${spirit} is Uncontrolled, and passes to the GM.`;
  status.controller = undefined;
  status.order = undefined;
  game.report(about(id, loose, about(master ?? id, loose)));
  game.explain(reminder(spiritRules.uncontrolled, say`${spirit} will most likely flee, but may stay for revenge.`));
}

/** So that a spirit can attack on its first turn. */
export const spiritFavorites = { "Take form and attack": { action: "strike", materialize: true } };

/** Spends one of a spirit's services. */
export function giveOrder(game: FateGame, spirit: Spirit, task: string): void {
  const { name, status } = spirit;
  const controller = needController(game, spirit);
  requireHere(game, spirit);
  if (status.services === 0) game.refuse(spiritRules.services, `${name} owes no more services.`);
  status.services = Math.max(0, status.services - 1);
  status.order = task;
  game.explain(about(spirit, line(playRules.standingOrders, "The order stands until the scene ends.")));
  const left =
    status.services > 0
      ? `It owes ${count(status.services, "more service")}`
      : "It leaves when this last service is done";
  game.report(about([spirit, controller], say`${spirit} takes ${controller}'s order. ${left}.`));
}

/** Gives a spirit whichever it lacks of an order and a body. */
export function sendToFight(game: FateGame, spirit: Spirit): void {
  if (awaitsOrder(spirit)) giveOrder(game, spirit, "fight");
  if (spirit.status.materialized) return;
  spirit.status.materialized = true;
  game.report(openly(say`${spirit} is Materialized.`));
}

/** Brings a called spirit to the table, under its summoner if they are still on their feet. */
export function arrive(game: FateGame, calling: PendingSpirit, summoner: FateCharacter | undefined): void {
  const { name, force, element, domain, skill, aspects, services, styleAspect } = calling;
  const controller = summoner?.condition === "active" ? summoner.id : undefined;
  const skills = { [skill]: Math.min(highestSkill, traitsOf(force).skillPoints) };
  const sheet = { kind: "spirit", force, element, domain, aspects, skills } as const;
  const spirit = game.addCharacter({ name, sheet, status: { controller, services }, favorites: spiritFavorites });
  if (summoner?.shown === "hidden") spirit.shown = "hidden";
  game.report(about(summoner ?? spirit, say`${spirit} appears on the astral plane.`));
  game.joinFight(spirit);
  if (controller === undefined) setLoose(game, spirit, summoner?.id);
  if (styleAspect === undefined) return;
  const placing = { name: styleAspect, on: [spirit], side: sideOf(game, spirit), invokes: 1 };
  game.changeEffect(startAspect(game, "aspect", placing), { ends: [{ at: "knockout", of: spirit.id }] });
}
