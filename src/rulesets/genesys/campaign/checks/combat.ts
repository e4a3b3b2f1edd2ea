import { about } from "../../../../engine/telling.js";
import { type Modifier, reminder } from "../../../../engine/working.js";
import { type Attack, harmOf, injuryBonusOf, strikeOf } from "../../casting/attack.js";
import type { SpellInput } from "../../casting/fields.js";
import { trait } from "../../content/builders.js";
import type { Tally } from "../../dice/symbols.js";
import type { Sourced } from "../../grants.js";
import { rules } from "../../rules.js";
import type { Spending } from "../../spending/menu.js";
import { criticalOffer } from "../../spending/qualities.js";
import { applyAll, type Parties } from "../consequences.js";
import { knowing } from "../control.js";
import { injure, unhealedOf } from "../harm.js";
import { strikesAstralForm, takeHit } from "../hits.js";
import { type Held, held, ruleOf, sourceOf } from "../holdings.js";
import { mark } from "../lasting.js";
import { isAstrallyActive, projectionOf, sideOf, tierOf } from "../roles.js";
import { campaignRules } from "../rules.js";
import type { Character, Game } from "../shapes.js";
import { coverOf, defenseOf, reductionOf, silhouetteOf, soakOf, survivorsOf } from "../stats.js";
import { explained } from "./attempt.js";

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

/** The most that the action's fields take, which is far past anything that matters. */
const mostLevels = 20;
const mostSoak = 100;

export function defensesOf(game: Game, attacker: Character, target: Character, reach: "melee" | "ranged"): Defenses {
  const sum = (what: string, terms: readonly Modifier[], most: number): number =>
    Math.min(most, explained(game, target, `${target.name}'s ${what}`, terms));
  return {
    silhouette: silhouetteOf(game, attacker),
    targetSoak: sum("soak", soakOf(game, target, strikesAstralForm(game, target, attacker)), mostSoak),
    targetDefense: sum(`${reach} defense`, defenseOf(game, target, reach), mostLevels),
    targetAdversary: target.sheet.adversary,
    targetBarrier: reductionOf(game, target),
    targetConcealment: sum("concealment", coverOf(game, target, attacker, reach), mostLevels),
    targetSilhouette: silhouetteOf(game, target),
    targetCriticals: Math.min(mostLevels, unhealedOf(game, target)),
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
export function openAttack(game: Game, attacker: Character, target: Character): void {
  const illusion = attacker.sheet.kind === "summon" && sourceOf(game, attacker, "illusory");
  if (illusion) game.refuse(ruleOf(game, illusion), `${attacker.name} is an illusion, and can harm nobody.`);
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
  game.explain(about(knowing(broken.effect), reminder(broken.rule, `The attack frees ${target.name} to fight back.`)));
  mark(game, {
    name: "Provoked",
    source: "charm",
    on: [target],
    grants: [trait("provoked")],
    duration: { until: "encounter-ends" },
  });
}

/** Applies an attack's hit and spends, then any Critical Injury that was bought. */
export function landAttack(
  game: Game,
  attack: Attack,
  { spent, successes }: Spending & Pick<Tally, "successes">,
  consequences: readonly Sourced[],
  parties: Parties & { readonly targets: readonly [Character] },
): void {
  const [target] = parties.targets;
  const isGroup = tierOf(target) === "minion";
  const fellows = isGroup ? survivorsOf(target) - 1 : 0;
  const blast = consequences.find((one) => one.kind === "hit" && one.on === "bystanders");
  const injuries = unhealedOf(game, target);
  applyAll(game, consequences, parties);
  if (blast?.kind === "hit") {
    takeHit(game, target, { ...blast, attacker: parties.actor, cause: "the Blast", times: fellows });
    if (!isGroup && !parties.others?.length) {
      game.explain(
        reminder(
          rules.qualities,
          "Nobody was named after the target, so deal the Blast to anyone near with the hit move.",
        ),
      );
    }
  }
  const purchases = spent.filter(({ id }) => id === criticalOffer).length;
  // Passing the wound threshold may just have added an injury.
  const unhealed = attack.unhealed + unhealedOf(game, target) - injuries;
  if (purchases === 0) return;
  // One who does not know the soak can buy an injury that the hit turns out too weak for.
  if (harmOf(strikeOf(attack, successes)) === 0)
    game.report(about(parties.actor, "No Critical Injury comes of the hit."));
  else injure(game, target, injuryBonusOf({ ...attack, unhealed }, purchases), parties.actor.id);
}
