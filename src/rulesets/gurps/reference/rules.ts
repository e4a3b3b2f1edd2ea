import { base, defineRules, ruling, text, unconfirmed } from "../../../engine/basics/index.js";

export const rollRules = defineRules({
  edition: ruling(
    "The text names no edition of GURPS. It speaks of damage to HT and of Magical Aptitude, so the third is used.",
  ),
  successRoll: base(
    "Roll 3d6 at or under a target. The points of success are the target less the roll. A 3 or 4 always succeeds, and a 17 or 18 always fails.",
  ),
  points: ruling(
    "A failed or exact roll gives 0 points, and a 3 or 4 gives at least 1. No count of points is negative, and a spell left with none does nothing, as in the text's own example.",
  ),
  critical: base(
    "A critical success is a 3 or 4, a 5 against 15 or more, or a 6 against 16 or more. A critical failure is an 18, a 17 against 15 or less, or a miss by 10 or more.",
  ),
  willRoll: base("However high Will is, a plain roll against it misses on 14 and up."),
  plainCriticals: ruling("A critical is pointed out and does nothing more, because the text gives it no effect."),
  hopeless: ruling(
    "A spell or a conjuring cannot be tried at a target under 3. Spell Defense, resistance and drain are rolled at any target, as defenses are.",
  ),
  situation: ruling("The GM may put any further modifier on the roll, for whatever the tables leave out."),
  shock: base(
    "Injury lowers IQ, DX and skills by its amount, on the next turn only. Defenses are exempt, and so is anyone with High Pain Threshold.",
  ),
  sustaining: text("Each spell that a mage keeps up is −2 to that mage's magical tests."),
  karma: text("A point of Karma works as Luck does, and comes back in the next scene."),
  luck: base("Luck rolls the dice two more times and keeps the best of the three."),
  badLuck: base("Luck can instead make an attacker roll two more times and keep the worst of the three."),
  karmaTiming: ruling(
    "A point may be spent on each roll of one's own after seeing it, and a caster may commit one beforehand. One target of a hostile spell may spend one on the casting roll, before Spell Defense. Odds count committed Karma alone, since the rest is the player's to decide.",
  ),
});

export const casterRules = defineRules({
  magic: text("Essence Loss lowers Magic Rating level for level, and an active power focus raises it."),
  noMagic: ruling(
    "Magic stops at 0, and at 0 there is no casting, Spell Defense or astral sight, because the gift is gone.",
  ),
  essenceLimit: text("Nobody survives an Essence Loss beyond 6."),
  lowEssence: ruling(
    "The text says that Essence Loss of 5 or 6 hinders magic, and gives no number. It is therefore only pointed out, unless a switch is on.",
  ),
  focus: ruling(
    "A focus adds its rating to one test a turn, and a test takes one focus. The text names the tests (casting, drain or Spell Defense) but no amount. A power focus raises Magic whether or not it aids a test.",
  ),
  restrictions: text(
    "For casting, resistance and Spell Defense, an exclusive spell has +2 Force, one with an expendable fetish +2 and one with a reusable fetish +1. These add up. Drain uses the plain Force.",
  ),
  restrictedForce: ruling(
    "Force from restrictions may pass the learned Force, and never makes drain physical, as the text leaves drain alone.",
  ),
  exclusive: ruling(
    "An exclusive spell cannot be cast while another is sustained, and no other can be cast while it is. That is the plainest sense of not using it with another spell.",
  ),
  bear: text("Bear gives +2 to health spells and to conjuring rolls for forest spirits, and makes the shaman Berserk."),
  totem: ruling(
    "The other totems are those of Shadowrun, with +1 for each bonus die as Bear has. A bonus to spells goes on the casting roll alone.",
  ),
});

