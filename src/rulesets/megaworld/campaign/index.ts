import { defineCampaign } from "../../../engine/campaigns/index.js";
import { firstEvening } from "./first-evening.js";
import { initiative } from "./initiative.js";
import { isIdle, onEffectEnd, onKnockOut, onMoment } from "./moments.js";
import { ritualMove, spellMove } from "./moves/cast.js";
import { firstAid, forgetTreatments } from "./moves/first-aid.js";
import { keepUp, release, useItem } from "./moves/held.js";
import { aim, attack, check, healMove, hit } from "./moves/mundane.js";
import { portray } from "./portray.js";
import { review } from "./review.js";
import { characters } from "./sample.js";
import { secrets } from "./secrets.js";
import { attributeIds, attributes, shapes } from "./shapes.js";
import { masterOf } from "./traits.js";
import { upkeepChoice } from "./upkeep.js";

const gear = ["weapons", "guns", "armorClass", "damageResistance", "armorPenalty"] as const;

const carried = ["talents", "gear", "cyberware", "money", "notes"] as const;

export const campaign = defineCampaign(shapes, {
  kinds: {
    hero: {
      summary: "A character who is built within the costs and limits.",
      keys: [
        ...attributeIds,
        "spheres",
        "skills",
        "specializations",
        "spells",
        "items",
        ...gear,
        "budget",
        "points",
        ...carried,
      ],
    },
    extra: {
      summary: "Anyone else, with any numbers. Build and Power give hit points.",
      keys: ["build", "reflexes", "power", ...gear],
    },
    spirit: { summary: "What Dispel Spirit can drive off.", keys: ["build", "reflexes", "power"] },
    object: { summary: "A thing that Animate Object has woken.", keys: ["build", "intellect", "power"] },
  },
  moves: {
    spell: spellMove,
    ritual: ritualMove,
    release,
    "keep-up": keepUp,
    "use-item": useItem,
    check,
    attack,
    aim,
    "first-aid": firstAid,
    hit,
    heal: healMove,
  },
  choices: upkeepChoice,
  modifiable: {
    "task-number": "every task number",
    dice: "the dice of spells, skill rolls and attacks",
    damage: "damage dealt",
    defense: "Defense",
    ...attributes,
  },
  initiative,
  usualSide: ({ kind }) => (kind === "hero" ? "party" : "foe"),
  roundSeconds: 1,
  sample: { characters, scenes: firstEvening },
  secrets,
  wards: {
    assense: { action: "check", attribute: "power", skill: "prime", taskNumber: 4 },
    dispel: { action: "spell", spell: "dispel-spirit" },
  },
  masterOf,
  review,
  portray,
  marks: [
    { about: "The guard loses 3 hit points", input: { at: ["guard"], track: "hit-points", amount: -3 } },
    { about: "The wand loses a charge", input: { at: ["mage"], track: "Ash Wand charges", amount: -1 } },
  ],
  onRoundsBegin: forgetTreatments,
  onMoment,
  isIdle,
  onEffectEnd,
  onKnockOut,
});
