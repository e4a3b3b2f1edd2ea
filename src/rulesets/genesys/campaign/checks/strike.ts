import { type Modifier, modifier, openly, type Party, say } from "../../../../engine/facts/index.js";
import { planAttack, type WeaponAttack } from "../../actions/attack.js";
import { average, type DiceCounts, type Rolled } from "../../dice/index.js";
import {
  type Attack,
  combatModifiers,
  damagePerSuccess,
  difficultyForSize,
  type Foe,
} from "../../mechanics/casting/attack.js";
import type { SpellInput } from "../../mechanics/casting/fields.js";
import { remind } from "../../mechanics/telling.js";
import { campaignRules, rules } from "../../reference/index.js";
import { pickOne } from "../asking.js";
import { type Held, held, ruleOf, sourceOf } from "../effects/holdings.js";
import { markTrait } from "../effects/lasting.js";
import { reserveOf, strikesAstralForm, unhealedOf } from "../harm.js";
import { isAloft, isAstrallyActive, knowing, projectionOf } from "../roles.js";
import type { Character, Game, View } from "../shapes.js";
import { bodiesOf, coverOf, defenseOf, reductionOf, silhouetteOf, soakOf } from "../stats.js";
import { blowOf, landBlow } from "./blow.js";
import type { DeclaredCheck } from "./pool-effects.js";
import { type Position, shotDifficulty } from "./range.js";
import { diceFor, explained, forceCheck } from "./rolling.js";
import { type Armament, armamentOf, replyWeaponsOf } from "./weapons.js";

type Defenses = Pick<SpellInput, "silhouette" | Exclude<keyof SpellInput & `target${string}`, "targetPool">>;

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
      const protects = grant.trait === "will-not-attack" && caster && game.sideOf(caster) === game.sideOf(other);
      return protects && !sourceOf(game, bearer, "provoked");
    });
  const [binding, broken] = [charmOn(attacker, target), charmOn(target, attacker)];
  if (binding)
    game.refuse(
      binding.rule,
      `${attacker.name} is charmed by ${binding.effect.name}, and will not attack ${target.name}.`,
    );
  if (!broken) return;
  remind(game, knowing(broken.effect), broken.rule, say`The attack frees ${target} to fight back.`);
  markTrait(game, target, "provoked", { name: "Provoked", source: "charm" });
}

export function foeOf(view: View, attacker: Character, target: Character, party: Party = "target"): Foe {
  const inHolyFog = sourceOf(view, target, "holy") !== undefined;
  if (view.isKeptFrom(attacker, target)) return { party, inHolyFog, soakIsSecret: true };
  const left = { wounds: reserveOf(view, target, "wounds").left, strain: reserveOf(view, target, "strain").left };
  return { party, inHolyFog, soakIsSecret: false, standing: { left, bodies: bodiesOf(target) } };
}

/** What an attacker says before the roll. */
interface AttackOptions extends Pick<SpellInput, "autoFire" | "allyEngaged" | "antithesis">, Position {
  readonly stun: boolean;
}

interface PlannedStrike extends WeaponAttack {
  readonly pool: DiceCounts;
  readonly declared: DeclaredCheck;
}

const plainly: AttackOptions = {
  range: "engaged",
  engaged: false,
  autoFire: false,
  stun: false,
  allyEngaged: false,
  antithesis: false,
};

export function planStrike(
  game: Game,
  { attacker, target, weapon }: { attacker: Character; target: Character; weapon: Armament },
  foe: Foe,
  options = plainly,
  extraDamage: readonly Modifier[] = [],
): PlannedStrike {
  const { qualities, base, criticalRating, tags } = weapon;
  const isShot = tags.includes("ranged");
  const defenses = defensesOf(game, attacker, target, isShot ? "ranged" : "melee");
  const mayStun = tags.includes("brawl") && sourceOf(game, attacker, "may-deal-stun-damage");
  const attack: Attack = {
    base: [...base, ...extraDamage],
    foe: foe.party,
    perSuccess: damagePerSuccess(1, foe, options),
    track: "stun-damage" in qualities || (mayStun && options.stun) ? "strain" : "wounds",
    qualities,
    criticalRating,
    autoFire: "auto-fire" in qualities && options.autoFire,
    wideBlast: false,
    injuryAdjustments: [],
    allyEngaged: isShot && options.allyEngaged,
    target: { soak: defenses.targetSoak, reduction: defenses.targetBarrier, silhouette: defenses.targetSilhouette },
    unhealed: defenses.targetCriticals,
    soakIsSecret: foe.soakIsSecret,
    standing: foe.standing,
  };
  const difficulty = difficultyForSize(
    defenses,
    isShot ? shotDifficulty(game, attacker, weapon, options) : average,
    game,
  );
  return {
    weapon: weapon.id,
    kind: tags.includes("unarmed") ? undefined : isShot ? "ranged" : "melee",
    attack,
    pool: diceFor(game, attacker, weapon.skill, difficulty),
    modifiers: [
      ...combatModifiers(defenses, attack),
      ["difficulty", modifier(rules.qualities, "Auto-fire", Number(attack.autoFire))],
      ["setback", modifier(rules.weaponDamage, "minor damage", Number(weapon.wear === "minor"))],
      ["difficulty", modifier(rules.weaponDamage, "moderate damage", Number(weapon.wear === "moderate"))],
      ["boost", modifier(rules.qualities, "Accurate", qualities.accurate ?? 0)],
    ],
    declared: { roller: attacker, tags, targets: [target], slowMissile: weapon.slow },
  };
}

/** Plays the Counterstrike that a roll has bought, if it bought one. It takes no turn or action. */
export function answerAttack(
  game: Game,
  { roller: target, targets: [attacker] = [] }: DeclaredCheck,
  { reactions }: Rolled,
): void {
  if (!attacker || !reactions?.includes("counterstrike")) return;
  if (attacker.condition !== "active") {
    game.report(openly(say`${attacker} falls before striking back.`));
    return;
  }
  const weapons = replyWeaponsOf(game, attacker, target).map((id) => ({ id, label: id }));
  const picked = pickOne(game, "reply-with", attacker.id, say`${attacker} strikes back with`, weapons);
  if (!picked) return;
  game.report(openly(say`${attacker} strikes back at ${target}.`));
  const weapon = armamentOf(game, attacker, picked.id);
  const planned = planStrike(game, { attacker, target, weapon }, foeOf(game, attacker, target, target));
  const { attack, pool, modifiers, declared } = planned;
  const { check, settle } = forceCheck(game, { ...declared, modifiers, isReply: true }, pool);
  const plan = planAttack(planned, check, { id: "reply", label: say`${attacker}'s Counterstrike` });
  const result = settle(game.ask(plan.chance));
  for (const sentence of plan.describe(result)) game.report(sentence);
  landBlow(game, blowOf(attack, result), result.consequences, { actor: attacker, targets: [target], item: weapon.id });
}
