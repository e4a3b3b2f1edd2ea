import { base, defineRules, ruling, text, unconfirmed } from "../../../engine/basics/index.js";

export const sheetRules = defineRules({
  traditions: ruling(
    "A mage has Arcana, a shaman Primal, an adept Qi, and a mystic adept Qi with one of the other two. The text pairs them only in passing.",
  ),
  chosenActions: text(
    "At creation a mystic adept picks as many spells as their Discipline, from their own skill's list.",
  ),
  fixedActions: ruling(
    "That number is ranks in Discipline, and later ranks add no spells, since the choice is made at creation. Utility takes a place, and the Qi Augment does not.",
  ),
  boundFoci: base(
    "A caster binds as many foci as their ranks in the magic skill. A mystic adept counts Arcana or Primal, and may bind one more if it is a Qi focus.",
  ),
  skillList: base("Skills other than those that magic calls on use the characteristics in the table."),
  derivedNumbers: base(
    "Soak is Brawn plus armor. A human's wound threshold is 10 plus Brawn, and their strain threshold 10 plus Willpower. A number on the sheet takes the place of any of these.",
  ),
  sides: ruling(
    "Allies are those of one side. The party uses the players' story points, and everyone else the GM's. The rules speak of allies without saying who they are.",
  ),
});

export const experienceRules = defineRules({
  experience: base(
    "Experience pays for every advance. An average human starts with all characteristics at 2, and 110 XP.",
  ),
  sessionAward: unconfirmed("A game session earns about 20 XP."),
  buyingSkills: base(
    "A skill rank costs 5 times the new rank, and 5 more outside the career. Skills stop at rank 2 at creation, and at 5 after it.",
  ),
  unlistedCareer: ruling(
    "On a sheet that lists no career skills they are its magic skill and those that it has ranks in, as careers are not part of the text.",
  ),
  buyingTalents: base(
    "A talent costs 5 times its tier, and afterward that tier must hold fewer talents than the one below, unless it is tier 1. Each further rank of a ranked talent counts a tier higher, up to 5.",
  ),
  buyingCharacteristics: base("A characteristic costs 10 times the new rating, up to 5, and only at creation."),
  dedication: base(
    "Dedication is a talent of tier 5 that raises a characteristic by 1, up to 5 and once each. Thresholds stay as they were.",
  ),
  creation: ruling(
    "A sheet is at creation only while it is marked so, which the first award ends. An edit of the sheet is free, since it is the table's own call.",
  ),
});

