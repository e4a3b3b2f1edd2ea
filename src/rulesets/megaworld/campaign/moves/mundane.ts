import { findNamed, reject } from "../../../../engine/basics/index.js";
import { defineMove, findWard, readWard, requireWardMeans, wardField } from "../../../../engine/campaigns/index.js";
import type { Modifier } from "../../../../engine/facts/index.js";
import { about, modifier, reminder, say, sumLine, total, warning } from "../../../../engine/facts/index.js";
import { forOneRoll, integer, oneOf, optional, toggle } from "../../../../engine/fields/index.js";
import { skillRoll, strike } from "../../actions/skill-roll.js";
import { positive } from "../../mechanics/fields.js";
import { harmRules, sheetRules } from "../../reference/campaign-rules.js";
import { timeRules } from "../../reference/rules.js";
import { heal, hurt } from "../harm.js";
import type { MegaGame } from "../shapes.js";
import { attributeField, attributes, limits, named, shapes, skillName } from "../shapes.js";
import { levelIn, rollBy } from "../skills.js";
import { defenseTerms } from "../traits.js";
import { aimsOf, spendAction } from "../turns.js";
import { damageTerms, strongestWeapon, type Weapon, weaponsOf } from "../weapons.js";

export const check = defineMove(shapes, {
  name: "Skill roll",
  summary: "Rolls an attribute and a skill, under wounds, upkeep and enhancements.",
  action: skillRoll,
  as: "Who rolls.",
  fields: {
    attribute: { ...attributeField, help: "The attribute that gives the dice." },
    skill: optional({ ...skillName, help: "The skill or sphere, if any." }),
    taskNumber: integer({ label: "Task number", help: "How hard it is, before penalties.", min: 0, max: 999 }),
    reaction: forOneRoll(toggle({ label: "Reaction", help: "It is a reaction skill, which takes one action." })),
    ward: wardField("A ward to sense, with Power and Prime, usually at task number 4."),
  },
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
    const ward = findWard(game, roller, request.input.ward);
    if (ward) requireWardMeans(attribute === "power", "a roll of Power");
    if (reaction) {
      game.explain(about(roller, reminder(timeRules.reaction, "A reaction takes one action.")));
      spendAction(game, roller);
    }
    const level = skill === undefined ? 0 : levelIn(roller, skill);
    if (skill !== undefined && level === 0) {
      game.explain(about(roller, warning(sheetRules.skillRoll, say`${roller} has no skill in ${skill}.`)));
    }
    const task = rollBy(game, roller, attribute, {
      label: skill ?? attributes[attribute],
      rule: sheetRules.skillRoll,
      skill: level,
      taskNumber: [modifier(sheetRules.skillRoll, "task", taskNumber)],
    });
    const { successes } = game.perform(skillRoll, { task });
    if (ward && successes > 0) readWard(game, roller, ward);
  },
});

const fireModes = [
  { id: "burst", name: "burst", bonus: 2 },
  { id: "full-auto", name: "full auto", aliases: ["auto"], bonus: 4 },
] as const;

type FireMode = (typeof fireModes)[number];

/** What a burst or full auto adds to the damage or to the task number. */
function automaticFire(
  game: MegaGame,
  weapon: Weapon,
  input: { readonly fire?: FireMode; readonly forAccuracy: boolean },
): Record<"damage" | "taskNumber", Modifier[]> {
  const { fire } = input;
  if (!fire) return { damage: [], taskNumber: [] };
  if (weapon.addsBuild)
    game.refuse(harmRules.automaticFire, `Only a gun has ${fire.name} fire, and ${weapon.id} is none.`);
  return input.forAccuracy
    ? { damage: [], taskNumber: [modifier(harmRules.accuracy, fire.name, -fire.bonus)] }
    : { damage: [modifier(harmRules.automaticFire, fire.name, fire.bonus)], taskNumber: [] };
}

