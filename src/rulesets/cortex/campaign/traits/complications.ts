import { consent } from "../../../../engine/actions/index.js";
import { hour, lookUp } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { aboutEffect, mention, say } from "../../../../engine/facts/index.js";
import { d6, d12, nameOf, noDie, pastD12, type Rank, rankOf, stepped } from "../../dice/ranks.js";
import { enhanced } from "../../mechanics/effect.js";
import { plotPointRules } from "../../reference/campaign-rules.js";
import { spendPlotPoints } from "../plot-points.js";
import { type CortexCharacter, type CortexGame, type CortexView, type EffectOf, effectsAt } from "../shapes.js";
import { isInSight, owned, type Rated } from "./rated.js";
import { isPastLimit } from "./traits.js";

const reprieve = "Barely standing";

export interface Complication extends Rated {
  readonly effect: EffectOf<"complication" | "aura">;
}

function complicationOf(effect: Complication["effect"]): Complication {
  const aliases = effect.data.kind === "aura" ? [effect.id, "aura"] : [effect.id];
  return { id: effect.name, aliases, rank: rankOf(effect.data.die), effect };
}

/** The complications of a character, or without one those of the place. Auras are not among them. */
export function complicationsOf(view: CortexView, bearer?: CortexCharacter): Complication[] {
  return ofKind("complication", effectsAt(view, bearer)).map(complicationOf);
}

/** Those that the players know of come first, so that a bare "aura" never means one that they do not. */
export function aurasOf(view: CortexView): Complication[] {
  return ofKind("aura", view.effects())
    .sort((a, b) => Number(isInSight(view, b)) - Number(isInSight(view, a)))
    .map(complicationOf);
}

/** For when a die has come down from past its limit. Another may still keep its bearer out. */
export function relieve(game: CortexGame, bearer: CortexCharacter): void {
  const isKeptOut = isPastLimit(game, bearer) || complicationsOf(game, bearer).some(({ rank }) => rank === pastD12);
  if (bearer.condition === "out" && !isKeptOut) game.revive(bearer, "is back in action");
}

function staysIn(game: CortexGame, bearer: CortexCharacter, cause: Complication["effect"]): boolean {
  // Reprieves stack, and one that would take its bearer out is not worth a plot point.
  const earlier = lookUp(complicationsOf(game, bearer), reprieve);
  const isFutile = earlier?.effect.id === cause.id || enhanced(earlier?.rank ?? noDie, d6) > d12;
  if (isFutile || bearer.status.plotPoints === 0) return false;
  return game.ask(
    consent({
      id: "stay-in",
      by: bearer.id,
      label: say`Does ${bearer} stay in?`,
      yes: { id: "yes", label: "Spend a plot point, and take a d6 complication instead" },
      no: { id: "no", label: "Be taken out" },
    }),
  );
}

export function rateComplication(game: CortexGame, effect: Complication["effect"], rank: Rank): void {
  const bearer = game.character(effect.on[0]);
  const label = owned(bearer, mention(effect));
  if (rank === noDie) {
    game.endEffect(effect);
    game.report(aboutEffect(effect, say`${label} is gone.`));
    return;
  }
  const overwhelms = rank === pastD12 && bearer?.condition === "active";
  const spared = overwhelms && staysIn(game, bearer, effect);
  const staysPast = (overwhelms && !spared) || rankOf(effect.data.die) === pastD12;
  const die = nameOf(staysPast ? rank : Math.min(d12, rank));
  const old = rankOf(effect.data.die);
  effect.data.die = die;
  effect.note = effect.data.kind === "aura" ? `${die}, for astral trackers` : `${die} complication`;
  if (spared) {
    spendPlotPoints(game, bearer, 1, plotPointRules.stayingIn, say`staying in despite ${effect}`);
    addComplication(game, bearer, reprieve, d6);
  } else if (overwhelms) game.knockOut(bearer, "out", say`is taken out by ${effect}`);
  else game.report(aboutEffect(effect, say`${label} is ${old === noDie ? `a ${die} complication` : `now a ${die}`}.`));
  if (bearer && old === pastD12) relieve(game, bearer);
}

/** Stacks with one of the same name. Without a bearer it is on the place. */
export function addComplication(game: CortexGame, bearer: CortexCharacter | undefined, name: string, rank: Rank): void {
  if (bearer && !game.character(bearer.id)) return;
  const old = lookUp(complicationsOf(game, bearer), name);
  const effect =
    old?.effect ??
    (game.startEffect({
      name,
      on: bearer ? [bearer.id] : [],
      ends: [bearer ? { at: "rule", when: "it is recovered from" } : { at: "scene-end" }],
      data: { kind: "complication", die: "none" },
    }) as EffectOf<"complication">);
  rateComplication(game, effect, enhanced(old?.rank ?? noDie, rank));
}

export function addAura(game: CortexGame, caster: CortexCharacter, rank: Rank): void {
  const { place } = game.scene;

  const fadesAt = game.clock.seconds + hour;
  const effect =
    ofKind("aura", game.effectsOwnedBy(caster)).find((aura) => aura.data.place === place) ??
    (game.startEffect({
      name: `Aura of ${caster.name}${place ? ` at ${place}` : ""}`,
      owner: caster.id,
      on: [],
      ends: [{ at: "rule", when: "it fades, a step each hour" }],
      data: { kind: "aura", die: "none", fadesAt, place },
    }) as EffectOf<"aura">);
  effect.data.fadesAt = fadesAt;
  rateComplication(game, effect, enhanced(rankOf(effect.data.die), rank));
}

export function fadeAuras(game: CortexGame): void {
  for (const aura of game.effectsOfKind("aura")) {
    const hours = Math.floor((game.clock.seconds - aura.data.fadesAt) / hour) + 1;
    if (hours < 1) continue;
    aura.data.fadesAt += hours * hour;
    rateComplication(game, aura, stepped(rankOf(aura.data.die), -hours));
  }
}