export const checkRules = defineRules({
  opposed: base(
    "The opponent in an opposed check does not roll. Their proficiency dice become challenge dice, and their ability dice difficulty dice.",
  ),
  opposedPowers: ruling(
    "Indomitable Will, Light Touch and Traceless Walk work whichever side rolls an opposed check, since that is only a matter of who acts. Turned around, a setback is a boost and an upgrade falls on the other dice. Coercion counts as intimidation.",
  ),
  storyPool: base(
    "A session opens with a story point for each player and one for the GM, and each one spent goes to the other side.",
  ),
  swappedPoints: unconfirmed("On a check by one of the GM's characters, the two sides' story points swap effects."),
  conditions: base(
    "A staggered character takes no actions and an immobilized one no maneuvers. A disoriented one adds a setback to every check.",
  ),
  stacking: base("Of the sources that give a defense value only the best counts. Those that increase it add up."),
  hiding: base(
    "Concealment hinders ranged attacks, Perception and Vigilance, and gives as many boosts to the hider's Stealth.",
  ),
  unseenInMelee: ruling("Invisibility hinders close attacks too, since even someone engaged cannot see its bearer."),
  weapons: base(
    "Brawl and Melee are Average and add Brawn to damage. A shot is Easy at short range and 1 harder per further band. Bare hands have critical rating 5 and Knockdown.",
  ),
  weaponRange: base("A weapon shoots no further than its range, if the sheet gives it one."),
  engagedShots: base(
    "A shot at an engaged target starts from Easy. Shooting while engaged with an enemy is 1 harder with Ranged Light, 2 harder with Ranged Heavy and impossible with Gunnery, and gives that enemy a boost on their next close attack on the shooter.",
  ),
  counterstrike: ruling(
    "A Counterstrike follows the attack that it answers, and takes no turn or action. It cannot be answered by another, so that the exchange ends.",
  ),
  lateTargets: ruling(
    "A spell with room for more targets asks for them after the roll. One that is delayed or turned on someone else meets that target's soak as it lands, and passes by anyone whom it could not have been cast on.",
  ),
  conjuredCreatures: ruling(
    "Conjure takes a creature's numbers from the stat block of its name, as the text gives none. Without Medium Summon or Grand Summon a rival comes as a minion, with half its wound threshold and no ranks. Any other creature has 2 in every characteristic and a wound threshold of 10, halved likewise.",
  ),
  conjuredWeapons: ruling("A conjured weapon appears in the caster's hand, and is the first that they attack with."),
  turnedDice: ruling(
    "Misfortune and Doom need the face of each die, so typed dice are given die by die. Odds take it that the die is turned for the fewest successes, and that each reaction is used as play suggests.",
  ),
  fogExposure: ruling(
    "Who is in a fog is the GM's call, as there is no map. Its Ensnare takes hold once per victim, like its poison, because an area has no attack to spend advantage on.",
  ),
  fadingTerror: ruling(
    "Terror keeps a victim away until the illusion ends or they see through it, since it is the illusion that they cannot approach.",
  ),
  seeingThrough: base(
    "An illusory summons, fog or shape is seen through against the caster's net successes, 5 at most.",
  ),
});

export const turnRules = defineRules({
  initiative: base(
    "Everyone makes a Simple check of Cool if they were ready for the fight, and otherwise of Vigilance. Successes rank it, then advantage, then the party first, and a triumph buys a maneuver before the fight. Each result is a slot that anyone of that side can fill.",
  ),
  newcomers: ruling(
    "A newcomer rolls and adds a slot, and starts in the next round if it has passed. A characteristic that the sheet lacks counts as 2.",
  ),
  maneuvers: base(
    "A turn has an action and a free maneuver. One more maneuver, and never a third, can be had for 2 strain, for 2 advantage or in place of the action.",
  ),
  maneuverOutOfTurn: base("A maneuver that is taken out of turn is outside the limit of two, and costs nothing."),
  fightEnds: ruling(
    "The end of a fight is the end of an encounter for aim, cover, stance, Medicine and catching one's breath. Spells go on until the scene ends, since their casters may still want them.",
  ),
  aim: base(
    "Aiming gives a boost on the next attack, or two if it is done twice running. Any other maneuver or action loses it, as does damage past soak.",
  ),
  aimAndUpkeep: ruling(
    "Concentrating does not spoil an aim, since it is settled as the turn ends and could have come first.",
  ),
  cover: base("Cover gives ranged defense 1, or more if it is sturdy, until it is left."),
  leavingCover: ruling("Sturdy cover gives 2. Any move leaves cover, as there is no map to say otherwise."),
  guardedStance: base(
    "A guarded stance gives melee defense 1 and a setback on one's own attacks, through the next turn.",
  ),
  prone: base(
    "Dropping prone and standing are maneuvers. Ranged attacks on the prone take a setback and close ones gain a boost. Their own close attacks take a setback.",
  ),
  assist: base("Assisting gives an engaged ally a boost on their next check."),
  upkeep: ruling(
    "Each spell takes its own Concentrate maneuver, which is settled as the turn ends, when the spare maneuvers are known. Concentration stops at once on incapacitation, and when the GM calls the next scene.",
  ),
  longConcentration: ruling(
    "When time passes, a caster may go on concentrating, on as many spells as a turn has maneuvers. Rest ends it.",
  ),
  flying: ruling(
    "Taking off and landing are maneuvers. Someone in the air is clear of difficult terrain, and out of reach of close attacks from the ground, as there is no map to give a height.",
  ),
  steadyConcentration: base("Concentrating takes no roll, and damage does not break it."),
  counterspellManeuver: base("A Counterspell maneuver lasts through the end of its maker's next turn."),
});