export const attack = defineMove(shapes, {
  name: "Attack",
  summary: "Strikes at someone with a weapon, or bare-handed.",
  action: strike,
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
    fire: forOneRoll(
      optional(
        oneOf({ label: "Automatic fire", help: "A gun's burst adds 2 damage, and full auto 4.", options: fireModes }),
      ),
    ),
    forAccuracy: forOneRoll(toggle({ label: "For accuracy", help: "Automatic fire lowers the task number instead." })),
  },
  examples: [
    { about: "The guard swings", input: { as: "guard", at: ["mage"] } },
    {
      about: "An aimed burst",
      input: { as: "guard", at: ["mage"], weapon: "SMG", fire: "burst" },
      after: [
        { input: { action: "edit-character", at: ["guard"], edits: ["guns.SMG=3"] } },
        { input: { action: "aim", as: "guard" } },
      ],
    },
  ],
  suggest: (_, attacker) => ({ weapon: attacker ? weaponsOf(attacker).map(({ id }) => id) : [] }),
  run(game, request): void {
    const [attacker, target] = [request.actor(), request.target()];
    const typed = request.input.weapon;
    const weapon =
      typed === undefined ? strongestWeapon(attacker) : findNamed("weapon", weaponsOf(attacker), typed, "weapon");
    const fire = automaticFire(game, weapon, request.input);
    const aimed = aimsOf(game, attacker).map(() => modifier(harmRules.aiming, "aim", 1));
    const terms = [
      ...damageTerms(game, attacker, weapon),
      ...fire.damage,
      ...game.modifiers(attacker, "damage"),
      ...game.adjustments("damage"),
    ];
    const blow = { terms, dealer: attacker, armorRule: harmRules.weaponDamage };
    const defense = defenseTerms(game, target);
    spendAction(game, attacker);
    game.explain(about(target, sumLine(harmRules.defense, say`${target}'s Defense`, defense)));
    const task = rollBy(
      game,
      attacker,
      "reflexes",
      {
        label: weapon.id,
        rule: harmRules.attackRoll,
        skill: levelIn(attacker, weapon.id),
        taskNumber: [modifier(harmRules.attackRoll, "Defense", total(defense)), ...fire.taskNumber],
      },
      aimed,
    );
    const dealt = { damage: Math.max(0, total(terms)), damageResistance: target.sheet.damageResistance };
    const { successes } = game.perform(strike, { task: { ...task, defender: target.id }, hit: dealt });
    if (successes > 0) game.leadWith(() => hurt(game, target, blow));
  },
});

export const aim = defineMove(shapes, {
  name: "Aim",
  summary: "Takes an action to aim, for one more die if the next is an attack.",
  as: "Who aims.",
  takesTurn: true,
  fields: {},
  examples: [{ about: "The guard takes aim", input: { as: "guard" } }],
  run(game, request): void {
    const attacker = request.actor();
    spendAction(game, attacker);
    game.startEffect({
      name: "Aiming",
      on: [attacker.id],
      note: "+1 die to attack",
      ends: [{ at: "rule", when: "the next action" }, { at: "knockout", of: attacker.id }, { at: "scene-end" }],
      data: { kind: "aim" },
    });
    game.report(about(attacker, say`${attacker} takes aim.`));
  },
});

export const hit = defineMove(shapes, {
  name: "Deal damage",
  summary: "Deals damage that needs no roll here, such as a fall or a shot.",
  at: "Each who is hit.",
  fields: {
    damage: forOneRoll(positive("Damage", "Before damage resistance.", limits.number)),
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
  summary: "Gives hit points back, as the GM sees fit, and wakes someone who then has any.",
  at: "The patient.",
  fields: {
    points: forOneRoll(optional(positive("Hit points", "How many. All unless given.", limits.number))),
  },
  examples: [
    {
      about: "A healing draught",
      input: { at: ["mage"], points: 2 },
      after: [{ input: { action: "hit", at: ["mage"], damage: 5 } }],
    },
  ],
  aim: () => ({ friendly: true }),
  run(game, request): void {
    const patient = request.target();
    if (patient.status.damage === 0) reject(`${patient.name} is unhurt.`, "at");
    if (patient.condition === "dead") game.refuse(harmRules.outOfHitPoints, `${patient.name} is dead.`);
    heal(game, patient, request.input.points ?? patient.status.damage);
  },
});
