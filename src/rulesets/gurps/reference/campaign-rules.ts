import { base, defineRules, ruling, text } from "../../../engine/basics/index.js";

export const sheetRules = defineRules({
  magicCost: text(
    "Magic Rating costs 5 points a level, or 3 for a metahuman. Six levels are the most that can be bought.",
  ),
  initiation: ruling(
    "The text names initiation and never explains it, so a sheet takes a bonus to Magic that costs nothing.",
  ),
  astralCost: text("Astral Perception costs 10. Astral Projection costs 25 and has Perception in it."),
  conjureCost: text("Conjure is bought for one type of spirit, at 5 points a level, or 3 for a metahuman."),
  needsMagic: text("Astral Perception, Astral Projection and a totem each take Magic 1 or more."),
  packages: text(
    "The Mage package is Magic 6, Astral Projection, and Conjure 3 for elementals and for watchers. The Shaman package has nature spirits in place of elementals, and a shaman must have a totem.",
  ),
  packageCost: ruling(
    "A package costs the sum of its parts: the text's 85 for a human, and so 61 for a metahuman. A new mage or shaman with no Magic Rating is given it.",
  ),
  totemCost: ruling(
    "A totem costs 4 for each +1 on a category of spells or a domain of spirits, and gives back 4 for each −1 and 15 for Berserk. Those are Bear's own prices, which come to +1 although the text prints −1.",
  ),
  karmaCost: text("Karma costs 2 points a level, or is awarded by the GM."),
  bonding: text("Every focus is bonded with Karma, which never comes back."),
  bondingCost: ruling(
    "The text has no price, so Shadowrun's apply for each point of rating: 1 for a spell, 2 for a type of spirit, 3 for a category, 5 for power, 4 or 5 for a weapon and 1 for a spell lock.",
  ),
  unusualBackground: text("Magery and Magic Resistance each take a 20-point Unusual Background."),
  magery: text("Magery makes spells cheaper to learn, and adds nothing to any roll."),
  ordinaryMagic: text(
    "The GM may allow the spells of standard GURPS to a character with Magery. Most places are high mana.",
  ),
  advantageCosts: base(
    "Magery costs 15, 25 or 35, and Toughness 10 or 25 for DR 1 or 2. High Pain Threshold is 10. A level of Magic Resistance is 2, of Strong Will 4 and of Charisma 5.",
  ),
  resistantCaster: base("Someone with Magic Resistance can have neither spells nor Magery."),
  cyberware: text("Cyberware always brings Essence Loss."),
  essenceCost: ruling(
    "Essence Loss gives back 5 points a level, or 3 for a metahuman. The text lists it among disadvantages, but leaves out the minus sign.",
  ),
  skillKinds: text("Sorcery and Conjuring are Mental/Hard skills. Magical Theory and each spell are Mental/Very Hard."),
  skillCosts: base(
    "A Mental/Hard skill costs 4 at IQ and 2 for each level above. A Mental/Very Hard one costs twice that. Each level under IQ halves the cost, down to half a point.",
  ),
  leastSpellCost: base("A spell takes at least 1 point."),
  ageLimit: base("A new character may put into skills at most twice their age."),
  forceCost: text("Knowing a spell at Force 1 costs 2, at Force 2 it costs 4, and each level beyond is 4 more."),
  fixedRestrictions: ruling(
    "A spell keeps the restrictions that it was learned with, since they are otherwise free Force.",
  ),
  budget: ruling(
    "A sheet with a budget may not cost more. Attributes and whatever else has no price here are entered as one sum, since the text leaves them to the base game.",
  ),
});

export const harmRules = defineRules({
  pools: base("Hit points equal HT, and fatigue equals ST. Will is IQ, moved by Strong or Weak Will."),
  slowed: base(
    "With 3 or fewer left of either, Move is halved. With 1 fatigue left a character cannot stand, but can cast.",
  ),
  consciousness: base("The HT roll to stay conscious is moved by Strong or Weak Will."),
  death: base("It takes a HT roll to live at −HT, and another for each 5 points beyond. At −5 × HT death is certain."),
  stun: base("A stunned character cannot act and is at −4 to defend, and rolls HT each turn to get over it."),
  drainNoBlow: ruling("Injury from drain brings shock but does not stun, since it is no blow."),
  resting: base("Rest returns 1 fatigue every 10 minutes. A day of rest heals 1 hit point, on a HT roll."),
  longRest: ruling("A rest of over two weeks heals at the average rate, to spare the table the dice."),
  waking: ruling(
    "Someone who is out counts as resting, and wakes on having both fatigue and hit points again. That carries the base game's rule for fatigue over to wounds.",
  ),
});

