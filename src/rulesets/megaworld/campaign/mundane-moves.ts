import { defineMove } from "../../../engine/campaign-rules.js";
import { reject } from "../../../engine/errors.js";
import { forOneRoll, integer, optional, toggle } from "../../../engine/fields.js";
import { findNamed } from "../../../engine/names.js";
import { about } from "../../../engine/telling.js";
import { modifier, reminder, sumLine, total, warning } from "../../../engine/working.js";
import { rolls } from "../fields.js";
import { timeRules } from "../rules.js";
import { nameOutcome, nameSuccesses } from "../successes.js";
import { heal, hurt } from "./harm.js";
import { attemptSkill, levelIn } from "./rolls.js";
import { harmRules, sheetRules } from "./rules.js";
import { attributeField, attributes, limits, named, shapes, skillName } from "./shapes.js";
import { defenseTerms } from "./traits.js";
import { checkAble, spendAction } from "./turns.js";
import { damageTerms, strongestWeapon, weaponsOf } from "./weapons.js";

const adjustable = { "task-number": "the roll's task number", dice: "the roll's dice" };

export const check = defineMove(shapes, {
  name: "Skill roll",
  summary: "Rolls an attribute and a skill, under wounds, upkeep and enhancements.",
  as: "Who rolls.",
  fields: {
    attribute: { ...attributeField, help: "The attribute that gives the dice." },
    skill: optional({ ...skillName, help: "The skill or sphere, if any." }),
    taskNumber: integer({ label: "Task number", help: "How hard it is, before penalties.", min: 0, max: 999 }),
    reaction: forOneRoll(toggle({ label: "Reaction", help: "It is a reaction skill, which takes one action." })),
  },
  rolls: { roll: rolls.roll },
  adjustable,
  examples: [
    {
      about: "The mage looks around",
      input: { as: "mage", attribute: "intellect", skill: "Perception", taskNumber: 4 },
    },
  ],
  suggest: (_, roller) => ({ skill: Object.keys({ ...roller?.sheet.skills, ...roller?.sheet.spheres }) }),
  run(game, request): void {
    const roller = request.actor();
    const { attribute, skill, taskNumber, reaction } = request.input;
    checkAble(game, roller);
    if (reaction) {
      game.explain(about(roller, reminder(timeRules.reaction, "A reaction takes one action.")));
      spendAction(game, roller);
    }
    const level = skill === undefined ? 0 : levelIn(roller, skill);
    if (skill !== undefined && level === 0) {
      game.explain(about(roller, warning(sheetRules.skillRoll, `${roller.name} has no skill in ${skill}.`)));
    }
    const successes = attemptSkill(game, roller, {
      label: skill ?? attributes[attribute],
      rule: sheetRules.skillRoll,
      attribute,
      skill: level,
      taskNumber: [modifier(sheetRules.skillRoll, "task", taskNumber)],
    });
    game.report(about(roller, successes === 0 ? "Failure." : nameOutcome(successes)));
  },
});

export const attack = defineMove(shapes, {
  name: "Attack",
  summary: "Strikes at someone with a weapon, or bare-handed.",
  as: "The attacker.",
  at: "The target.",
  takesTurn: true,
  fields: {
    weapon: optional(
      named({
        label: "Weapon",
        help: "A weapon on the sheet, or unarmed. The strongest unless given.",
        examples: ["Baton", "unarmed"],
      }),
    ),
  },
  rolls: { roll: rolls.roll },
  adjustable: { ...adjustable, damage: "the blow's damage" },
  examples: [{ about: "The guard swings", input: { as: "guard", at: ["mage"] } }],
  suggest: (_, attacker) => ({ weapon: attacker ? weaponsOf(attacker).map(({ id }) => id) : [] }),
  run(game, request): void {
    const [attacker, target] = [request.actor(), request.target()];
    const typed = request.input.weapon;
    const weapon =
      typed === undefined ? strongestWeapon(attacker) : findNamed("weapon", weaponsOf(attacker), typed, "weapon");
    const blow = damageTerms(game, attacker, weapon);
    const defense = defenseTerms(game, target);
    spendAction(game, attacker);
    game.explain(about(target, sumLine(harmRules.defense, `${target.name}'s Defense`, defense)));
    const successes = attemptSkill(game, attacker, {
      label: weapon.id,
      rule: harmRules.attackRoll,
      attribute: "reflexes",
      skill: levelIn(attacker, weapon.id),
      taskNumber: [modifier(harmRules.attackRoll, "Defense", total(defense))],
      against: target,
    });
    const toTarget = about(target, successes === 0 ? "A miss." : "A hit.");
    game.report(about(attacker, successes === 0 ? "A miss." : `A hit, with ${nameSuccesses(successes)}.`, toTarget));
    if (successes === 0) return;
    const terms = [...blow, ...game.modifiers(attacker, "damage"), ...game.adjustments("damage")];
    hurt(game, target, { terms, dealer: attacker, armorRule: harmRules.weaponDamage });
  },
});

export const hit = defineMove(shapes, {
  name: "Deal damage",
  summary: "Deals damage that needs no roll here, such as a fall or a shot.",
  at: "Each who is hit.",
  fields: {
    damage: integer({ label: "Damage", help: "Before damage resistance.", min: 1, max: limits.number }),
    ignoreArmor: forOneRoll(toggle({ label: "Ignore armor", help: "Damage resistance does not count." })),
  },
  examples: [{ about: "The mage is shot", input: { at: ["mage"], damage: 5 } }],
  run(game, request): void {
    const victims = request.targets();
    const { damage, ignoreArmor } = request.input;
    if (victims.length === 0) reject("Name who is hit.", "at");
    const terms = [modifier(harmRules.hitPoints, "dealt", damage)];
    const armorRule = ignoreArmor ? undefined : harmRules.weaponDamage;
    for (const victim of victims) hurt(game, victim, { terms, armorRule });
  },
});

export const healMove = defineMove(shapes, {
  name: "Heal",
  summary: "Gives hit points back, from first aid or a spell, and wakes someone who then has any.",
  at: "The patient.",
  fields: {
    points: forOneRoll(
      optional(integer({ label: "Hit points", help: "How many. All unless given.", min: 1, max: limits.number })),
    ),
  },
  examples: [
    {
      about: "First aid",
      input: { at: ["mage"], points: 2 },
      after: [{ input: { action: "hit", at: ["mage"], damage: 5 } }],
    },
  ],
  run(game, request): void {
    const patient = request.target();
    if (patient.status.damage === 0) reject(`${patient.name} is unhurt.`, "at");
    if (patient.condition === "dead") game.refuse(harmRules.outOfHitPoints, `${patient.name} is dead.`);
    heal(game, patient, request.input.points ?? patient.status.damage);
  },
});
