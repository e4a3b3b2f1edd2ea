import { base, defineRules, defineSwitches, ruling, text } from "../../../engine/basics/index.js";

export const rollRules = defineRules({
  roll: base("Roll four Fate dice, each worth −1, 0 or +1, and add a skill with any bonus from stunts and invokes."),
  shifts: base("Shifts are the total less the opposition. Under 0 fails, 0 ties, 1 or 2 succeeds, and 3 is style."),
  opposition: base("Opposition is passive, a fixed rung of the ladder, or active, another character's roll."),
  invokes: base(
    "After the roll, invoking an aspect adds 2 or rerolls all four dice. It costs a fate point, once per aspect on a roll, unless the invoke is free. Free invokes stack.",
  ),
  boost: base("A boost is a passing aspect that is gone after its one free invoke."),
  overcome: base(
    "To overcome, a tie succeeds at a minor cost and style adds a boost. A miss fails, or succeeds at a serious cost.",
  ),
  advantage: base(
    "Creating an advantage gives one free invoke, or two with style. A tie gives only a boost for a new aspect, but the invoke for an existing one. A miss may hand the invoke to an opponent, and always does for an existing aspect.",
  ),
  attack: base(
    "An attack hits for its shifts. A tie gives a boost instead, and style may trade one shift for a boost.",
  ),
  defend: base("A defense stops an attack or an attempt to create an advantage. With style it also gives a boost."),
  fullDefense: base("A character may give up their action for a full defense, which adds 2 to their rolls to defend."),
  fullDefenseLasts: ruling(
    "A full defense lasts until its character's next turn or action, so that it is worth as much late in an exchange as early. It helps whenever they roll against someone, and anyone who sees them can tell.",
  ),
  refresh: base("A character's refresh, the fate points that each session starts with, is 3 by default."),
});

export const magicRules = defineRules({
  awakened: text(
    "An Awakened aspect opens Sorcery, for spells, and Conjuring, for spirits. There is no spell list: the player describes the magic, and its aspects follow from that.",
  ),
  traditions: text(
    "The Awakened are mages, shamans or adepts. An adept's powers are stunts and extras. A mage may have a society or a mentor spirit, but never the Totem stunt.",
  ),
  adepts: ruling("Adepts neither cast, conjure nor project, since all that the text gives them is stunts."),
  alwaysSucceeds: text("A spell cannot fail. It succeeds with style, plainly, at a minor cost or at a serious cost."),
  outcomes: ruling(
    "A tie is the minor cost, with no drain, and a miss is the serious cost as well as drain. The text gives its outcomes no numbers, so they take the places of the usual four.",
  ),
  spellDifficulty: ruling(
    "The GM sets a spell's difficulty, reach and duration as for any action, as the text has none.",
  ),
  leastHit: ruling(
    "A magical attack that ties or misses still hits for 1 shift, with no boost for the tie. That is the least that can be called success.",
  ),
  sureAdvantage: ruling(
    "A magical advantage that ties or misses still gives its aspect one free invoke, since magic cannot fail.",
  ),
  sureDefense: ruling(
    "Sorcery defends only against spells and magical effects, and always stops them, since magic cannot fail. A shortfall is paid in drain and a cost.",
  ),
  magicAgainstMagic: ruling(
    "Two spells at odds cannot both succeed, so a defense by Sorcery always stops an attack or an advantage, though it cannot stop an overcome. Whoever rolls lower owes a serious cost, with the gap as drain. Equal totals bring each side a minor cost.",
  ),
  assensing: text("A mage assenses with Investigate, to overcome or to create an advantage about anything magical."),
  assensingCanFail: ruling(
    "Assensing is open to shamans too. It uses neither magical skill, so it can fail and never drains.",
  ),
  projection: text(
    "Mages and shamans can project onto the astral plane. One who takes the aspect Materialized is seen and heard in the physical world, but cannot affect it.",
  ),
  freeProjection: ruling("Projecting takes no roll and has no time limit, since the text sets neither."),
});

export const drainRules = defineRules({
  drain: text("A Sorcery or Conjuring roll that falls short deals the shortfall to the caster as stress."),
  drainTrack: text(
    "Drain is physical if the difficulty is above the higher of Sorcery and Conjuring, and mental otherwise.",
  ),
  opposedDrain: ruling(
    "Against a roll, the opponent's final total is the difficulty that sets drain and its track, as it is the number to match.",
  ),
  drainAfterInvokes: ruling(
    "Drain is counted after invokes, as shifts are. Bonuses never raise the skill that sets its track, and the higher skill counts whichever was rolled.",
  ),
  absorbing: base(
    "A hit is absorbed by one stress box, worth up to its number, and any consequences: 2 for a mild one, 4 for a moderate and 6 for a severe. With a shift left over, the character is taken out.",
  ),
  drainIsOneHit: ruling(
    "Drain is one hit under Fate Core's boxes, the edition that the text names. The GM gets the free invoke of a consequence that it causes. The magic works even if the caster is taken out.",
  ),
  minorCost: text("A minor cost makes life more complicated. The GM picks one to fit the scene."),
  seriousCost: text(
    "A serious cost takes its toll at once and may be past mending. A miss by 1 or 2, by 3 to 5, or by 6 and more is a guide to its weight.",
  ),
  costAndDrain: ruling(
    "A consequence given as a cost absorbs no drain, since the text charges both. If the mild and moderate slots are full, the GM picks another cost.",
  ),
});

