import { day, hour } from "../../../engine/basics/index.js";
import { type Moment, ofKind } from "../../../engine/campaigns/index.js";
import { joined, line, mention, openly, type Phrase, reminder, say } from "../../../engine/facts/index.js";
import { beguilement, conjure, hasTrait, rounds, scopeOf, type Trait, textOf, trait } from "../content/index.js";
import { note, remind } from "../mechanics/telling.js";
import { campaignRules } from "../reference/index.js";
import { drainEssence, regainEssence, rekindleEssence, settleEssence } from "./astral/essence.js";
import {
  causeOf,
  type EffectOf,
  grantsOn,
  held,
  isFog,
  isSpared,
  ruleOf,
  sourceOf,
  spellOf,
} from "./effects/holdings.js";
import { mark, markTrait } from "./effects/lasting.js";
import { postures } from "./effects/postures.js";
import { excessOf, kill, recover, reviveIfAble, settleHarm, suffer, takeHit } from "./harm.js";
import { charactersIn, knowing, namesOf, projectionOf } from "./roles.js";
import type { ActiveEffect, Character, Game, Shapes, View } from "./shapes.js";
import { holdSummons, seatSummons } from "./spells/conjuring.js";
import { dispelTerror } from "./spells/exposure.js";
import { landDelayed } from "./spells/landing.js";
import { bodiesOf, hasSoak } from "./stats.js";
import { resetPoints } from "./story-points.js";
import { closeTurn, concentrateThrough, lapsingOf, startCountdowns, stopConcentrating, sustainedBy } from "./turns.js";

const night = 8 * hour;

/** How a trait bears on its holder's turn, after their name. */
const conduct: Readonly<Partial<Record<Trait, string>>> = {
  flees: "flees from the caster, short of self-harm",
  "takes-suggestions": "takes one action or maneuver that the caster suggests, if it suits the emotion",
  "will-not-attack": "leaves the caster's side alone unless attacked",
  devoted: "treats the caster, or their nominee, as a dear friend",
  obeys: "follows the caster's orders",
  "may-break-free": "may use the action to shake it off",
  gullible: "believes the caster readily",
  compelled: "accepts the caster's lies, and gives any help that is safe",
  sanctuary: "cannot be engaged by an antithesis of the caster's faith",
  disabled: "is hampered, or has lost the use of an item, as the attacker and the GM agreed",
  "acts-last": "goes in the side's last slot",
  "no-free-maneuver": "has no free maneuver",
};

function remindOfSummons(game: Game, character: Character): void {
  const rule = textOf(conjure);
  const isConjure = (effect: ActiveEffect): boolean => spellOf(effect) === conjure.id;
  if (!game.effectsOn(character).some(isConjure) && !game.effectsOwnedBy(character).some(isConjure)) return;
  for (const { data, on, owner } of game.effectsOfKind("spell").filter(isConjure)) {
    if (on.includes(character.id) && !hasTrait(data.grants, "obeys"))
      game.explain(reminder(rule, say`The GM runs ${character} by its instincts, which may be hostile.`));
    const summons = owner === character.id && game.clock.round > 0 ? charactersIn(game, on) : [];
    if (summons.length > 0)
      note(game, character, rule, say`Right after ${character} comes the turn of ${namesOf(summons)}.`);
  }
}

function remindAtTurn(game: Game, character: Character): void {
  remindOfSummons(game, character);
  for (const { grant, effect, rule } of held(game, character, "trait")) {
    const words = conduct[grant.trait];
    // A summoned ally obeys on every turn, which is no news.
    const explain = spellOf(effect) === conjure.id ? note : remind;
    if (words) explain(game, knowing(effect), rule, say`${effect}: ${character} ${words}.`);
  }
  for (const [condition, lost] of [
    ["staggered", "action"],
    ["immobilized", "maneuver"],
  ] as const) {
    const cause = causeOf(game, character, condition);
    if (cause)
      remind(
        game,
        knowing(cause),
        campaignRules.conditions,
        say`${cause}: ${character} is ${condition}, and has no ${lost}.`,
      );
  }
  const lapsing = game.clock.round > 0 ? lapsingOf(game, character).map(mention) : [];
  if (lapsing.length > 0)
    note(
      game,
      character,
      campaignRules.upkeep,
      say`${character} needs a maneuver this turn to keep ${joined(lapsing, ", and one for ")}.`,
    );
}

function openTurn(game: Game, character: Character): void {
  startCountdowns(game, character);
  seatSummons(game, game.effectsOwnedBy(character));
  for (const { grant, effect } of held(game, character, "harm").filter((one) => one.grant.at === "each-turn")) {
    const { track, amount, soaked } = grant;
    // A turn must be able to start even if the GM has taken the soak off a sheet.
    if (soaked && hasSoak(character)) takeHit(game, character, { damage: amount, track, cause: mention(effect) });
    else suffer(game, character, track, amount * (isFog(effect) ? bodiesOf(character) : 1), mention(effect));
  }
  if (character.condition === "active") remindAtTurn(game, character);
}

function countDownDying(game: Game, rounds: number): void {
  for (const injury of game.effectsOfKind("injury")) {
    const { data, on } = injury;
    if (data.roundsToLive === undefined) continue;
    data.roundsToLive = data.roundsToLive > rounds ? data.roundsToLive - rounds : undefined;
    if (data.roundsToLive === undefined)
      for (const victim of charactersIn(game, on)) kill(game, victim, say`dies of ${injury}`);
  }
}

