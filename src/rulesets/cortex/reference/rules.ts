import { base, defineRules, defineSwitches, ruling, text } from "../../../engine/basics/index.js";

export const diceRules = defineRules({
  sorceryPool: text(
    "A spell rolls an Approach, Sorcery and the Magic aspect, with whichever assets, Signature Assets and specializations apply.",
  ),
  poolTraits: ruling(
    "A pool may hold any number of assets, but one Signature Asset and one specialization, as Part VII of the series implies.",
  ),
  magicAspect: ruling(
    "The Magic aspect is one die from d4 to d12, and nobody casts without it. Drain is compared with its rating even when it is rolled as a d4. The text never defines it.",
  ),
  total: base(
    "Any two dice that are not 1s make the total. One of the others is the effect die, which counts by size and not by face. It is a d4 if no die is left over.",
  ),
  hitch: base(
    "A 1 is a hitch, and has no use. The GM may pay the player a plot point for a d6 complication, a step larger for each further hitch. That point cannot be spent on the same roll.",
  ),
  botch: base("A roll of nothing but 1s is a botch. It totals 0, and its complication costs the GM nothing."),
  heroicSuccess: base("Each full 5 by which a total wins steps the effect die up once."),
  pastD12: base("An effect stepped past d12 wins outright, or yields a second effect die."),
  plotPoints: base(
    "A plot point adds another die to the total, or keeps another effect die, which is a d4 if no die is left over.",
  ),
});

export const slotRules = defineRules({
  effectSlots: text(
    "A task may have further slots for effect dice. An empty one does nothing and gets no free d4. If the only spare die goes to such a slot, the primary effect die is a free d4.",
  ),
  weakerSpell: ruling(
    "Any spare die may be the primary, so a caster can hold back. The free d4 comes only once every spare die has a slot, as the text grants it to nobody else.",
  ),
  boughtD4: ruling(
    "The Drain and Services slots cost nothing to use, since the text builds them into the roll. Each holds one die. With no die left over, a plot point buys a d4 for either.",
  ),
  moreTargets: ruling(
    "The text has no area spells, so each further target takes an effect die of its own and a plot point, named before the roll. Drain comes from the largest of these dice.",
  ),
  policy: ruling(
    "When nobody assigns the dice, as in working out odds, a named policy does. It ranks the winning assignments before heroic steps. With none, it spends nothing and takes the least Drain, then the highest total, then the largest primary. With several targets, the steps of all their effect dice count together in the primary's place.",
  ),
  policySpending: ruling(
    "A policy spends no more plot points than it is allowed, and by default none. It spends one only to win or to rank higher, so allowing one never gives a result that it ranks lower. In a test it never spends one for the total alone.",
  ),
  policyWithHolder: ruling(
    "When a focus, a metamagic or a spirit is named to hold the spell, every policy ranks the winning assignments that fit it first, as a larger spell would lapse.",
  ),
  policyBeforeDefense: ruling(
    "Against a defender the dice are assigned before there is a number to beat. A policy then counts as winning those that reach the highest total to be had without plot points, since those hit most often. A plot point adds to that total only where the spell ranks no lower for it.",
  ),
});

export const oppositionRules = defineRules({
  difficulty: ruling(
    "The text names no opposition, so a spell is a test against 2d8, or 2d6 to create an asset, unless the GM sets another difficulty. A character resists with one roll in reaction.",
  ),
  test: base(
    "A test opens with the GM's roll, whose two highest dice are added, 1s aside. The caster must beat that total.",
  ),
  opportunity: base(
    "A 1 on the GM's dice is an opportunity. A player's plot point then shrinks a complication or grows an asset, by a step for each 1.",
  ),
  reaction: base("Against a character the caster rolls first and keeps a tie. The defender must go higher."),
  fixedDefense: ruling(
    "A spell that a character resists is treated as an attack is, so that no defense or counterspell is dropped. A difficulty stands in for the defender's own traits, and a fixed one is rolled as the dice of the same name: 11 as 2d8.",
  ),
  defenderDice: ruling(
    "A defender takes the highest total and then the largest effect die left, as the total is what stops a spell. A botched spell fails even against a botched defense.",
  ),
  stepDown: ruling(
    "A defender's effect die that equals or exceeds the caster's, heroic steps included, steps the effect down once, and a d4 to nothing. This borrows the base game's rule for contests.",
  ),
});

