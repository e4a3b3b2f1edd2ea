import { type Effect, effect, type GrantSpec, knowledge, type Options, perSuccess } from "./effect.js";
import { add, dice, diceAgainst, lower, quality, raise, rounds, trait } from "./grants.js";
import { haste } from "./spells/augment.js";
import type { CheckTag, Quality } from "./vocabulary.js";

const closeCombat: readonly CheckTag[] = ["brawl", "melee"];
const defenses = [add("melee-defense", 1), add("ranged-defense", 1)];

function unratedElement(element: Options["element"], name: Quality): GrantSpec[] {
  return [
    { ...quality(name, 1, ["brawl"]), when: { element }, switched: { name: "elementalKnowledge", on: false } },
    { ...quality(name, knowledge, ["brawl"]), when: { element }, switched: { name: "elementalKnowledge", on: true } },
  ];
}

export const adeptPowers: readonly Effect[] = [
  haste,
  effect("Animal Empathy", 1, "A boost to Charm creatures.", [dice("boost", 1, ["charm"], "with-creatures")]),
  effect(
    "Attribute Boost",
    2,
    "Brawn or Agility rises by 1 for a turn per net success, and then the adept takes 1 strain.",
    {
      ruling:
        "it keeps its own timer, and stops at 5 as Berserk does. The added Brawn counts for soak, and leaves the wound threshold alone.",
      apart: {
        grants: [
          { ...raise("brawn"), when: { physique: "brawn" } },
          { ...raise("agility"), when: { physique: "agility" } },
          { kind: "harm", track: "strain", amount: 1, at: "the-end" },
        ],
        duration: rounds(perSuccess),
      },
    },
  ),
  effect("Authoritative Tone", 1, "3 advantage makes a failed Leadership check succeed.", {
    ruling: "any failure becomes 1 success, even one with no net failures, which would otherwise be the worse roll.",
    grants: [{ kind: "reaction", reaction: "command", price: { advantage: 3 }, amount: 1 }],
  }),
  effect(
    "Berserk",
    1,
    "Brawn and Agility rise by 1, up to 5, and the other four fall by 1, down to 1. Attacks on the adept gain a die.",
    {
      ruling: "the attackers' die is a boost, since it is the drawback. The lower Willpower affects later Qi checks.",
      grants: [
        raise("brawn"),
        raise("agility"),
        lower("intellect"),
        lower("cunning"),
        lower("willpower"),
        lower("presence"),
        diceAgainst("boost", 1, ["combat"]),
      ],
    },
  ),
  effect("Combat Sense", 1, "Melee and ranged defense rise by 1.", { grants: defenses }),
  effect("Cool Resolve", 1, "A boost on social checks.", [dice("boost", 1, ["social"])]),
  effect(
    "Counterstrike",
    1,
    "3 threat or a despair on a Brawl or Melee attack against the adept buys one such attack in return, at once.",
    {
      ruling: "it works once per attack, since the text grants a single reply.",
      grants: [{ kind: "reaction", reaction: "counterstrike", price: { threat: 3, despair: 1 } }],
    },
  ),
  effect("Critical Strike", 1, "Brawl and Melee critical ratings fall by 1.", {
    ruling: "a rating stops at 1, or criticals would be free.",
    grants: [add("critical-rating", -1, closeCombat)],
  }),
  effect("Elemental Strike", 1, "Brawl attacks gain Burn (fire), Ensnare (ice) or Disorient 1 (electric).", {
    ruling:
      "one element is picked at casting. Burn and Ensnare have no printed rating, and take Disorient's 1 unless the table switches to Knowledge.",
    grants: [
      ...unratedElement("fire", "burn"),
      ...unratedElement("ice", "ensnare"),
      { ...quality("disorient", 1, ["brawl"]), when: { element: "electric" } },
    ],
  }),
  effect("Enhanced Accuracy", 1, "Attacks gain 1 more Accurate.", {
    ruling: "it covers weapons and unarmed attacks, as an adept's powers work on the body.",
    grants: [quality("accurate", 1, ["weapon", "unarmed"])],
  }),
  effect("Enhanced Perception", 1, "Perception checks are upgraded.", [dice("upgrade-ability", 1, ["perception"])]),
  effect("Flexibility", 1, "Ensnare has no hold on the adept.", [trait("immune-to-ensnare")]),
  effect("Improved Reflexes", 3, "Agility and both defenses rise by 1, and 1 strain buys 3 successes on initiative.", {
    ruling: "Agility stops at 5, as with Berserk. The power must be up before initiative is rolled.",
    grants: [raise("agility"), ...defenses, { kind: "reaction", reaction: "seize-initiative", strain: 1, amount: 3 }],
  }),
  effect("Indomitable Will", 1, "Checks against fear and intimidation are upgraded.", [
    dice("upgrade-ability", 1, ["all"], "against-fear-or-intimidation"),
  ]),
  effect("Inertia Strike", 1, "Brawl and Melee attacks gain Knockdown.", [
    quality<never>("knockdown", undefined, closeCombat),
  ]),
  effect("Light Body", 1, "After a 3 m run the adept can leap a gap of up to medium range.", [trait("long-jump")]),
  effect("Light Touch", 1, "Two setbacks to notice the adept palming things or picking pockets.", [
    diceAgainst("setback", 2, ["perception"], "to-notice-palming"),
  ]),
  effect("Missile Parry", 1, "Ranged defense rises by 2, and 2 threat lets the adept catch a slow missile.", {
    ruling:
      "the threat is the attacker's, and the attack must have missed, since nothing says that a catch cancels a hit.",
    grants: [add("ranged-defense", 2), { kind: "reaction", reaction: "catch-missile", price: { threat: 2 } }],
  }),
  effect("Mystic Armor", 1, "Soak rises by 1.", [add("soak", 1)]),
  effect("Nerve Strike", 1, "Brawl attacks gain Stun Damage.", {
    ruling: "the adept chooses for each attack, so that the power never forces a weaker one.",
    grants: [trait("may-deal-stun-damage")],
  }),
  effect("Penetrating Strike", 1, "Attacks gain Breach, rated at the successes on the Qi check.", {
    ruling: "it counts net successes, as other ratings do, and applies to Brawl and Melee.",
    grants: [
      { ...quality("breach", perSuccess, closeCombat), switched: { name: "penetratingPierce", on: false } },
      { ...quality("pierce", perSuccess, closeCombat), switched: { name: "penetratingPierce", on: true } },
    ],
  }),
  effect("Rapid Draw", 1, "Drawing a well-holstered weapon is an incidental.", [trait("quick-draw")]),
  effect("Rapid Healing", 1, "Checks to heal the adept are upgraded once.", [
    diceAgainst("upgrade-ability", 1, ["healing"]),
  ]),
  effect(
    "Traceless Walk",
    2,
    "The adept's steps leave no sound or track, with two upgrades on Perception checks to notice them.",
    {
      ruling: "the upgrades go on the difficulty, or the power would help the enemy.",
      grants: [trait("traceless"), diceAgainst("upgrade-difficulty", 2, ["perception"])],
    },
  ),
  effect("Wall Running", 1, "One move reaches any spot in short range.", {
    ruling: "that includes spots up a wall, as the name implies.",
    grants: [trait("runs-on-walls")],
  }),
];
