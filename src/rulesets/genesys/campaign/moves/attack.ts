import { lookUp } from "../../../../engine/basics/index.js";
import { type Aim, defineMove, type Request } from "../../../../engine/campaigns/index.js";
import { forOneRoll, toggle, withDefault, word } from "../../../../engine/fields/index.js";
import { weaponAttack } from "../../actions/attack.js";
import { naming, rangeBands, rollToggle } from "../../content/index.js";
import { spellFields } from "../../mechanics/casting/fields.js";
import { blowOf, displaced, landBlow, strayVictim } from "../checks/blow.js";
import { leaveOpening } from "../checks/range.js";
import { openCheck, storyPointFields } from "../checks/rolling.js";
import { answerAttack, checkAstralReach, foeOf, openAttack, planStrike } from "../checks/strike.js";
import { armamentOf, usableWeaponsOf } from "../checks/weapons.js";
import { type Game, type Shapes, shapes } from "../shapes.js";
import { asAction } from "../turns.js";

const fields = {
  weapon: naming("Weapon", "One on the sheet, claws or unarmed. The first usable one otherwise.", [
    "unarmed",
    "claws",
    "Pistol",
  ]),
  range: forOneRoll(
    withDefault(word({ label: "Range", help: "How far off the target of a shot is.", words: rangeBands }), "short"),
  ),
  engaged: rollToggle("Engaged with another", "The shooter is engaged with an enemy who is not the target."),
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
  const isShot = weapon.tags.includes("ranged");
  openAttack(game, attacker, target, isShot ? "ranged" : "melee");
  const [foe, extra] = [foeOf(game, attacker, target), game.adjustments("damage")];
  const { declared, ...planned } = planStrike(game, { attacker, target, weapon }, foe, input, extra);
  const { attack } = planned;
  const { roller, upgrades, settle } = openCheck(game, { ...declared, others }, input);
  const result = settle(game.perform(weaponAttack, { roller, ...planned, ...upgrades }));
  const blow = blowOf(attack, result);
  const ally = strayVictim(game, attack, result, attacker, target);
  const parties = {
    actor: attacker,
    item: weapon.id,
    targets: [ally ?? target],
    others: ally ? [target, ...others.filter((other) => other !== ally)] : others,
  } as const;
  game.leadWith(() => landBlow(game, ally ? displaced(blow) : blow, result.consequences, parties));
  if (isShot) leaveOpening(game, attacker, target, input);
  answerAttack(game, declared, result);
}

export const attackMove = defineMove(shapes, {
  name: "Weapon attack",
  summary: weaponAttack.summary,
  action: weaponAttack,
  as: "The attacker.",
  at: "The target, and then any others that Blast or Auto-fire can catch.",
  takesTurn: true,
  fields,
  adjustable: { damage: "the base damage" },
  examples: [
    { about: "The guard shoots", input: { as: "guard", at: ["mage"], range: "medium" } },
    { about: "A shot at arm's length", input: { as: "mystic", at: ["gangers"], range: "engaged" } },
    { about: "The adept's fists", input: { as: "adept", at: ["gangers"], weapon: "unarmed" } },
  ],
  suggest: (view, attacker) => ({ weapon: attacker ? usableWeaponsOf(view, attacker).map(({ id }) => id) : [] }),
  aim(view, typed, attacker): Aim {
    const weapons = attacker ? usableWeaponsOf(view, attacker) : [];
    const weapon = typed.weapon === undefined ? weapons[0] : lookUp(weapons, String(typed.weapon));
    return { several: typed.autoFire === true || weapon?.qualities.blast !== undefined };
  },
  run: (game, request) => asAction(game, request.actor(), () => strike(game, request)),
});
