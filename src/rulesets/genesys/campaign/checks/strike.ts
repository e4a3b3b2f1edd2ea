import { type Modifier, modifier, openly, say } from "../../../../engine/facts/index.js";
import { planAttack, type WeaponAttack } from "../../actions/attack.js";
import { type RangeBand, rangeBands } from "../../content/effect.js";
import { average, type DiceCounts } from "../../dice/faces.js";
import type { Rolled } from "../../dice/roll.js";
import {
  type Attack,
  combatModifiers,
  damagePerSuccess,
  difficultyForSize,
  type Foe,
} from "../../mechanics/casting/attack.js";
import { rules } from "../../reference/rules.js";
import { pickOne } from "../asking.js";
import { sourceOf } from "../effects/holdings.js";
import type { Character, Game } from "../shapes.js";
import { blowOf, landBlow } from "./blow.js";
import { defensesOf, foeOf } from "./combat.js";
import type { DeclaredCheck } from "./pool-effects.js";
import { diceFor, forceCheck } from "./rolling.js";
import { type Armament, armamentOf, replyWeaponsOf } from "./weapons.js";

/** What an attacker says before the roll. */
interface AttackOptions {
  readonly range: RangeBand;
  readonly autoFire: boolean;
  readonly stun: boolean;
  readonly allyEngaged: boolean;
  readonly antithesis: boolean;
}

interface PlannedStrike extends WeaponAttack {
  readonly pool: DiceCounts;
  readonly declared: DeclaredCheck;
}

const plainly: AttackOptions = {
  range: "engaged",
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
  };
  const difficulty = difficultyForSize(defenses, isShot ? rangeBands.indexOf(options.range) : average, game);
  return {
    weapon: weapon.id,
    attack,
    pool: diceFor(game, attacker, weapon.skill, difficulty),
    modifiers: [
      ...combatModifiers(defenses, attack),
      ["difficulty", modifier(rules.qualities, "Auto-fire", Number(attack.autoFire))],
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
  const picked = pickOne(
    game,
    { id: "reply-with", by: attacker.id, label: say`${attacker} strikes back with` },
    weapons,
  );
  if (!picked) return;
  game.report(openly(say`${attacker} strikes back at ${target}.`));
  const weapon = armamentOf(game, attacker, picked.id);
  const planned = planStrike(game, { attacker, target, weapon }, foeOf(game, attacker, target, target));
  const { attack, pool, modifiers, declared } = planned;
  const { check, settle } = forceCheck(game, { ...declared, modifiers, isReply: true }, pool);
  const plan = planAttack(planned, check, { id: "reply", label: say`${attacker}'s Counterstrike` });
  const result = settle(game.ask(plan.chance));
  for (const sentence of plan.describe(result)) game.report(sentence);
  landBlow(game, blowOf(attack, result), result.consequences, { actor: attacker, targets: [target] });
}