export const castingRules = defineRules({
  casting: text(
    "The casting target is the spell's skill plus its Force, with modifiers for size, range, speed and foci.",
  ),
  learnedForce: text("A spell can be cast at any Force up to the one it was learned at."),
  leastForce: ruling(
    "A spell needs Force 1 or more. Force 0 costs no points to learn, and would make every spell free.",
  ),
  size: base(
    "A target's size is rounded up to a row of the size and range table, and gives that row's step as a bonus.",
  ),
  range: base("Range and speed are added, rounded up to a row of the table, and give that row's step as a penalty."),
  rangeRows: unconfirmed("The rows in yards are 2, 3, 4.5, 7, 10 and 15, and repeat at ten times the distance."),
  everySpellRanged: ruling(
    "Size, range and speed count for every spell, since the text lists them with no exception. Being nearer than 2 yards gives no bonus, and neither range nor speed parts a mage from their own body.",
  ),
  objects: text(
    "A spell on an object is at 0 if it is natural, −2 if low-tech, −5 if high-tech, and −8 or worse if highly processed.",
  ),
  manaAndObjects: ruling(
    "Mana spells do nothing to objects, as they work on the living. Animals and spirits resist them as people do.",
  ),
  aiming: text("Only a physical spell without an area can be aimed."),
  hitLocation: ruling(
    "Aiming means picking a hit location. Its penalty is typed in, and the GM plays out what a hit there does.",
  ),
  area: ruling(
    "An area spell has a radius of the caster's Magic in yards. It takes one casting roll, one damage roll and one drain, and each target resists alone. The text gives no procedure, and this is the shortest.",
  ),
  areaOdds: ruling(
    "With several targets, success means that any one is affected. Points, damage and successes are those of the first.",
  ),
});

export const defenseRules = defineRules({
  defense: text(
    "Spell Defense rolls against Sorcery less half the Force, rounded down, with target modifiers. Its points come off the caster's.",
  ),
  specialty: text("Sorcery is at −4 outside its specialty."),
  protecting: text("Spell Defense is at a further −1 for each target protected after the first in a turn."),
  freeDefense: ruling(
    "Spell Defense is a free reaction without drain, as a dodge is, and comes before resistance. Its range runs from the defender to the one protected, and the incoming spell decides the specialty.",
  ),
  differentPeople: ruling(
    "That penalty counts the different people protected, so a second spell at the same person adds nothing to it.",
  ),
  areaDefense: ruling(
    "Against an area spell a defender rolls once for all its targets, at the penalty for the last of them, so that one spell costs one roll.",
  ),
  bestDefense: ruling("Of several defenders only the best counts, or a few mages together would stop every spell."),
  resistance: text(
    "A person resists a mana spell at Will less its Force, and their points come off the caster's. Physical spells are not resisted.",
  ),
  unresisted: ruling("A mana spell laid on a place, with no creature as its target, has nobody to resist it."),
  healingResistance: text("A patient resists healing too, and adds their Essence Loss to that target."),
  magicResistance: ruling(
    "Magic Resistance adds to the resistance roll and does nothing else, because that is the one use that the text names.",
  ),
});

export const effectRules = defineRules({
  damage: text(
    "Light damage is 1d−2, Moderate 2d−2, Serious 2d+2 and Deadly 3d. Net points multiply it: ×1.5 for 2, ×2 for 3 or 4, ×3 for 5 or 6, ×4 for 7 or 8, ×5 for 9 to 11.",
  ),
  multiplierEnds: ruling(
    "The table has no row for 1 point or for 12 and up. They are ×1 and ×5, which carry on its ends.",
  ),
  damageOrder: ruling(
    "The dice and their constant come to at least 0, or 1 if cutting or impaling. That is multiplied and rounded down, as in the text's example. DR then stops physical spells only, and the damage type comes last.",
  ),
  damageType: base("What gets past DR counts ×1 if crushing, ×1.5 rounded down if cutting, and ×2 if impaling."),
  fire: unconfirmed("Fire counts ×1 past DR."),
  manaCap: text("A mana spell does at most twice the target's HT: as injury, or as fatigue if it stuns."),
  physicalLimit: text("A physical spell does one of the ordinary types of damage, up to whatever limit that type has."),
  capLast: ruling(
    "The cap is on each spell, uses full HT and comes last. The limit on a physical spell is left to the GM, as such spells are meant to wreck vehicles.",
  ),
  stunned: base("Injury of more than half HT from one hit stuns, and takes a HT roll to stay standing."),
  successes: text("Every 2 net points, rounded up, are one Shadowrun success."),
  spellList: ruling(
    "The text gives Manabolt alone. Its numbers are those of Shadowrun's second edition, so the other spells come from there.",
  ),
  otherEffects: ruling(
    "The text gives no effect for spells without damage, so the GM judges them by successes. Each success of Armor is 1 DR, and Increase and Decrease spells move a trait by their step.",
  ),
  healing: ruling(
    "Healing restores 1 HT for each net point. Its drain is Light for a loss of up to 10% of HT, Moderate to 30%, Serious to 60% and Deadly beyond, after Shadowrun's wound levels. The text gives neither number.",
  ),
});