export const playRules = defineRules({
  turnOrder: base(
    "Turns go by Move, then by Basic Speed, then by a die. Basic Speed is a quarter of DX and HT, and Move is that less the encumbrance level, rounded down.",
  ),
  newcomers: ruling(
    "A newcomer takes their place by Move, and wounds change nobody's. An attribute that the sheet lacks counts as 10.",
  ),
  knownSpell: text("A spell must be learned before it is cast."),
  fetish: text("Each cast uses up one expendable fetish, and a reusable fetish has to be at hand."),
  focusUse: text(
    "A focus is made for one spell or category, or for any spell if it is a power focus. It aids one test a turn.",
  ),
  turnLocks: ruling(
    "The use of a focus and the count of people protected last until their owner's next turn. While nobody is taking turns they also end when the same caster acts again, as that too is a new turn.",
  ),
  hardTurn: ruling(
    "While nobody is taking turns, someone who is hurt and finds their roll hopeless spends the turn, so that shock passes and a roll against stun stands.",
  ),
  weaponFocus: ruling(
    "The text has no weapon foci. As in Shadowrun, one adds its rating to every roll of the skill that it is for.",
  ),
  spellLock: ruling(
    "The text has no spell locks. As in Shadowrun, one keeps up a sustained spell at no penalty, even while its owner sleeps or is out. It takes the spell that it is for, or else any, but never an exclusive one.",
  ),
  revival: ruling("Someone who is brought back from death by Essence Loss has 6 of it, the most that anyone survives."),
  inCombat: ruling("For Snake, a fight is on whenever turns are being taken, since that is when the GM calls them."),
  keepingUp: ruling(
    "A sustained spell ends when its caster is out or sleeps for an hour, since keeping it up takes a waking mind. The text gives no time for holding a permanent spell, so in a campaign it sets at once.",
  ),
  shiftedTraits: ruling(
    "A moved attribute changes the rolls against it, and IQ changes Will. Skills, fatigue and hit points stay, so that no spell fells anyone by ending. Of two casts of one spell only the stronger counts.",
  ),
  spiritStats: ruling(
    "The text has no numbers for spirits. Each attribute is 10 plus Force, as in a contest, and a spirit is disrupted when it runs out of hit points or fatigue.",
  ),
  spiritForms: ruling(
    "A conjured spirit takes its attacks and armor from a stat block, and its place in a fight from its Move. Its attacks roll against DX and deal thrust or swing, so they grow with its Force.",
  ),
  spiritStay: ruling(
    "A spirit leaves at the end of the scene of its last service, so that it can finish the task. Dawn or dusk comes when the GM changes the scene's night, and within 12 hours at any rate.",
  ),
  freedSpirits: ruling(
    "A conjurer who is out for any reason loses every spirit, as they would the one whose drain felled them.",
  ),
  elementalLimit: ruling(
    "A mage holds as many elementals as their level of Conjure, which stands in for Shadowrun's Charisma.",
  ),
  ritual: ruling(
    "An elemental's rolls are made as its ritual starts, so that play need not stop. It comes when the hours are up, unless the conjurer is out before then.",
  ),
});

export const astralRules = defineRules({
  astralDanger: text("Whoever perceives the astral is open to attack from it, and can be used as a channel."),
  astralUnwritten: ruling(
    "The text's astral chapter was never written. Only the state and its hours are tracked, as an addition, and a knockout ends the state.",
  ),
  astralHours: ruling(
    "For want of a limit in the text, Shadowrun's applies. A mage can project for 6 hours less Essence Loss, and dies after that. Each minute back in the body returns an hour.",
  ),
  astralReach: ruling(
    "A projecting caster's spells reach only spirits and those who project or perceive, since the text makes that the price of perceiving.",
  ),
  astralSpells: ruling(
    "Only mana spells can be cast while projecting. The text is silent, and this follows Shadowrun.",
  ),
});