export const spiritRules = defineRules({
  summoning: text("Summoning is a Conjuring roll to overcome the Force that the summoner names."),
  sureConjuring: ruling(
    "Summoning and banishing cannot fail, because they drain as spells do. Any Force from 1 may be tried, with drain as the only check.",
  ),
  mageRitual: text("A mage calls an elemental by a ritual of as many hours as its Force."),
  shamanSummons: text("A shaman calls a nature spirit of up to Force 6 at once. It cannot leave its domain."),
  greatSpirits: text(
    "Above Force 6 every spirit takes a long ritual. Around Force 8 it has a name and aims of its own.",
  ),
  greatRitual: ruling("That ritual takes Force hours for a shaman too, the only length that the text gives."),
  watcher: ruling(
    "Either tradition can call a watcher, which has Force 1, as the text names it only as a weak spirit.",
  ),
  spiritTraits: text(
    "A spirit has its Force in Will, in stress and in points for free-form skills, and half its Force in aspects, at least one. It owes 3 services.",
  ),
  spiritDetails: ruling(
    "Aspects round down, and the first is the spirit's nature. Will costs no skill points and adds no stress, since the text's elemental puts every point in one skill.",
  ),
  spiritConsequences: text("A spirit has a mild consequence from Force 4, a moderate from 6 and a severe from 7."),
  styleAspect: text("Style in summoning gives the spirit one more aspect, with a free invoke."),
  styleService: ruling(
    "Style in summoning also adds one service, as the text allows more but names no number. The two replace the usual boost.",
  ),
  services: ruling("A service is one order, and the spirit leaves after the last. The text does not define one."),
  orders: text("A spirit acts only on orders, until a fate point gives it the aspect Independent."),
  materialized: text("A spirit affects the physical world only while it has the aspect Materialized."),
  startsAstral: ruling(
    "A spirit arrives on the astral plane, since Materialized is an aspect that it must choose. Until then no mundane attack can touch it.",
  ),
  uncontrolled: text(
    "A spirit whose controller dies or falls unconscious becomes Uncontrolled and passes to the GM. Most flee, but some take revenge.",
  ),
  takenOut: ruling(
    "Being taken out is Fate's nearest state to that, and conceding does not count. A summoner taken out by drain gets an Uncontrolled spirit.",
  ),
  banishing: text("Banishing is a Conjuring roll to overcome the spirit's Force."),
  control: text("To take over a spirit, roll Conjuring against the Conjuring of its controller. The winner holds it."),
  controlContest: ruling(
    "Taking over is one opposed roll, and it can fail, because the text names a winner. A tie leaves the spirit where it is. The loser takes the margin as drain, and services carry over.",
  ),
  claiming: ruling(
    "An Uncontrolled spirit opposes a takeover with its own Will, as it has no controller to do so. It takes no drain, since it rolls no magic, and it owes what services it had left.",
  ),
});

export const hitRules = defineRules({
  spiritDefense: text("A spirit defends with Will, equal to its Force, against magic and weapons alike."),
  closeCombat: text("Close combat with a spirit rolls Will, unless a stunt such as Spirit Hunter allows Fight."),
  resistance: text("A spirit takes 2 less from firearms and melee weapons, and ignores a mild consequence from them."),
  ignoredConsequence: ruling(
    "The ignored consequence is 2 more off every such hit, at any Force, and fills no slot. The text says that all spirits shrug off 4 shifts.",
  ),
  bareHands: ruling("An unarmed attack with Will or Spirit Hunter is not resisted, because it is no normal weapon."),
  weakness: text("An elemental takes 2 more from the element that opposes its own."),
  opposedElements: ruling(
    "Fire and water oppose each other, as do air and earth, the usual pairs. The weakness needs a hit, and counts before any reduction.",
  ),
  weaponRating: base(
    "A weapon may be rated from 1 to 4, and adds that many shifts to a hit. A tie then hits for the rating, in place of its boost.",
  ),
  armorBoost: base("If armor takes a rated weapon's hit to 0 or less, the attacker gets a boost instead."),
  unratedAttacks: ruling(
    "Ratings are an optional rule, so armor gives no boost for stopping an attack without one, such as a spell. Nor does a spirit's resistance, which is no armor.",
  ),
  armor: ruling("Armor, or any other reduction, comes off a hit last. The text speaks of reductions but lists none."),
  spiritStress: ruling(
    "A spirit's stress is one pool for every kind of harm, as the text gives one number. It dissipates when a hit is more than the pool and its consequences can absorb.",
  ),
  killingHands: text(
    "Killing Hands adds 1 stress to an attack with Fight. If the stress is reduced below 1, it is 1 and the adept gains a boost.",
  ),
  killingHandsLimits: ruling(
    "Killing Hands needs a hit, or a miss would do harm. It counts only when Fight is rolled, so against a spirit it needs a stunt such as Spirit Hunter.",
  ),
  stagingUp: text(
    "Once a scene, an adept with Killing Hands may pay a fate point to make a mild consequence moderate, or a moderate one severe.",
  ),
  stagingLimits: ruling(
    "The consequence must come from this hit, and the next slot must be free to hold it. It absorbs nothing more, or staging up would help the target.",
  ),
});

export const switches = defineSwitches({
  condensedStress: {
    says: "Stress boxes are Fate Condensed's: each absorbs 1, and a hit may check any number of them.",
    otherwise: "Stress boxes are Fate Core's: each absorbs up to its number, and a hit may check only one.",
  },
  strictResistance: {
    says: "A spirit under Force 4 has no mild consequence to ignore, so normal weapons deal it only 2 less.",
    otherwise: "Normal weapons deal 4 less to every spirit.",
  },
});
