import { defineMove, type Request } from "../../../../engine/campaign-rules.js";
import { optional, toggle, withDefault, word } from "../../../../engine/fields.js";
import { about, openly } from "../../../../engine/telling.js";
import { modifier } from "../../../../engine/working.js";
import { check } from "../../actions/check.js";
import { plainCheck } from "../../actions/plain-check.js";
import {
  type Attack,
  combatModifiers,
  describeHit,
  difficultyForSize,
  explainStrike,
  harmOf,
  strikeOf,
} from "../../casting/attack.js";
import { spellFields } from "../../casting/fields.js";
import { harm } from "../../content/builders.js";
import { rangeBands } from "../../content/effect.js";
import { average, makePool } from "../../dice/faces.js";
import type { PoolModifier } from "../../dice/pool.js";
import { planCheck } from "../../dice/situation.js";
import { sourced } from "../../grants.js";
import { rules } from "../../rules.js";
import { combatSpends } from "../../spending/combat.js";
import { strikeSpends } from "../../spending/qualities.js";
import { attempt, storyPointFields } from "../checks/attempt.js";
import { checkAstralReach, defensesOf, landAttack, openAttack } from "../checks/combat.js";
import { diceFor } from "../checks/skill-check.js";
import { type Armament, armamentOf, weaponsOf } from "../checks/weapons.js";
import { isKeptFrom } from "../control.js";
import { sourceOf } from "../holdings.js";
import { campaignRules } from "../rules.js";
import { type Character, type Game, type Shapes, shapes } from "../shapes.js";
import { asAction } from "../turns.js";
import { nameFlag } from "./flags.js";

const fields = {
  weapon: optional(
    nameFlag("Weapon", "One on the sheet, claws or unarmed. The first usable one otherwise.", [
      "unarmed",
      "claws",
      "Pistol",
    ]),
  ),
  range: withDefault(
    word({ label: "Range", help: "How far off the target of a shot is.", words: rangeBands.slice(1) }),
    "short",
  ),
  autoFire: toggle({ label: "Auto-fire", help: "Uses the weapon's Auto-fire, for 1 more difficulty." }),
  stun: toggle({ label: "Stun damage", help: "Nerve Strike sends a Brawl attack's damage to strain." }),
  allyEngaged: spellFields.allyEngaged,
  ...storyPointFields,
};

type AttackRequest = Request<Shapes, typeof fields>;

function attackWith(
  game: Game,
  attacker: Character,
  weapon: Armament,
  { input }: AttackRequest,
): Omit<Attack, "target" | "unhealed"> {
  const { qualities, base, criticalRating, tags } = weapon;
  const mayStun = tags.includes("brawl") && sourceOf(game, attacker, "may-deal-stun-damage");
  return {
    base: [...base, ...game.adjustments("damage")],
    perSuccess: 1,
    track: "stun-damage" in qualities || (mayStun && input.stun) ? "strain" : "wounds",
    qualities,
    criticalRating,
    autoFire: "auto-fire" in qualities && input.autoFire,
    wideBlast: false,
    injuryAdjustments: [],
    allyEngaged: tags.includes("ranged") && input.allyEngaged,
  };
}

function strike(game: Game, request: AttackRequest): void {
  const attacker = request.actor();
  const [target = request.target(), ...others] = request.targets();
  checkAstralReach(game, attacker, [target]);
  openAttack(game, attacker, target);
  const weapon = armamentOf(game, attacker, request.input.weapon);
  const isShot = weapon.tags.includes("ranged");
  const defenses = defensesOf(game, attacker, target, isShot ? "ranged" : "melee");
  const attack: Attack = {
    ...attackWith(game, attacker, weapon, request),
    target: { soak: defenses.targetSoak, reduction: defenses.targetBarrier, silhouette: defenses.targetSilhouette },
    unhealed: defenses.targetCriticals,
    soakIsSecret: isKeptFrom(game, attacker, target),
  };
  const difficulty = difficultyForSize(defenses, isShot ? rangeBands.indexOf(request.input.range) : average, game);
  const modifiers: PoolModifier[] = [
    ...combatModifiers({ ...defenses, allyEngaged: attack.allyEngaged }),
    ["difficulty", modifier(rules.qualities, "Auto-fire", Number(attack.autoFire))],
    ["boost", modifier(rules.qualities, "Accurate", attack.qualities.accurate ?? 0)],
  ];
  const combatCheck: typeof check = {
    ...check,
    plan: (input, context) =>
      plainCheck({
        title: `Attack (${weapon.id})`,
        check: planCheck(input, context, input.pool, modifiers),
        explain: ({ successes, despair }) => explainStrike(campaignRules.weapons, attack, successes, despair),
        spends: ({ successes }) => [...strikeSpends(strikeOf(attack, successes)), ...combatSpends],
        verdict: ({ success, successes }) =>
          success ? describeHit(strikeOf(attack, successes).damage) : openly("It misses."),
      }),
  };
  const trial = { roller: attacker, tags: weapon.tags, targets: [target], slowMissile: weapon.slow };
  const pool = makePool(diceFor(game, attacker, weapon.skill, difficulty));
  const result = attempt(game, trial, request.input, combatCheck, { pool });
  const dealt = harmOf(strikeOf(attack, result.successes));
  if (result.success && dealt === 0) game.report(about(target, "Nothing gets past soak."));
  const consequences = [...sourced("attack", [harm("target", attack.track, dealt)]), ...result.consequences];
  landAttack(game, attack, result, consequences, { actor: attacker, targets: [target], others });
}

export const attackMove = defineMove(shapes, {
  name: "Weapon attack",
  summary: "Attack with a weapon or bare hands, and apply the hit.",
  action: check,
  as: "The attacker.",
  at: "The target, and then any others that Blast or Auto-fire can catch.",
  takesTurn: true,
  fields,
  adjustable: { damage: "the base damage" },
  examples: [
    { about: "The guard shoots", input: { as: "guard", at: ["mage"], range: "medium" } },
    { about: "The adept's fists", input: { as: "adept", at: ["gangers"], weapon: "unarmed" } },
  ],
  suggest: (view, attacker) => ({ weapon: attacker ? weaponsOf(view, attacker).map(({ id }) => id) : [] }),
  run: (game, request) => asAction(game, request.actor(), () => strike(game, request)),
});
