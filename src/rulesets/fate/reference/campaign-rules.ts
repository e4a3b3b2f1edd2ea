import { base, defineRules, ruling, text } from "../../../engine/basics/index.js";

export const sheetRules = defineRules({
  unlistedSkills: base("A skill that a sheet does not list is Mediocre (+0)."),
  quickTargets: ruling(
    "A quick target defends with one number unless it lists the skill, and has no consequences unless given some, so that a guard takes seconds to write down. Any other skill that it rolls must be listed.",
  ),
  stunts: ruling(
    "A stunt adds its bonus to one skill, for one action or for all, and may add stress to a hit. One with a condition counts only when it is named. The text leaves powers, totems, societies and mentor spirits to the table.",
  ),
  usualWeapon: ruling(
    "A physical attack that names no weapon uses the one that fits with the highest skill plus rating, so that the usual attack takes no typing. Unless told to, an adept does not shoot, and nobody astral uses a weapon.",
  ),
  defenseSkills: ruling(
    "Unless another skill is named, Athletics defends the body and Will the mind. The text names Athletics as the usual dodge.",
  ),
});

export const aspectRules = defineRules({
  sides: ruling(
    "Free invokes and boosts are held by a side, the players' or the GM's, since they can be handed on. A spirit is on its controller's side.",
  ),
  knownAspects: ruling(
    "At a shared table, anyone with a player is on the players' side. An aspect on a character whose sheet they cannot see is unknown to them until they gain an invoke on it or the GM shows it. Until then they cannot invoke it, and an advantage of its name is a new one.",
  ),
  situationAspects: base("Situation aspects and boosts last until the scene ends."),
  invokingForOthers: base("An invoke can instead add 2 to an ally's roll, or 2 to the opposition that someone faces."),
  newSession: base("Each session, fate points rise to refresh. Any more than that are kept."),
  newScenario: base("A new scenario sets fate points back to refresh, so any surplus is lost."),
});

export const harmRules = defineRules({
  stressBoxes: base(
    "Physique sets the physical boxes and Will the mental ones. At Superb (+5) that track also gets a mild consequence of its own. The other consequences serve both tracks.",
  ),
  consequenceInvoke: base("A consequence is an aspect, and whoever caused it gets one free invoke."),
  extremeConsequence: base(
    "An extreme consequence absorbs 8 and takes the place of an aspect, though never the high concept. A character can take one between major milestones.",
  ),
  beingTakenOut: base("The winner says what becomes of a character who is taken out."),
  comingRound: ruling(
    "One who is taken out stays so until the GM says otherwise, or until after an hour's rest. The game leaves it to the story.",
  ),
  conceding: base(
    "Before a roll, a character can concede and leave the conflict. It pays 1 fate point, and 1 more for each consequence taken in that conflict.",
  ),
  stressClears: base("Stress clears when the conflict is over."),
  conflictIsScene: ruling("A conflict lasts until its scene ends, so that drain taken outside one clears then too."),
  recovery: base(
    "Treating a consequence is a roll to overcome what it absorbs, and 2 more on oneself. It then clears after a full scene if mild, a full session if moderate, or a full scenario if severe.",
  ),
  recoveryDetails: ruling(
    "Lore treats the body and Empathy the mind, unless another skill is named. Sorcery can, as a spell. The scene, session or scenario under way is not a full one, and an hour that passes is a scene.",
  ),
});

export const playRules = defineRules({
  turnOrder: base(
    "A physical conflict goes by Notice, then Athletics, then Physique. A mental one goes by Empathy, then Rapport, then Will.",
  ),
  newcomers: ruling(
    "A full tie goes to the party, and then to whoever is listed first. A newcomer takes their place by the same ratings.",
  ),
  reinforcing: text(
    "A serious cost can strengthen the opposition: an NPC clears a stress box, gains 1 in a skill for the scene, or gets an aspect with a free invoke.",
  ),
  costConsequence: text("A consequence given as a cost is mild if that slot is free, and moderate if not."),
  costBox: ruling("A stress box given as a cost is the lowest free one on the drain's track, as the text names none."),
  areaSpells: ruling(
    "A spell at several targets is one roll, against the GM's difficulty or else the best defender's roll, and each takes the whole effect. That leaves one shortfall to count as drain.",
  ),
  ritualRoll: ruling(
    "A ritual is rolled and paid for as it begins, so that a poor roll cannot be walked away from. The spirit comes when the hours are up, unless the summoner is taken out in between. One ritual fills a summoner's time.",
  ),
  standingOrders: ruling(
    "An order stands for the scene, so that one service covers one fight. A spirit that owes no more leaves when that scene ends.",
  ),
  spiritAttacks: ruling(
    "A spirit attacks with its best skill, and counts as unarmed, since its powers are no normal weapon. Those on the astral plane can strike each other without being Materialized.",
  ),
  leftBehind: ruling(
    "While the scene is outside its domain, a nature spirit waits there with its services, since it cannot follow. One that is called where nobody has named the domain stays behind once a scene has one.",
  ),
  emptyBody: ruling(
    "An attack from the physical world finds a projecting magician's body, which opposes it at Mediocre (+0) without a roll. Being taken out ends the projection. The text is silent on the body.",
  ),
  astralDeeds: ruling(
    "From the astral plane anyone can watch and think, and one who is Materialized can talk. A spell or a bodily skill reaches only what is astral, and an aspect that it puts on the place can be invoked only there. The text says what cannot be affected, but names no skills.",
  ),
  enchanting: text("Enchanting, and other uses of Materialized, are left for the table to invent."),
});
