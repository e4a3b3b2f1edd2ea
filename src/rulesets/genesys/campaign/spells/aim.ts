import { quote } from "../../../../dice/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { inFull, type Phrase, say } from "../../../../engine/facts/index.js";
import { augment, type Grant, hasTrait, scopeOf, textOf } from "../../content/index.js";
import { settle } from "../../mechanics/casting/amounts.js";
import type { Casting } from "../../mechanics/casting/plan.js";
import { rules } from "../../reference/index.js";
import { checkAstralReach } from "../checks/strike.js";
import { markAbout, sourceOf } from "../effects/holdings.js";
import { tierOf } from "../roles.js";
import type { ActiveEffect, Character, Game, View } from "../shapes.js";
import { silhouetteOf } from "../stats.js";
import { checkCalled } from "./conjuring.js";

/** Who casts at whom, with what the caster said beforehand. */
export interface Aim {
  readonly caster: Character;
  /** For Conjure, the character to copy. */
  readonly targets: readonly Character[];
  readonly engaged?: boolean;
  /** What Predict asks about. */
  readonly about?: string;
  /** What Conjure calls. */
  readonly creature?: string;
  readonly weapon?: string;
  /** The spell that Dispel is cast on, in place of a character. */
  readonly magic?: ActiveEffect;
}

type Refuse = (problem: string) => void;

function objectionToHealing(view: View, patient: Character, grants: readonly Grant[]): Phrase | undefined {
  const { condition } = patient;
  if (!hasTrait(grants, "resurrected")) {
    if (condition === "dead") return say`${patient} is dead, so it takes Resurrection.`;
    if (condition === "out" && !hasTrait(grants, "may-be-incapacitated"))
      return say`${patient} is incapacitated, so it takes Revive Incapacitated.`;
  } else if (condition !== "dead" || !sourceOf(view, patient, "newly-dead")) {
    return say`Resurrection is for someone who died in this encounter, and ${patient} did not.`;
  } else if (sourceOf(view, patient, "cannot-be-resurrected")) {
    return say`A Resurrection of ${patient} has failed, so nobody can try again.`;
  }
  return undefined;
}

/** Only an adept's Augment needs no concentration. */
function hasPowersUp(view: View, character: Character): boolean {
  return ofKind("spell", view.effectsOwnedBy(character)).some(
    ({ data }) => data.spell === augment.id && data.extended === undefined,
  );
}

/** Why a spell cannot fall on one of its targets, if it cannot. */
export function objectionTo(
  view: View,
  { caster, targets }: Aim,
  target: Character,
  { spell, grants }: { readonly spell: string; readonly grants: readonly Grant[] },
): Phrase | undefined {
  const [size, largest] = [silhouetteOf(view, target), scopeOf(grants, "silhouette")];
  if (largest > 0 && size > largest) return say`${target} has silhouette ${size}. This reaches ${largest} at most.`;
  if (spell === augment.id && target !== caster && hasPowersUp(view, target))
    return say`${target} has powers up, which nobody else's Augment can replace.`;
  if (hasTrait(grants, "compelled") && target === targets[0] && tierOf(target) === "nemesis")
    return say`${target} is a nemesis, whom Compulsion cannot take.`;
  return scopeOf(grants, "wounds-healed") > 0 ? objectionToHealing(view, target, grants) : undefined;
}

function checkQuestion(game: Game, { caster, about = "" }: Aim, refuse: Refuse): void {
  const asked = markAbout(game, caster, "cannot-predict-these-events", about);
  if (asked) refuse(`${caster.name} has asked about ${quote(about)} this session. Ask about other events.`);
}

/** Refuses a cast that its targets rule out, before any dice are rolled. */
export function checkAim(game: Game, aim: Aim, { spell, on, attack, grants: pending }: Casting): void {
  const { caster, targets } = aim;
  const grants = settle(pending, 1);
  const refuse: Refuse = (problem) => game.refuse(textOf(spell), problem);
  if (on !== "summon" && !hasTrait(grants, "spells-ended")) checkAstralReach(game, caster, targets);
  if (attack && aim.engaged && !hasTrait(grants, "engaged-target"))
    refuse("An engaged target takes the Close Combat effect.");
  if (on === "target" && !attack && targets.length > 1 && scopeOf(grants, "targets") === 0) {
    game.refuse(
      rules.spellDifficulty,
      `${spell.name} reaches one target, not ${targets.length}, without an effect that adds more.`,
    );
  }
  if (scopeOf(grants, "questions") > 0) checkQuestion(game, aim, refuse);
  for (const target of targets) {
    const objection = objectionTo(game, aim, target, { spell: spell.id, grants });
    if (objection) refuse(inFull(objection));
  }
  if (on === "summon") checkCalled(game, caster, { ...aim, model: targets[0] }, grants);
}
