import { day, hour, minute } from "../../../engine/basics/index.js";
import { type Moment, ofKind } from "../../../engine/campaigns/index.js";
import { about, joined, line, say, total } from "../../../engine/facts/index.js";
import { chanceToMake } from "../dice/success.js";
import { mostEssenceLoss } from "../mechanics/spell/force.js";
import { harmRules, playRules } from "../reference/campaign-rules.js";
import { drainRules } from "../reference/rules.js";
import { healthTerms, isStunned, makesHtRoll, recover, reservesOf } from "./harm.js";
import { heldSpells } from "./magician.js";
import { passAstralTime } from "./moves/astral.js";
import { burdensOf } from "./portray.js";
import type { GurpsGame, GurpsShapes, GurpsView, Person } from "./shapes.js";
import { freeSpirits, releasePaidSpirits } from "./spirits.js";
import { remind, tell, traitOf } from "./traits.js";
import { struggleOn } from "./turns.js";

const restPerFatigue = 10 * minute;
const mostDaysRolled = 14;

function healedIn(game: GurpsGame, person: Person, days: number): number {
  if (days > mostDaysRolled) {
    game.explain(about(person, line(harmRules.longRest, say`${person} heals at the average rate for ${days} days.`)));
    return Math.floor(days * chanceToMake(total(healthTerms(game, person))));
  }
  let healed = 0;
  for (let passed = 0; passed < days && healed < person.status.injury; passed++) {
    if (makesHtRoll(game, person, { id: "healing", label: "Healing", rule: harmRules.resting })) healed++;
  }
  return healed;
}

function rest(game: GurpsGame, person: Person, seconds: number): void {
  const { status } = person;
  if (status.fatigueLost > 0) {
    // More than the whole pool can have been typed in, and fatigue never goes under 0.
    status.fatigueLost = Math.min(status.fatigueLost, traitOf(person, "st") ?? status.fatigueLost);
    const rested = status.restSeconds + seconds;
    status.restSeconds = rested % restPerFatigue;
    recover(game, person, "fatigue", Math.floor(rested / restPerFatigue));
  }
  if (status.injury > 0 && traitOf(person, "ht") !== undefined) {
    const rested = status.healingSeconds + seconds;
    status.healingSeconds = rested % day;
    if (rested >= day) recover(game, person, "injury", healedIn(game, person, Math.floor(rested / day)));
  }
}

function startTurn(game: GurpsGame, person: Person): void {
  struggleOn(game, person);
  const burdens = burdensOf(game, person);
  if (game.clock.round > 0 && burdens.length > 0) game.report(about(person, say`${person}: ${joined(burdens, "; ")}.`));
}

function passTime(game: GurpsGame, person: Person, moment: Moment<GurpsShapes> & { kind: "time" }): void {
  const { seconds, span } = moment;
  const isResting = moment.isResting(person);
  const isAway = person.status.presence === "projecting";
  if (isAway || person.status.astralSeconds > 0)
    passAstralTime(game, person, seconds, span.ends && span.seconds >= minute);
  if (person.condition === "dead") return;
  if (isResting && !isAway && span.seconds >= hour) {
    for (const spell of heldSpells(game, person)) game.endEffect(spell, say`${person} sleeps`);
  }
  if ((isResting && !isAway) || person.condition === "out") rest(game, person, seconds);
  if (!span.ends || span.seconds < minute) return;
  for (const effect of game.effectsOn(person)) if (effect.data?.kind === "stun") game.endEffect(effect);
  if (person.condition === "active" && reservesOf(person).injury <= 0) {
    const doubt = say`${person} has no hit points, and would hardly stay conscious so long.`;
    remind(game, person, drainRules.collapse, doubt);
  }
}

export function isIdle(view: GurpsView, person: Person, isResting: boolean): boolean {
  const { status, condition } = person;
  if (status.presence === "projecting" || status.astralSeconds > 0) return false;
  if (condition === "dead") return true;
  if ((isResting || condition === "out") && status.fatigueLost + status.injury > 0) return false;
  return (
    reservesOf(person).injury > 0 && !isStunned(view, person) && !(isResting && heldSpells(view, person).length > 0)
  );
}

function endScene(game: GurpsGame): void {
  releasePaidSpirits(game);
  for (const person of game.characters()) {
    const { status } = person;
    if (status.karmaUsed > 0) tell(game, person, `gets back ${status.karmaUsed} Karma`);
    status.karmaUsed = 0;
  }
}

export function onMoment(game: GurpsGame, moment: Moment<GurpsShapes>): void {
  switch (moment.kind) {
    case "turn-start":
      startTurn(game, moment.character);
      break;
    case "turn-end":
      for (const { data } of ofKind("shock", game.effectsOn(moment.character))) data.fresh = false;
      break;
    case "scene-end":
      endScene(game);
      break;
    case "time":
      for (const person of moment.affected()) passTime(game, person, moment);
      break;
  }
}

export function onKnockOut(game: GurpsGame, person: Person): void {
  const { status } = person;
  if (status.presence === "projecting" && person.condition === "out")
    tell(game, person, "is pulled back into the body");
  status.presence = "physical";
  // The GM may have given a spell another end, and it still needs its caster.
  const lost = person.condition === "dead" ? ofKind("spell", game.effectsOwnedBy(person)) : heldSpells(game, person);
  for (const spell of lost) game.endEffect(spell, say`${person} cannot keep it up`);
  freeSpirits(game, person);
}

export function onRevive(game: GurpsGame, person: Person): void {
  if (person.sheet.essenceLoss <= mostEssenceLoss) return;
  person.sheet.essenceLoss = mostEssenceLoss;
  game.explain(about(person, line(playRules.revival, say`${person}'s Essence Loss is back to ${mostEssenceLoss}.`)));
}
