import { base, defineRules, ruling, text, unconfirmed } from "../../../engine/basics/index.js";

export const diceRules = defineRules({
  skillDice: base(
    "The lower of characteristic and skill ranks gives proficiency dice, and the difference gives ability dice.",
  ),
  poolOrder: base("Dice are added first, then upgraded, then downgraded, then removed. Removal stops at none."),
  upgrades: base(
    "An upgrade turns an ability die into proficiency, or a difficulty die into challenge, and adds the lesser die if there is none to turn. A downgrade turns one back and never takes a die away.",
  ),
  boostAndSetback: unconfirmed("Boost and setback dice are all rolled: they neither cancel beforehand nor upgrade."),
  lostAbility: ruling(
    "Removing an ability die from a pool with none takes a proficiency die, so that experts are not immune to a Curse.",
  ),
  symbols: base(
    "Failures cancel successes and threat cancels advantage. One net success passes. A triumph includes a success and a despair a failure, which cancel as usual while the triumph or despair remains.",
  ),
  storyPoints: base(
    "A player's story point upgrades the positive dice once, and the GM's upgrades the difficulty once.",
  ),
  impossible: base(
    "A task beyond Formidable costs a story point, if the GM agrees to it at all, and uses Formidable's dice.",
  ),
});

export const castingRules = defineRules({
  spellSkills: text("Each spell lists the skills that can cast it, and some effects belong to one skill."),
  noDivine: ruling(
    "The Divine skill is closed unless a switch opens it, since the spells list it but no caster in the setting has it.",
  ),
  totemAffinity: text("A shaman can cast Predict only with the Totem Affinity talent."),
  training: base(
    "Magic needs at least one rank in its skill. Arcana uses Intellect, Primal uses Cunning, and Qi and Divine use Willpower.",
  ),
  spellDifficulty: text("A spell's difficulty is its base plus the cost of each effect, all chosen before the roll."),
  importedCosts: base(
    "Where the text prints no cost or no table, the Expanded Player's Guide supplies it: Mask's Realism and Additional Illusion, and all of Predict's effects.",
  ),
  difficultyCap: base("A spell cannot be attempted if its difficulty, after discounts, is above 5."),
  upgradesOutsideCap: unconfirmed("Upgrades come after the cap of 5 and do not count toward it."),
  easyFloor: ruling(
    "No effect takes a spell below Easy. The base game says so of Illusion, and Touch is treated alike.",
  ),
  repeats: base("An effect is bought once unless it says that it repeats."),
  exclusions: text("Dominate, Despair and Paralyzed cannot be combined with Additional Target."),
  dependencies: ruling(
    "Skinwalker and Augment's Illusion need Shapechange, which they modify. Touch cannot be combined with Range.",
  ),
  furthestBand: ruling("Nothing reaches or spreads past extreme range, the last band."),
  rangeBands: base("Each Range moves a spell one band along engaged, short, medium, long and extreme."),
  characterEffects: ruling(
    "Blur, Mirror Image and Invisibility work on a character, so they make a Mask a disguise, which starts at engaged range.",
  ),
  knowledge: ruling(
    "Knowledge means ranks in Knowledge (Magic), the setting's closest skill. With no ranks an effect can still be taken, rated 0.",
  ),
  strainCost: base(
    "Pass or fail, a spell costs 2 strain, paid after the roll's spends. A rival pays in wounds, and a minion cannot cast.",
  ),
  concentration: base(
    "A concentration spell lasts until the caster's next turn ends. Spending a maneuver of that turn to Concentrate keeps it for one more.",
  ),
  castingPenalties: base(
    "Casting takes a setback with no hand free (one holding an implement is free enough), two when unable to speak, and one in armor of soak 2 or more or in hampering clothes. Distraction upgrades the difficulty.",
  ),
  customSpells: ruling("A table may write spells and effects of its own on a sheet, and they are cast like any other."),
  counterspell: base("An enemy's Counterspell maneuver within medium range upgrades a spell's difficulty once."),
  backgroundCount: text(
    "Background count runs from −2, at a massacre or a mana void, to +2 on a ley line. It does not touch Resonance.",
  ),
  backgroundDice: ruling(
    "Each point of background count is a setback if negative and a boost if positive, going by the text's examples. It applies to Arcana, Primal and Qi checks, and not to assensing.",
  ),
});

export const implementRules = defineRules({
  implement: base("One implement, which this setting calls a focus, can aid a cast."),
  recalledImplement: base("The orb and the druidic circlet work as the table shows."),
  discountFloor: base("However many effects are free, a spell's base difficulty is still rolled."),
  implementDamage: base(
    "An implement with minor damage adds a setback, one with moderate damage adds 1 difficulty, and one with major damage cannot be used.",
  ),
});