export const drainRules = defineRules({
  drain: text(
    "Drain follows every spell, and is rolled against Will less the modified Force. Light is 2, Moderate 5, Serious 9 and Deadly 10. It drops by 2 for 2 points, 4 for 3 or 4, 6 for 5 or 6, and 8 for 7 or more.",
  ),
  drainCode: ruling(
    "The modified Force is the drain code: half the Force rounded down, as for Manabolt, plus the code's number, and never under 0. Drain itself stops at 0. Of the listed spells only Manabolt has its code from the text, and the rest have Shadowrun's.",
  ),
  drainTrack: text("Drain is fatigue, or injury when the Force is above the caster's Magic."),
  drainShock: ruling(
    "Shock lowers the casting and drain rolls. Drain taken as injury causes shock like any wound, and fatigue does not.",
  ),
  sustainedDrain: ruling(
    "Sustaining also lowers drain, Spell Defense and conjuring, which are magical tests, but not resistance. A spell does not count against its own drain.",
  ),
  collapse: base(
    "At 0 fatigue a character is unconscious. At 0 hit points or less, it takes a HT roll each turn to stay conscious.",
  ),
  repeating: ruling(
    "Casts until 0 repeats the action each turn without rest, and counts the one that empties the track. Given shock and Karma touch the first cast alone. Injury from drain is shock on the next, and the caster waits a turn where that would forbid the cast.",
  ),
});

export const spiritRules = defineRules({
  conjuring: ruling(
    "Summoning rolls against Conjuring skill less the spirit's Force. The text names the Conjure type there, but a level of 3 less any Force could never be rolled.",
  ),
  conjureNeeded: text("Nobody can summon without the Conjure advantage."),
  charisma: text("Charisma gives +2 to conjuring."),
  flatCharisma: ruling("That +2 is the same at any level of Charisma, since the text names no levels."),
  foreignType: text("Dealing with a spirit of a type that one's Conjure does not cover is at −4."),
  conjuringSpecialty: text("Conjuring skill is at −4 outside its specialty."),
  bothPenalties: ruling(
    "The two penalties add up, being separate rules. For a foreign type the best Conjure level counts.",
  ),
  conjuringDrain: ruling(
    "The text's second, unlabeled roll is taken as drain: Conjuring skill less Force, with the same modifiers. Its Force of conjuring is taken as the Conjure level, which has no other use, so a greater Force makes drain injury.",
  ),
  conjuringDrainLevel: ruling(
    "The text gives no amount, so Shadowrun's bands apply with Conjure in place of Charisma: Light for a Force under half of it, Moderate up to it, Serious up to double, and Deadly beyond.",
  ),
  services: ruling("A spirit owes one service for every 2 points, rounded up: one for each success, as in Shadowrun."),
  natureSpirit: ruling(
    "The text sets no end to a stay, so a nature spirit leaves at the next dawn or dusk, as in Shadowrun.",
  ),
  spiritLimits: ruling(
    "The text's conjuring is unfinished, so these limits follow Shadowrun. A shaman holds one nature spirit at a time, within its domain. An elemental takes its Force in hours and 1,000 nuyen for each point of Force. A watcher lasts an hour for each success.",
  ),
  lostSpirit: ruling(
    "A conjurer who is knocked out by the drain loses the spirit. The text is silent, and this follows Shadowrun.",
  ),
  quickContest: base("In a Quick Contest both sides roll, and the better margin wins. Equal margins have no winner."),
  spiritContest: ruling(
    "The text has no rule for banishing or seizing a spirit. Each is a Quick Contest of Conjuring against 10 plus its Force, or against the skill of an owner who opposes it, without drain. A seized spirit owes services by the margin of victory.",
  ),
});