export const harmRules = defineRules({
  thresholds: base(
    "Wounds or strain above the threshold incapacitate. Passing the wound threshold gives a player character or nemesis a Critical Injury, and wounds are counted up to double it.",
  ),
  comingRound: base("A character who is back at or under both thresholds is in action again."),
  noStrainTrack: base("Rivals and minions take strain as wounds."),
  minions: base(
    "A minion group pools its members' wound thresholds, and loses a member each time one is exceeded. Its listed skills have a rank for each member past the first, and 5 at most. A Critical Injury fells one member, and Blast or a harmful area hits each.",
  ),
  medicine: base(
    "A patient gets one Medicine check an encounter. It is Easy with wounds up to half their threshold, Average above that and Hard above the threshold, and is 2 harder on oneself and 1 harder without equipment. Success heals a wound per net success and a strain per advantage.",
  ),
  treatingInjuries: base(
    "Medicine can heal a Critical Injury, with its severity as the difficulty and one try a week.",
  ),
  painkillers: base(
    "A painkiller takes a maneuver, for oneself or someone engaged. A day's first heals 5 wounds, and each further one heals 1 fewer.",
  ),
  painkillerDay: ruling("That day is the 24 hours from the first dose, since the campaign's clock has no midnight."),
  catchingBreath: base("After an encounter, a Simple Cool or Discipline check recovers 1 strain per success."),
  nightsRest: base("Sleeping for a night heals 1 wound and all strain."),
  nightLength: ruling("A night is 8 hours of unbroken rest, and a longer rest has one a day, as no length is given."),
  dyingOffstage: ruling(
    "The End Is Nigh also kills when the scene ends or time is skipped, since the next round is then long over.",
  ),
});

export const projectionRules = defineRules({
  projection: text(
    "A projecting caster takes their foci along, moves far with one maneuver, and passes through anything but earth and Barrier spells. Their spells and attacks reach only what is active on the astral plane, though Dispel reaches any magic.",
  ),
  whoProjects: ruling(
    "Mages and shamans project without a roll, and the adept's talent gives perception alone. Far is read as long range, as Genesys has no such band.",
  ),
  astralBody: ruling(
    "Astral Brawn and Agility are a mage's Intellect, or a shaman's Presence and Cunning, since the text uses Shadowrun's names. Astral soak is astral Brawn, and thresholds do not change.",
  ),
  astralCombat: text("Astral Brawl deals astral Brawn, or a weapon focus's damage. Melee needs a weapon focus."),
  astralHarm: ruling(
    "The text does not say what harm does to a projecting caster, so form and body share one set of wounds, and being incapacitated ends the projection. Those who perceive or project, summons and the dual-natured are astrally active.",
  ),
  manifesting: text(
    "A projecting caster can appear as a ghost and talk, while still seeing only the astral. No technology perceives them, cybereyes included.",
  ),
  essenceLoss: text(
    "After as many hours as the casting characteristic, a projecting caster loses 1 Essence, and another every hour. At 0 they die. Back in the body, 1 returns each hour.",
  ),
  revivedEssence: ruling("One who is brought back with no Essence has 1, since nobody lives at 0."),
  usualEssence: base("Essence is 6 unless the sheet says otherwise, as in Shadowrun."),
  recognizing: ruling(
    "Assensing an aura whose signature is known counts as recognizing it, as no other check is given.",
  ),
});

export const campaignRules = {
  ...sheetRules,
  ...experienceRules,
  ...checkRules,
  ...turnRules,
  ...harmRules,
  ...projectionRules,
};