export const drainRules = defineRules({
  drainTrack: text(
    "Sorcery causes Drain. It is stress while the primary effect die is no larger than the Magic aspect, and trauma once it is larger.",
  ),
  drainDie: text("A second effect die lowers Drain by its own steps: one for a d4, two for a d6, and so on."),
  drainSize: ruling(
    "Drain starts as the primary effect die, the only die that the text ties to it. The die counts as assigned, so a heroic success is not punished. Lowering Drain never turns trauma into stress.",
  ),
  drainOnFailure: ruling("A failed spell drains too, as the text makes no exception. A botch drains a d4, unreduced."),
  addingStress: base(
    "New stress replaces a smaller die, and otherwise steps the old one up. Past d12 the character is stressed out and takes d6 trauma.",
  ),
  d4Stress: base("A d4 of stress joins its owner's next pool, earns a plot point, and is then gone."),
  drainTrauma: ruling(
    "Drain goes onto trauma at its own size and stacks as stress does, since it skips being stressed out. Trauma past d12 ends the character.",
  ),
});

export const spellRules = defineRules({
  purposes: text(
    "There is no spell list. A spell attacks, overcomes an obstacle, or creates, enhances or diminishes an asset or a complication.",
  ),
  attack: ruling(
    "An attack deals its effect die as stress, on the single track that Part I of the series calls Shock.",
  ),
  enhance: ruling(
    "An effect die larger than a trait replaces it, and any other steps it up once, as stress stacks. An asset stops at d12, and a complication past d12 takes its bearer out.",
  ),
  diminish: ruling("An effect die larger than a trait removes it, and any other steps it down once, as in recovery."),
  extraEffects: text("Whatever else a spell does to its victim is a complication that comes of the defender's roll."),
  extraEffectSize: ruling(
    "A defender's hitches buy that complication as a player's do: a d6, a step larger for each further hitch, for one plot point.",
  ),
  spellComplications: text(
    "Good complications for a spell are a side effect, or an Aura on the place, by which Astral Perception can read or track the caster. An Aura fades a step each hour, and sorcery can wear it down.",
  ),
});

export const sustainRules = defineRules({
  duration: text(
    "A spell ends with the turn of its casting unless Concentration, a Sustaining Focus, metamagic or a spirit sustains it. Its complications stay.",
  ),
  lastingHarm: ruling(
    "Stress stays as complications do, and so does a change to a complication, or no spell could hurt anyone. Assets and other effects lapse.",
  ),
  dispelling: ruling(
    "When an asset is diminished to nothing, each spell that made or raised it has ended for good, with its Concentration. Whatever the asset has of its own comes back when the diminishing spell ends. A spell that changes an asset ends with that asset.",
  ),
  sustainingAttacks: ruling("An attack cannot be sustained unless the GM allows it. The text leans that way."),
  concentration: text(
    "A caster who concentrates bears a Concentration complication as large as the primary effect die.",
  ),
  concentrationTerms: ruling(
    "Each spell has its own Concentration, at the die as assigned, and it joins every pool that opposes the caster. It ends only with the spell, even at d4, and the spell ends if the caster rests or is taken out.",
  ),
  holders: ruling(
    "A focus, a metamagic or a spirit holds one spell whose effect die, as assigned, is no larger than its rating. The text says so of spirits, and the others follow suit. A spirit spends a service on it.",
  ),
});

export const conjuringRules = defineRules({
  conjuring: ruling(
    "Part IV, the text, leaves conjuring to Part V of the series, so that part is followed. One roll of an Approach, Conjuration and the Magic aspect summons and binds a spirit, with Drain as for a spell. The primary effect die is its Force, and it rolls three dice of that size.",
  ),
  services: ruling(
    "Taken from Part V, as Part IV does not count services: the Services die gives one task for each of its steps, from one for a d4 to five for a d12.",
  ),
  noServices: ruling(
    "Without a Services die the spirit still comes, but owes nothing, as an empty slot has no effect. Every policy therefore secures one service before all else, and ranks further ones after Force and Drain.",
  ),
  heroicForce: ruling("Heroic steps raise the Force, as it is the primary effect, up to d12. They add no services."),
});

export const counterspellRules = defineRules({
  counterspell: text(
    "A magician who gives up a turn lets nearby companions add the magician's Sorcery die when they defend against magic.",
  ),
  counterspellTerms: ruling(
    "It covers the magician and chosen allies until the magician's next turn, with no roll and no Drain, as the turn is the only cost named. It takes all of that turn, so the magician rolls neither before nor after it, except to defend. Of several such dice only the largest counts.",
  ),
});

export const switches = defineSwitches({
  heroicDrain: {
    says: "Drain follows the primary effect die after its heroic steps, up to d12. Policies still rank the dice as assigned.",
    otherwise: "Drain follows the die as assigned.",
  },
  toughExtras: {
    says: "Extras last until their stress passes d12, as heroes do.",
    otherwise: "An extra is out once their stress is larger than their largest die.",
  },
  freeExtraEffects: {
    says: "A defender's hitches give the spell its extra effect at no cost.",
    otherwise: "The extra effect costs the caster a plot point.",
  },
});
