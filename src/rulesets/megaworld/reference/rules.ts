import { base, defineRules, defineSwitches, ruling, text } from "../../../engine/basics/index.js";

export const diceRules = defineRules({
  dice: base("A magic skill rolls as many six-sided dice as the caster has Power."),
  threshold: base("A die succeeds if it shows more than the task number less the skill."),
  sixes: base("A 6 always succeeds and is rolled again, as often as it comes up."),
  outcomes: base("No successes is a failure, 1 is a partial success, 2 a complete one, and 3 or more a critical."),
  wounds: base("The penalty for wounds is added to every task number."),
  unskilled: ruling("A caster needs a point in the spell's sphere, as the text allows for its lack only in helpers."),
  noDrain: ruling("Casting costs time and nothing else, even when it fails, since the game names no other price."),
  resistance: ruling(
    "Where targets resist, one rolls Power against the spell's own task number, less any skill in its sphere, and each success cancels one of the caster's. Speed, the caster's penalties and steep difficulty leave that roll alone, as they belong to the casting.",
  ),
});

export const taskRules = defineRules({
  taskNumber: text("The task number is made of distance, area, duration and the reality quotient."),
  quotient: text("The reality quotient is 1 to nudge reality, 2 to alter it and 3 to destroy it."),
  otherSpells: ruling("The GM gives any unlisted spell its quotient, since the listed ones are only samples."),
  brackets: ruling(
    "Distance, area and duration are added, then multiplied by the quotient. Read without brackets, the formula would let an instant spell ignore its quotient.",
  ),
  leastTaskNumber: ruling(
    "A spell's own task number is at least its quotient, which the table itself heads as a task number. There is no maximum.",
  ),
  area: ruling(
    "Range and area share a column, so each is looked up apart. An area is a radius, and one target adds 0.",
  ),
  roundingUp: ruling(
    "A value between rows pays for the higher row, which covers it. Beyond 100 km the rows have no numbers and are chosen by name.",
  ),
  turns: ruling(
    "A turn, or a round of them, is one second. A turn holds one action, since the table puts 30 turns below a minute. A month is 30 days and a year 365.",
  ),
});

export const timeRules = defineRules({
  castingTime: text(
    "A spell takes 4 actions. Twice the difficulty halves that time, and half the difficulty doubles it.",
  ),
  speedLimits: ruling(
    "Haste and care can each be taken twice, from 1 action to 16. Any slower would make every spell easy.",
  ),
  speedOrder: ruling(
    "Speed scales the spell's own task number, rounded up so that it never reaches 0. Penalties are added afterward, and skill comes off last.",
  ),
  reaction: text("A reaction skill takes one action."),
  reactionSpells: ruling(
    "The text lists no reaction skills, so the GM may allow a spell as one, at its usual task number.",
  ),
  upkeep: text("Keeping a spell up makes other rolls harder by 1."),
  upkeepPerSpell: ruling(
    "Each spell kept up adds 1 to every later task number. The text's +1 to difficulty and −1 to actions are that one penalty, since skill comes off the task number.",
  ),
  paidDuration: ruling(
    "A spell runs for the duration paid for with no penalty, or paying would buy nothing. Keeping it up holds it longer.",
  ),
  readied: text("A spell is made ready by casting it and keeping it up until it is used."),
  release: ruling("A readied spell is rolled as it is cast. Releasing it takes one action and ends its penalty."),
});

export const ritualRules = defineRules({
  ritual: text("A ritual takes 15 minutes."),
  fullShare: text("A helper with a point in the spell's sphere adds full Power."),
  halfShare: text("A helper with neither that point nor Prime 3 adds half Power, rounded down."),
  primeShare: ruling("Prime 3 alone earns a full share, since the text halves only those who lack both."),
  ritualDice: ruling(
    "Shares are added as dice, which is what Power gives. Only the leader's skill, penalties and Power count otherwise, and neither haste nor care applies.",
  ),
  helpers: ruling("One level in any sphere makes a magic user, who may help. The game sets no limit on how many."),
});

export const effectRules = defineRules({
  spheres: base(
    "Matter covers substance and life, Flow space and time, Mind perception and thought, Energy all its forms, and Prime mana and spirits. Making something from nothing needs Prime.",
  ),
  potency: text("Extra successes make a spell stronger."),
  extras: ruling(
    "Every success after the first is extra. Extras that are not spent are the spell's potency, a name that keeps it apart from the Power attribute.",
  ),
  judgedPotency: ruling(
    "Where a spell deals in no number, as with Gate, Slow Time and Telepathy, the GM judges what its potency does. The text gives no scale.",
  ),
  declared: ruling(
    "Range, area and duration are declared first and paid for in the task number, so extras need not buy them again.",
  ),
  damage: ruling(
    "A damaging spell deals the caster's Power plus its potency, as the game gives spells no damage scale.",
  ),
  targets: ruling("Where a spell's successes decide its targets, each extra buys one more. The text gives no rate."),
  everyoneInArea: base("An area spell affects everyone inside it."),
  characterPoints: ruling(
    "Each success is one character point, and 2 of them buy a point of an attribute. At the game's usual 10 the spell would do next to nothing. An enhancement lasts for the duration paid for.",
  ),
  banishment: ruling(
    "Dispel Spirit drives off a spirit whose Power is at most 1 more than the spell's potency. The text ties its strength to successes and gives no scale.",
  ),
  enchanting: text(
    "An item is prepared with Enchant Object, has its spells cast into it, and is finished with Charge Object.",
  ),
  charges: ruling("Each success of Charge Object stores one charge, and a use takes one. The text gives no numbers."),
});

export const switches = defineSwitches({
  steepDifficulty: {
    says: "One success is discarded for every 5, or part of 5, by which the task number less skill is above 5.",
    otherwise: "Once only sixes succeed, a higher task number changes nothing.",
  },
  literalFormula: {
    says: "The quotient multiplies the duration alone.",
    otherwise: "It multiplies the sum of distance, area and duration.",
  },
  extrasBuySteps: {
    says: "An extra success can raise range, area or duration by one row, where the spell's successes decide it.",
    otherwise: "Extras go to potency or targets only.",
  },
  resistedSpells: {
    says: "A target may roll Power, and each success cancels one of the caster's.",
    otherwise: "Nobody resists a spell.",
  },
  costlyAttributes: {
    says: "A point of an attribute costs 10 character points from a spell.",
    otherwise: "It costs 2.",
  },
});
