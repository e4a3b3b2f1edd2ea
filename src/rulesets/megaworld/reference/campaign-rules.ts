import { base, defineRules, ruling } from "../../../engine/basics/index.js";

export const sheetRules = defineRules({
  attributes: base(
    "The attributes are Build, Reflexes, Intellect, Power and Charisma. A human has 1 to 5 in each as a rule, and never more than 8.",
  ),
  budget: base("A campaign gives each character 15, 20, 25, 30 or 40 points to share among the attributes."),
  attributePrice: ruling(
    "An attribute point beyond the budget costs 10 character points, the likeliest reading of a garbled price.",
  ),
  skillLevels: base("A skill runs from 1 to 5 at 1 character point a level, and starts at 4 at most."),
  specialization: base("A skill above 3 needs a specialization, which costs 2 character points."),
  pointsEarned: ruling(
    "The GM says how many character points a hero has had in all, and spending is checked against that. Only heroes are held to costs and limits, so that anyone else is quick to write down.",
  ),
  skillRoll: base("Any skill is rolled as a spell is, on as many dice as its attribute."),
});

export const playRules = defineRules({
  turnOrder: ruling(
    "The game has no initiative, so turns go by Reflexes, then by Power, then by a die. A newcomer takes their place by the same.",
  ),
  oneAction: ruling(
    "While turns are being taken, each holds one action, and acting out of turn uses that of the next. Otherwise a spell's few seconds pass at once.",
  ),
  castingUnderway: ruling(
    "A casting is rolled as it begins, like a readied spell, and takes hold as its last action or minute ends. A failed one takes just as long, since time is the only price of magic.",
  ),
  brokenCasting: ruling(
    "A casting is lost if anyone who takes part is knocked out or does something else, since it needs all their time. A wound alone does not break it.",
  ),
  countedTurns: ruling(
    "A duration in turns leaves out the round in which the spell takes hold, so that everyone meets even the shortest.",
  ),
  awakeToKeep: ruling(
    "Whoever is knocked out or lies down to rest loses the spells that they keep up or hold ready, as that takes attention. A duration that was paid for runs on.",
  ),
  strongestEnhancement: ruling(
    "Of several enhancements to one attribute only the strongest counts, or Power could be raised without end.",
  ),
  wokenObjects: ruling(
    "The text gives a woken object only its Intellect. It takes its Build, Reflexes and weapons from the stat block of its name, or else from the plain animated object, so that it can act and be hit.",
  ),
  oneResists: ruling(
    "Where targets resist, the unwilling one with the most Power rolls for all, since the spell has one count of successes. A spell that was readied or stored is resisted when it is let go.",
  ),
});

export const itemRules = defineRules({
  itemSources: base("An enchanted item runs on charges, on channeled mana or on a bound spirit."),
  storedSpells: ruling(
    "A spell is rolled once, as it is cast into an item. Each use takes one action and repeats that result, which nobody can keep up. The text does not say how an item casts.",
  ),
  finishedItems: ruling(
    "Charging closes an item to new spells, since it is the last step. Enchant Object opens it again, and it cannot be used until it is charged once more.",
  ),
});

export const harmRules = defineRules({
  hitPoints: base("Hit points are twice Build, plus Power."),
  defense: base("Defense is Reflexes, plus Power, plus armor class."),
  weaponDamage: base(
    "A muscle-powered weapon deals Build plus its own damage, and a gun or a crossbow only its own. The target's damage resistance comes off that.",
  ),
  attackRoll: ruling(
    "An attack rolls Reflexes with the target's Defense as its task number, and any success hits. The casting rules leave fights to the rest of the game, so this is the plainest use of its numbers.",
  ),
  aiming: base("Aiming adds a die to an attack."),
  aimingTime: ruling(
    "Aiming takes an action, or everyone would always aim. It counts once, and only if the next action is an attack.",
  ),
  automaticFire: base("A burst of 3 rounds adds 2 to damage or to accuracy, and full auto, of 10 rounds, adds 4."),
  accuracy: ruling(
    "Accuracy comes off the task number, where range and size also count. The table says which guns are automatic, and counts their rounds.",
  ),
  armorPenalty: base("Medium armor adds 1 to its wearer's task numbers, and heavy armor 2."),
  armorAgainstSpells: ruling("Damage resistance counts against spells too, as nothing sets their damage apart."),
  woundPenalty: ruling(
    "Each full quarter of hit points lost adds 1 to task numbers, up to 3. The casting rules give wounds no scale.",
  ),
  outOfHitPoints: ruling(
    "A character with no hit points left is out until some return. Death is the GM's call, as the casting rules do not cover it.",
  ),
  firstAid: ruling(
    "The game has no way to heal, so first aid is an action that rolls Intellect and Medicine against 4, for a hit point a success. A patient gets one try, and another once a new fight starts or the scene ends.",
  ),
  recovery: ruling(
    "Each 8 hours of unbroken rest heal as many hit points as Build, and wake anyone who then has some. The casting rules give no rate.",
  ),
});
