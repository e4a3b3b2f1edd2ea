import { defineMove, type Request } from "../../../../engine/campaigns/campaign-rules.js";
import { forOneRoll, optional, toggle, withDefault, word } from "../../../../engine/fields/fields.js";
import { check } from "../../actions/check.js";
import { rangeBands } from "../../content/effect.js";
import { makePool } from "../../dice/faces.js";
import { explainStrike, leftForGm } from "../../mechanics/casting/attack.js";
import { spellFields } from "../../mechanics/casting/fields.js";
import { planCheck } from "../../mechanics/check.js";
import { plainCheck } from "../../mechanics/plain-check.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { attempt, storyPointFields } from "../checks/attempt.js";
import { blowOf, displaced, landBlow, strayVictim } from "../checks/blow.js";
import { checkAstralReach, openAttack } from "../checks/combat.js";
import { answerAttack, planStrike, spendsOn, verdictOn } from "../checks/strike.js";
import { armamentOf, usableWeaponsOf } from "../checks/weapons.js";
import { type Game, type Shapes, shapes } from "../shapes.js";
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
  range: forOneRoll(
    withDefault(
      word({ label: "Range", help: "How far off the target of a shot is.", words: rangeBands.slice(1) }),
      "short",
    ),
  ),
  autoFire: toggle({ label: "Auto-fire", help: "Uses the weapon's Auto-fire, for 1 more difficulty." }),
  stun: toggle({ label: "Stun damage", help: "Nerve Strike sends a Brawl attack's damage to strain." }),
  allyEngaged: spellFields.allyEngaged,
  antithesis: {
    ...spellFields.antithesis,
    help: "The target is an antithesis of the faith whose holy fog they are in.",
  },
  ...storyPointFields,
};

function strike(game: Game, request: Request<Shapes, typeof fields>): void {
  const { input } = request;
  const attacker = request.actor();
  const [target = request.target(), ...others] = request.targets();
  checkAstralReach(game, attacker, [target]);
  const weapon = armamentOf(game, attacker, input.weapon);
  openAttack(game, attacker, target, weapon.tags.includes("ranged") ? "ranged" : "melee");
  const { attack, dice, modifiers, trial } = planStrike(
    game,
    { attacker, target, weapon },
    input,
    game.adjustments("damage"),
  );
  const combatCheck: typeof check = {
    ...check,
    plan: (values, context) =>
      plainCheck({
        title: `Attack (${weapon.id})`,
        check: planCheck(values, context, values.pool, modifiers),
        explain: (rolled) => explainStrike(campaignRules.weapons, attack, rolled),
        spends: (rolled) => spendsOn(attack, rolled),
        leftForGm: (rolled) => leftForGm(attack, rolled),
        verdict: (rolled) => verdictOn(attack, rolled),
      }),
  };
  const result = attempt(game, trial, input, combatCheck, { pool: makePool(dice) });
  const blow = blowOf(attack, result);
  const ally = strayVictim(game, attack, result, attacker, target);
  landBlow(game, ally ? displaced(blow) : blow, result.consequences, {
    actor: attacker,
    targets: [ally ?? target],
    others: ally ? [target, ...others.filter((other) => other !== ally)] : others,
  });
  answerAttack(game, trial, result);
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
  suggest: (view, attacker) => ({ weapon: attacker ? usableWeaponsOf(view, attacker).map(({ id }) => id) : [] }),
  run: (game, request) => asAction(game, request.actor(), () => strike(game, request)),
});