/** A long rest comes in pieces, so its start is kept until the next scene or stretch of time begins. */
function rest(game: Game, sleepers: readonly Character[], seconds: number): void {
  const now = game.clock.seconds;
  const [begun] = game.effectsOfKind("rest");
  const since = begun?.data.since ?? now - seconds;
  const nightsBy = (time: number): number => Math.max(0, 1 + Math.floor((time - since - night) / day));
  const nights = nightsBy(now) - nightsBy(now - seconds);
  if (!begun) {
    const ends = [{ at: "scene-end" } as const];
    game.startEffect({ name: "Rest", on: [], ends, quiet: true, data: { kind: "rest", since } });
  }
  if (nights === 0) return;
  game.explain(openly(line(campaignRules.nightsRest, campaignRules.nightsRest.says)));
  for (const sleeper of sleepers.filter((one) => !projectionOf(game, one))) {
    recover(game, sleeper, "strain", sleeper.status.strain);
    recover(game, sleeper, "wounds", nights);
    reviveIfAble(game, sleeper);
  }
}

function passTime(game: Game, moment: Moment<Shapes> & { kind: "time" }): void {
  const { seconds, span, resting, isResting, affected } = moment;
  countDownDying(game, Number.POSITIVE_INFINITY);
  for (const character of affected()) drainEssence(game, character, seconds);
  for (const caster of affected())
    if (span.begins || isResting(caster)) concentrateThrough(game, caster, isResting(caster));
  // A spell's end can leave something that is counted in turns, which are long over.
  for (const effect of game.effectsCounted()) game.endEffect(effect);
  if (resting.length > 0) rest(game, resting, seconds);
  else for (const broken of game.effectsOfKind("rest")) game.endEffect(broken);
}

/** The sources of the marks that are over with a fight. */
const ofOneFight: readonly string[] = [...postures, "opening", "open-guard", "assist"];

export function onFightEnd(game: Game): void {
  for (const effect of ofKind("mark", game.effects())) {
    const { source, grants } = effect.data;
    if (ofOneFight.includes(source) || hasTrait(grants, "treated") || hasTrait(grants, "caught-breath"))
      game.endEffect(effect);
  }
}

export function onMoment(game: Game, moment: Moment<Shapes>): void {
  if (moment.kind === "turn-start") openTurn(game, moment.character);
  else if (moment.kind === "turn-end") closeTurn(game, moment.character, moment.last);
  else if (moment.kind === "session-end") resetPoints(game);
  else {
    if (moment.kind === "time") passTime(game, moment);
    else countDownDying(game, moment.kind === "round-end" ? 1 : Number.POSITIVE_INFINITY);
    if (moment.kind === "round-end") holdSummons(game);
    if (moment.kind === "scene-end" && !moment.skipping) stopConcentrating(game);
    landDelayed(game, moment.kind === "time" ? game.clock.seconds : Number.POSITIVE_INFINITY);
  }
}

export function isIdle(view: View, character: Character): boolean {
  return !projectionOf(view, character) && sustainedBy(view, character).length === 0;
}

function remindOfMemory(game: Game, spell: EffectOf<"spell">, character: Character): void {
  const grants = grantsOn(spell, character);
  const recall = (words: Phrase): void => remind(game, [character, knowing(spell)], ruleOf(game, spell), words);
  if (hasTrait(grants, "forgets")) recall(say`${character} remembers nothing of the time under ${spell}.`);
  else if (hasTrait(grants, "unsuspecting")) recall(say`${character} suspects nothing.`);
  else if (hasTrait(grants, "compelled")) recall(say`${character} knows that their mind was tampered with.`);
  else if (spell.data.spell === beguilement.id) recall(say`${character} realizes that they have not been themself.`);
}

/** What follows when one character is no longer under a spell. */
function afterSpell(game: Game, spell: EffectOf<"spell">, character: Character): void {
  const { grants, aftermath, source } = spell.data;
  if (source === conjure.id) {
    if (character.sheet.kind === "summon" && character.condition !== "dead")
      game.removeCharacter(character, "vanishes");
    return;
  }
  const flight = hasTrait(grants, "flies") && sourceOf(game, character, "aloft");
  if (flight) game.endEffect(flight, "the wings are gone");
  if (character.condition === "dead") return;
  remindOfMemory(game, spell, character);
  const left = { source, on: [character], owner: game.character(spell.owner) };
  const duration = rounds(scopeOf(grants, "flight-rounds"));
  mark(game, { ...left, name: "Still fleeing", grants: [trait("flees")], duration });
  if (aftermath && !isSpared(spell, character))
    mark(game, { ...left, name: "Resentment", grants: aftermath, duration: { until: "forever" } });
  settleHarm(game, character, excessOf(game, character, grants));
  for (const grant of grants) {
    if (grant.kind === "harm" && grant.at === "the-end")
      suffer(game, character, grant.track, grant.amount, mention(spell));
  }
}

/** One character is no longer under an effect. */
export function onRelease(game: Game, effect: ActiveEffect, character: Character): void {
  for (const spell of ofKind("spell", [effect])) afterSpell(game, spell, character);
  if (effect.data?.kind === "projection") settleEssence(game, character);
  if (effect.data?.kind === "essence-returning") regainEssence(game, character, effect);
}

export function onEffectEnd(game: Game, effect: ActiveEffect): void {
  for (const character of charactersIn(game, effect.on)) onRelease(game, effect, character);
  if (effect.data?.kind === "spell")
    dispelTerror(game, effect, charactersIn(game, effect.data.exposed ?? []), "the illusion is gone");
}

export function onRevive(game: Game, character: Character): void {
  const death = sourceOf(game, character, "newly-dead");
  if (death) game.endEffect(death);
  rekindleEssence(game, character);
}

export function onKnockOut(game: Game, character: Character): void {
  if (character.condition !== "dead") return;
  markTrait(game, character, "newly-dead", { name: "Newly dead", source: "death", quiet: true });
  settleEssence(game, character);
}
