import { about, type Fact, openly } from "../../../../engine/facts/facts.js";
import { type Modifier, modifier } from "../../../../engine/facts/working.js";
import { type RangeBand, rangeBands } from "../../content/effect.js";
import { average, type DiceCounts } from "../../dice/faces.js";
import type { PoolModifier } from "../../dice/pool.js";
import { describeRoll, type Rolled } from "../../dice/roll.js";
import {
  type Attack,
  combatModifiers,
  describeHit,
  difficultyForSize,
  explainStrike,
  strikeOf,
  strikeOnOffer,
} from "../../mechanics/casting/attack.js";
import { combatSpends } from "../../mechanics/spending/combat.js";
import { describeSpending, mishap, type Offer, spend, spendingOf } from "../../mechanics/spending/menu.js";
import { mayWound, strikeSpends } from "../../mechanics/spending/qualities.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { rules } from "../../reference/rules.js";
import { pickOne } from "../asking.js";
import { isKeptFrom } from "../control.js";
import { sourceOf } from "../effects/holdings.js";
import type { Character, Game } from "../shapes.js";
import { forcedCheck } from "./attempt.js";
import { blowOf, landBlow } from "./blow.js";
import { defensesOf, hallowed } from "./combat.js";
import type { Trial } from "./pool-effects.js";
import { diceFor } from "./skill-check.js";
import { type Armament, armamentOf, replyWeaponsOf } from "./weapons.js";

/** What an attacker says before the roll. */
interface Declared {
  readonly range: RangeBand;
  readonly autoFire: boolean;
  readonly stun: boolean;
  readonly allyEngaged: boolean;
  readonly antithesis: boolean;
}

/** An attack with a weapon, ready to roll. */
interface PlannedStrike {
  readonly attack: Attack;
  readonly dice: DiceCounts;
  readonly modifiers: readonly PoolModifier[];
  readonly trial: Trial;
}

const plainly: Declared = { range: "engaged", autoFire: false, stun: false, allyEngaged: false, antithesis: false };

export function planStrike(
  game: Game,
  { attacker, target, weapon }: { attacker: Character; target: Character; weapon: Armament },
  declared = plainly,
  extraDamage: readonly Modifier[] = [],
): PlannedStrike {
  const { qualities, base, criticalRating, tags } = weapon;
  const isShot = tags.includes("ranged");
  const defenses = defensesOf(game, attacker, target, isShot ? "ranged" : "melee");
  const mayStun = tags.includes("brawl") && sourceOf(game, attacker, "may-deal-stun-damage");
  const attack: Attack = {
    base: [...base, ...extraDamage],
    perSuccess: 1,
    track: "stun-damage" in qualities || (mayStun && declared.stun) ? "strain" : "wounds",
    qualities,
    criticalRating,
    autoFire: "auto-fire" in qualities && declared.autoFire,
    wideBlast: false,
    injuryAdjustments: [],
    allyEngaged: isShot && declared.allyEngaged,
    target: { soak: defenses.targetSoak, reduction: defenses.targetBarrier, silhouette: defenses.targetSilhouette },
    unhealed: defenses.targetCriticals,
    soakIsSecret: isKeptFrom(game, attacker, target),
  };
  const difficulty = difficultyForSize(defenses, isShot ? rangeBands.indexOf(declared.range) : average, game);
  return {
    attack: hallowed(game, attack, target, declared),
    dice: diceFor(game, attacker, weapon.skill, difficulty),
    modifiers: [
      ...combatModifiers(defenses, attack),
      ["difficulty", modifier(rules.qualities, "Auto-fire", Number(attack.autoFire))],
      ["boost", modifier(rules.qualities, "Accurate", qualities.accurate ?? 0)],
    ],
    trial: { roller: attacker, tags, targets: [target], slowMissile: weapon.slow },
  };
}

export function spendsOn(attack: Attack, rolled: Rolled): Offer[] {
  const strike = strikeOnOffer(attack, rolled);
  return [...strikeSpends(strike), ...combatSpends(mayWound(strike))];
}

export function verdictOn(attack: Attack, { success, successes }: Rolled): Fact {
  return success ? describeHit(strikeOf(attack, successes).damage) : openly("It misses.");
}

/** Names the parties of a text outright, as the command's own "caster" and "target" are the other way round. */
function between<T extends Fact>(attacker: Character, target: Character, what: T): T {
  const { told = [] } = what;
  const partyFor = <P>(role: P): P | string => (role === "caster" ? attacker.id : role === "target" ? target.id : role);
  return { ...what, told: told.map((one) => ({ ...one, about: one.about.map(partyFor) })) };
}

/** Plays the Counterstrike that a roll has bought, if it bought one. It takes no turn or action. */
export function answerAttack(
  game: Game,
  { roller: target, targets: [attacker] = [] }: Trial,
  { reactions }: Rolled,
): void {
  if (!attacker || !reactions?.includes("counterstrike")) return;
  if (attacker.condition !== "active") {
    game.report(openly(`${attacker.name} falls before striking back.`));
    return;
  }
  const weapons = replyWeaponsOf(game, attacker, target).map((id) => ({ id, name: id }));
  const picked = pickOne(
    game,
    { id: "reply-with", by: attacker.id, label: `${attacker.name} strikes back with` },
    weapons,
  );
  if (!picked) return;
  game.report(openly(`${attacker.name} strikes back at ${target.name}.`));
  const weapon = armamentOf(game, attacker, picked.id);
  const { attack, dice, modifiers, trial } = planStrike(game, { attacker, target, weapon });
  const rolled = forcedCheck(
    game,
    { ...trial, modifiers, isReply: true },
    dice,
    "reply",
    `${attacker.name}'s Counterstrike`,
  );
  game.explain(...explainStrike(campaignRules.weapons, attack, rolled).map((line) => between(attacker, target, line)));
  const spending = spendingOf(
    game.ask(spend({ roller: attacker }, rolled, spendsOn(attack, rolled))),
    game.ask(mishap(rolled, [])),
  );
  for (const sentence of [
    about("caster", describeRoll(rolled)),
    verdictOn(attack, rolled),
    ...describeSpending(spending),
  ])
    game.report(typeof sentence !== "string" && "text" in sentence ? between(attacker, target, sentence) : sentence);
  landBlow(game, blowOf(attack, { ...rolled, ...spending }), spending.consequences, {
    actor: attacker,
    targets: [target],
  });
}
