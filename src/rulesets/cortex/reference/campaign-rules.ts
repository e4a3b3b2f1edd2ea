import { base, defineRules, ruling } from "../../../engine/basics/index.js";

export const poolRules = defineRules({
  traitSets: ruling(
    "Part IV, the text, has no sheet, so Part I of the series is followed. It builds a character from Approaches, Skills, Aspects, Assets and Specializations. Magic is one of the Aspects.",
  ),
  approaches: ruling(
    "The sample uses Covert, Expedient, Dynamic, Cunning, Deliberate and Daring, from a sister game by the same author. Since this game's own list is not available, a sheet may name others, and no trait has a cost.",
  ),
  oneOfEachSet: base("Each trait set gives a pool one die. A second from the same set costs a plot point."),
  defaultPool: ruling(
    "So that a roll needs no list, a set that nobody names gives the sheet's usual trait for attack or defense, or else its largest Approach and Aspect and a d4 for no skill. Magic also takes the largest focus or initiation that does not sustain. Other gear and specializations count only when named.",
  ),
  weaponsAndArmor: base("Weapons and armor are asset dice, usually Signature Assets, and have no damage number."),
  usualWeapon: ruling(
    "So that a shot needs no list, a weapon brings its skill into an attack, and a skill brings its largest weapon. With neither named, nor on the sheet as the usual attack, the largest such pair is rolled. A defense takes the largest armor. An extra adds these dice to their pool.",
  ),
  magicSkills: ruling(
    "Casting and counterspelling need Sorcery on the sheet, and conjuring needs Conjuration, as the text rolls those skills and offers no untrained magic.",
  ),
  extras: ruling(
    "An extra is a name and one pool for everything, so that a guard takes no time to make. Dice given as the difficulty stand in for a defender's own traits.",
  ),
  savedSpells: ruling("As there is no spell list, a character's own spells are their saved favorites."),
});

export const signatureRules = defineRules({
  foci: ruling(
    "Taken from Part VI of the series, as Part IV only names foci: each is a Signature Asset that only a magician can use, once it is paid for and bound. While it is active, astral hunters and attackers have an easier time with its bearer.",
  ),
  activeFoci: ruling(
    "Using a focus activates it until it is put away, which ends any spell that it holds. The series gives no procedure.",
  ),
  initiation: ruling(
    "Taken from Part VII of the series, as Part IV does not cover it: initiation is a Signature Asset that takes an Ordeal. An Edge Point adds its die beside another Signature Asset.",
  ),
  edgePoints: ruling("Edge Points are plot points, as they are spent in the same way."),
});

export const traitRules = defineRules({
  complications: base(
    "A complication joins the pool that opposes its bearer. A second of the same name stacks as stress does, and one past d12 takes its bearer out. Below d4 a die is gone.",
  ),
  d4Complication: base("A d4 complication joins its bearer's own next pool, earns a plot point, and is then gone."),
  traitsInPlay: ruling(
    "Assets and complications that arose in play join every roll unless they are left out by name, so that none is forgotten. Those on the place help or hinder whoever acts, and end with the scene. A complication stays out of a spell that works on it.",
  ),
  fixedDifficulty: ruling(
    "A fixed difficulty has no pool to join, so each die against the roller raises it by its steps, from 1 for a d4 to 5 for a d12.",
  ),
  madeAssets: ruling(
    "An asset made by a test, or stepped up by an opportunity, lasts for the scene, as a bought one does.",
  ),
  auras: ruling(
    "The text calls an Aura both a complication and an asset. It starts from the caster's hitches, stacks with their own in the same place, and joins only the pool of a tracker who names it. It drops a step for each full hour since it last grew.",
  ),
  astralPerception: ruling(
    "Spirits and anyone with the Magic aspect have Astral Perception, which the text uses but does not define.",
  ),
});

export const harmRules = defineRules({
  stressOpposes: base("Stress joins the pool that opposes its bearer. A pool takes one such die."),
  stressInHand: ruling(
    "At a shared table a player sees the size of the die that a defender's stress gives them, as they have to roll and assign it. They are told only that it is from the GM, as a die for trauma, Concentration or a hidden complication is.",
  ),
  traumaOpposes: ruling("Trauma is lasting stress, so the larger of the two is the die that joins."),
  stressedOut: base(
    "No plot point keeps a stressed-out character in the scene, and further stress in that scene goes to trauma.",
  ),
  extrasFall: ruling(
    "An extra is stressed out once their stress is larger than their largest die, so a 3d6 guard falls to a d8. The text has no extras, and summaries of the base game have it so.",
  ),
  comingRound: ruling(
    "A character who is out from stress or a complication is back when the scene ends, with that die at the most that they can bear, or sooner if the die is brought down. Rest wakes anyone else. Being out is only meant to cost the scene. One whom the GM brings back from trauma past d12 has it at d12.",
  ),
  restScene: base("Stress drops a step in each scene of rest. Trauma never drops by itself."),
  longRest: ruling("A long rest counts as a scene for each eight hours begun, so that a week does more than a nap."),
  recovery: base(
    "Recovery is a test against 2d8 and the die itself. A larger effect clears stress or a complication, any other success steps it down, and a failure steps it up for each hitch. Trauma only ever drops one step.",
  ),
  healingSpells: ruling(
    "A spell can diminish stress as it does a complication, against the dice of a recovery test. Otherwise sorcery could not heal.",
  ),
});

export const plotPointRules = defineRules({
  sessionPlotPoints: base("Unspent plot points carry over, and each session starts with at least one."),
  earningPlotPoints: base(
    "Plot points come from bought hitches, from giving in, and from rolling a distinction, stress or a complication as a d4. A roll never gets the use of those that it earns.",
  ),
  hinder: ruling("Aspects serve as distinctions, so one of them may be rolled as a d4 for a plot point."),
  boughtAssets: base(
    "A plot point buys a d6 asset for the scene. One more keeps it for the session, and one more shares it.",
  ),
  stayingIn: ruling(
    "The base game lets a plot point keep a character in, at the price of a complication. Here the old complication stays at d12, and the new one is a d6.",
  ),
  whoHasPlotPoints: ruling(
    "Everyone with a full sheet keeps plot points and has hitches, the GM's own magicians included, so that one rule serves both sides. The 1s of extras and spirits are opportunities for their opponent.",
  ),
});

export const upkeepRules = defineRules({
  changingHolder: ruling(
    "A running spell can pass to any holder that could have taken it when it was cast, as the text sets no moment for the choice.",
  ),
  holdersOutlast: ruling(
    "A focus, a metamagic or a spirit needs no attention, so its spell goes on while the caster is out. It ends if the caster dies or the holder is lost.",
  ),
});

export const spiritRules = defineRules({
  spiritTasks: ruling(
    "A conjured spirit's rolls in one scene are one task, so that a fight does not cost a service for each blow. Its attacks count as magic.",
  ),
  spiritTypes: ruling(
    "A spirit's type is a stat block, which gives it a name, favorites and any traits. Its Force comes from the roll, as the series gives every spirit the same three dice.",
  ),
  spiritsLeave: ruling(
    "A conjured spirit leaves at the end of a scene if it is out, or if it owes nothing and holds no spell. It leaves at once if its conjurer dies. Nothing binds it any longer.",
  ),
});

export const turnRules = defineRules({
  actionOrder: base(
    "The GM names the lead. Whoever acts picks the next, from either side, among those who have yet to act. The round's last picks the next lead, and may pick themself.",
  ),
  newcomers: ruling("A newcomer has yet to act, and those who are taken out cannot be picked."),
});
