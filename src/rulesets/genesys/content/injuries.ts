import { type Consequence, condition, dice, event, type Grant, harm, lasting, trait } from "./grants.js";
import type { Characteristic, CheckTag } from "./vocabulary.js";

export interface Injury {
  readonly id: string;
  /** The lowest total that gives it. */
  readonly from: number;
  readonly name: string;
  readonly says: string;
  readonly gives: readonly Consequence[];
  /** It lowers a characteristic, picked by a d10, for this long. */
  readonly lowers?: "healed" | "forever";
}

export const severities = [
  { id: "easy", from: 1 },
  { id: "average", from: 41 },
  { id: "hard", from: 91 },
  { id: "daunting", from: 126 },
  { id: "dead", from: 151 },
] as const;

export const injuredCharacteristics: readonly { readonly id: Characteristic; readonly from: number }[] = [
  { id: "brawn", from: 1 },
  { id: "agility", from: 4 },
  { id: "intellect", from: 7 },
  { id: "cunning", from: 8 },
  { id: "presence", from: 9 },
  { id: "willpower", from: 10 },
];

function injury(from: number, name: string, says: string, ...gives: Consequence[]): Injury {
  return { id: name.toLowerCase().replaceAll(" ", "-"), from, name, says, gives };
}

const untilHealed = (...grants: Grant[]): Consequence => lasting("target", "healed", ...grants);
const nextTurn = (grant: Grant): Consequence => lasting("target", "next-turn-ends", grant);
const nextCheck = (grant: Grant): Consequence => lasting("target", "next-check", grant);
const harder = (...checks: CheckTag[]): Consequence => untilHealed(dice("difficulty", 1, checks));
const strain = harm("target", "strain", 1);

export const injuries: readonly Injury[] = [
  injury(1, "Minor Nick", "1 strain.", strain),
  injury(6, "Slowed Down", "The next turn comes in the side's last slot.", nextTurn(trait("acts-last"))),
  injury(11, "Sudden Jolt", "A held item falls.", event("target", "drops-item")),
  injury(16, "Distracted", "The next turn lacks its free maneuver.", nextTurn(trait("no-free-maneuver"))),
  injury(21, "Off-Balance", "A setback on the next check.", nextCheck(dice("setback", 1))),
  injury(26, "Discouraging Wound", "The victim's side gives up a story point.", event("target", "loses-story-point")),
  injury(31, "Stunned", "Staggered through the next turn.", nextTurn(condition("staggered"))),
  injury(36, "Stinger", "The next check is 1 harder.", nextCheck(dice("difficulty", 1))),
  injury(41, "Bowled Over", "Prone, with 1 strain.", lasting("target", "stands-up", condition("prone")), strain),
  injury(46, "Head Ringer", "Intellect and Cunning checks are 1 harder until healed.", harder("intellect", "cunning")),
  injury(
    51,
    "Fearsome Wound",
    "Presence and Willpower checks are 1 harder until healed.",
    harder("presence", "willpower"),
  ),
  injury(56, "Agonizing Wound", "Brawn and Agility checks are 1 harder until healed.", harder("brawn", "agility")),
  injury(61, "Slightly Dazed", "Disoriented until healed.", untilHealed(condition("disoriented"))),
  injury(66, "Scattered Senses", "Checks lose their boosts until healed.", untilHealed(trait("no-boost-dice"))),
  injury(71, "Hamstrung", "No free maneuver until healed.", untilHealed(trait("no-free-maneuver"))),
  injury(
    76,
    "Overpowered",
    "The attacker strikes once more at no cost, with the same dice.",
    event("target", "attacked-again"),
  ),
  injury(81, "Winded", "No strain can be taken by choice until healed.", untilHealed(trait("no-voluntary-strain"))),
  injury(86, "Compromised", "Every check is 1 harder until healed.", harder("all")),
  injury(
    91,
    "At the Brink",
    "Each action costs 2 strain until healed.",
    untilHealed({ kind: "harm", track: "strain", amount: 2, at: "each-action" }),
  ),
  injury(
    96,
    "Crippled",
    "Checks with one limb are 1 harder until healed.",
    untilHealed(dice("difficulty", 1, ["all"], "with-the-injured-limb")),
  ),
  injury(
    101,
    "Maimed",
    "A limb is lost, and other actions take a setback until healed.",
    lasting("target", "forever", trait("limb-lost")),
    untilHealed(dice("setback", 1)),
  ),
  { ...injury(106, "Horrific Injury", "One characteristic falls by 1 until healed."), lowers: "healed" },
  injury(111, "Temporarily Disabled", "Immobilized until healed.", untilHealed(condition("immobilized"))),
  injury(
    116,
    "Blinded",
    "Until healed, difficulty is upgraded twice, or three times for Perception and Vigilance.",
    untilHealed(dice("upgrade-difficulty", 2), dice("upgrade-difficulty", 1, ["perception", "vigilance"])),
  ),
  injury(121, "Knocked Senseless", "Staggered until healed.", untilHealed(condition("staggered"))),
  {
    ...injury(126, "Gruesome Injury", "One characteristic falls by 1 for good, to no less than 1."),
    lowers: "forever",
  },
  injury(
    131,
    "Bleeding Out",
    "Until healed, every turn brings 1 wound and 1 strain, and a new Critical Injury per 5 wounds over the threshold.",
    untilHealed(
      trait("bleeding-out"),
      { kind: "harm", track: "wounds", amount: 1, at: "each-turn" },
      { kind: "harm", track: "strain", amount: 1, at: "each-turn" },
    ),
  ),
  injury(
    141,
    "The End Is Nigh",
    "Death comes when the next round ends, unless this is healed.",
    lasting("target", "next-round-ends", trait("dying")),
  ),
  injury(151, "Dead", "The victim dies.", event("target", "dies")),
];
