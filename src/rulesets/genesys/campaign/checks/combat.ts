import { about, type Modifier, type Party, reminder, say } from "../../../../engine/facts/index.js";
import { trait } from "../../content/builders.js";
import type { Foe } from "../../mechanics/casting/attack.js";
import type { SpellInput } from "../../mechanics/casting/fields.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { type Held, held, ruleOf, sourceOf } from "../effects/holdings.js";
import { mark } from "../effects/lasting.js";
import { strikesAstralForm, unhealedOf } from "../harm.js";
import { isAloft, isAstrallyActive, knowing, projectionOf, sideOf } from "../roles.js";
import type { Character, Game, View } from "../shapes.js";
import { coverOf, defenseOf, reductionOf, silhouetteOf, soakOf } from "../stats.js";
import { explained } from "./rolling.js";

type Defenses = Pick<
  SpellInput,
  | "silhouette"
  | "targetSoak"
  | "targetDefense"
  | "targetAdversary"
  | "targetBarrier"
  | "targetConcealment"
  | "targetSilhouette"
  | "targetCriticals"
>;

export function defensesOf(game: Game, attacker: Character, target: Character, reach: "melee" | "ranged"): Defenses {
  const sum = (what: string, terms: readonly Modifier[]): number =>
    explained(game, target, say`${target}'s ${what}`, terms);
  return {
    silhouette: silhouetteOf(game, attacker),
    targetSoak: sum("soak", soakOf(game, target, strikesAstralForm(game, target, attacker))),
    targetDefense: sum(`${reach} defense`, defenseOf(game, target, reach)),
    targetAdversary: target.sheet.adversary,
    targetBarrier: reductionOf(game, target),
    targetConcealment: sum("concealment", coverOf(game, target, attacker, reach)),
    targetSilhouette: silhouetteOf(game, target),
    targetCriticals: unhealedOf(game, target),
  };
}

export function checkAstralReach(game: Game, actor: Character, targets: readonly Character[]): void {
  const physical = projectionOf(game, actor) && targets.find((target) => !isAstrallyActive(game, target));
  if (physical) {
    game.refuse(
      campaignRules.projection,
      `${actor.name} is projecting, and ${physical.name} is not active on the astral plane.`,
    );
  }
}

/** Refuses an attack that the attacker cannot make. */
export function openAttack(game: Game, attacker: Character, target: Character, reach: "melee" | "ranged"): void {
  const illusion = attacker.sheet.kind === "summon" && sourceOf(game, attacker, "illusory");
  if (illusion) game.refuse(ruleOf(game, illusion), `${attacker.name} is an illusion, and can harm nobody.`);
  if (reach === "melee" && isAloft(game, target) && !isAloft(game, attacker) && !projectionOf(game, attacker))
    game.refuse(campaignRules.flying, `${target.name} is in the air, and out of ${attacker.name}'s reach.`);
  breakPeace(game, attacker, target);
}

/** A charm keeps its bearer from attacking the caster's side, until that side attacks them. */
function breakPeace(game: Game, attacker: Character, target: Character): void {
  const charmOn = (bearer: Character, other: Character): Held | undefined =>
    held(game, bearer, "trait").find(({ grant, effect }) => {
      const caster = game.character(effect.owner);
      const protects = grant.trait === "will-not-attack" && caster && sideOf(caster) === sideOf(other);
      return protects && !sourceOf(game, bearer, "provoked");
    });
  const [binding, broken] = [charmOn(attacker, target), charmOn(target, attacker)];
  if (binding)
    game.refuse(
      binding.rule,
      `${attacker.name} is charmed by ${binding.effect.name}, and will not attack ${target.name}.`,
    );
  if (!broken) return;
  game.explain(about(knowing(broken.effect), reminder(broken.rule, say`The attack frees ${target} to fight back.`)));
  mark(game, {
    name: "Provoked",
    source: "charm",
    on: [target],
    grants: [trait("provoked")],
    duration: { until: "encounter-ends" },
  });
}

export function foeOf(view: View, attacker: Character, target: Character, party: Party = "target"): Foe {
  const inHolyFog = sourceOf(view, target, "holy") !== undefined;
  return { party, inHolyFog, soakIsSecret: view.isKeptFrom(attacker, target) };
}