export const combatRules = defineRules({
  defense: base(
    "Defense adds that many setbacks to a combat check, up to 4. Against a spell it is ranged defense that counts, except in close combat.",
  ),
  adversary: base("Each rank of Adversary upgrades the difficulty of combat checks, so of Attack and no other spell."),
  silhouette: base("A target 2 or more silhouettes larger is 1 easier to hit, and one 2 or more smaller is 1 harder."),
  concealment: base("Each level of concealment adds a setback. It is not defense, and has no cap."),
  firingIntoMelee: base(
    "A ranged attack on someone engaged with an ally has its difficulty upgraded once. If it succeeds with a despair, that despair is spent, and the hit falls instead on someone engaged with the target, whom the GM picks.",
  ),
  autoFireCost: ruling(
    "Auto-fire is declared before the roll, and its 1 difficulty counts toward the cap, being part of the spell.",
  ),
  soak: base(
    "Soak is taken from each hit, down to 0. Pierce ignores that much of it. Stun Damage sends what is left to strain.",
  ),
  qualities: base("An active quality needs a hit and 2 advantage or a triumph, unless its row says otherwise."),
  criticalInjury: base(
    "A hit with damage past soak can buy a Critical Injury for its critical rating in advantage, or a triumph. Roll d100, adding 10 for each unhealed injury, rank of Vicious and further purchase on that hit.",
  ),
});

export const spendingRules = defineRules({
  spending: base(
    "Advantage and triumph can be spent even on a failure. A triumph buys any one combat option, quality or critical.",
  ),
  combatSpends: base("The general options for advantage and triumph are those in the table."),
  triumphForEffects: ruling("A triumph also buys one use of an effect's advantage option, as it would a quality."),
  sensibleSpending: ruling(
    'The answer "sensible" spends a triumph on a Critical Injury, then buys what the spell or weapon offers against a target who is still up, aura facts, the strain that the roller has taken, and in a fight boosts. It goes only by what the roller\'s player knows. Without it nothing is spent.',
  ),
  freeSpend: base(
    "Symbols can buy anything else that the table agrees on, and threat and despair apply even to a success.",
  ),
  mishaps: base("The GM spends a magic check's threat and despair on mishaps."),
  combatMishaps: base("The GM spends a combat check's threat and despair on the options in its table."),
  weaponDamage: base(
    "A weapon with minor damage adds a setback, one with moderate damage adds 1 difficulty, and one with major damage cannot be used.",
  ),
  graveMishaps: base("The mishaps for 3 threat or for despair alone are those in the table."),
});

export const adeptRules = defineRules({
  adeptAugment: text(
    "An adept casts only Augment, on themself, from Easy. It needs no concentration, and lasts until the encounter ends or the adept augments something else.",
  ),
  adeptEffects: ruling(
    "An adept gets Augment's die, being the same action, and may mix powers with those of its effects that need no other skill and reach nobody else. No power repeats. Only a successful cast replaces the last.",
  ),
  powersNeedQi: ruling(
    "Adept powers go on a Qi cast alone, since a mystic adept's other Augment is the ordinary spell.",
  ),
  mysticLimit: text("A mystic adept's Qi Augment can add no more difficulty than their ranks in Discipline."),
  mysticCosts: ruling(
    "That limit counts printed costs, before any implement, since it measures the adept and not the gear.",
  ),
  customPowers: text("The listed powers are examples, and a table may add its own."),
});

export const astralRules = defineRules({
  astralAccess: text("Mages and shamans can assense. An adept needs the Astral Perception talent."),
  assensing: text(
    "Assensing is an Average Perception check, 1 harder for each hour since the aura was made. Its symbols buy what the table lists.",
  ),
  auraBudget: ruling(
    "Net successes are a budget, since the text says to spend them. Each row is a separate purchase, a triumph buys one row, and advantage and threat count on a failure too.",
  ),
  auraDice: ruling(
    "The text prints boost and setback alike, so a die bought with advantage is a boost and one bought with threat a setback. Downgrades fall on the positive dice.",
  ),
  senseBody: text(
    "A projecting caster can sense their moved body with an Arcana or Primal check, made harder by distance.",
  ),
  senseBodyRoll: ruling(
    "Sensing a body uses Intellect, as Genesys has no Logic, and costs no strain, as it is not a spell. A distance on a boundary takes the easier band.",
  ),
});

export const rules = {
  ...diceRules,
  ...castingRules,
  ...implementRules,
  ...combatRules,
  ...spendingRules,
  ...adeptRules,
  ...astralRules,
};
