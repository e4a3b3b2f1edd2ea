import { defineCampaign } from "../../../engine/campaigns/index.js";
import { firstEvening } from "./first-evening.js";
import { initiative } from "./initiative.js";
import { isIdle, onKnockOut, onMoment, onRevive } from "./moments.js";
import { astralMoves } from "./moves/astral.js";
import { attackWithWeapon } from "./moves/attack.js";
import { award } from "./moves/award.js";
import { rollCheck } from "./moves/check.js";
import { conjureSpirit } from "./moves/conjure.js";
import { giveFirstAid } from "./moves/first-aid.js";
import { hit } from "./moves/hit.js";
import { maneuvers } from "./moves/maneuvers.js";
import { castSpell } from "./moves/spell.js";
import { spiritMoves } from "./moves/spirits.js";
import { portray } from "./portray.js";
import { review } from "./review.js";
import { sampleCharacters } from "./sample.js";
import { secrets } from "./secrets.js";
import { shapes } from "./shapes.js";
import { afterSpiritEffect, loseNatureSpirits, masterOf } from "./spirits.js";

const basicKeys = ["metahuman", "budget", "otherPoints", "st", "dx", "iq", "ht", "will", "dr", "encumbrance"] as const;
const giftKeys = ["magic", "astral", "conjure", "karma", "essenceLoss"] as const;
const carriedKeys = ["advantages", "gear", "money", "notes"] as const;
const casterKeys = [
  ...basicKeys,
  ...giftKeys,
  "sorcery",
  "conjuring",
  "pd",
  "skills",
  "weapons",
  "spells",
  "foci",
  ...carriedKeys,
] as const;

export const campaign = defineCampaign(shapes, {
  kinds: {
    mage: { summary: "A mage. One without a Magic Rating is given the Mage package.", keys: casterKeys },
    shaman: {
      summary: "A caster with a totem. One without a Magic Rating is given the Shaman package.",
      keys: [...casterKeys, "totem", "totemDomain"],
    },
    mundane: {
      summary: "Anyone or anything else.",
      keys: ["st", "dx", "ht", "will", "dr", "pd", "skills", "weapons", ...carriedKeys],
    },
    spirit: { summary: "A spirit, whose numbers follow from its Force.", keys: ["spirit", "force", "domain"] },
  },
  moves: {
    spell: castSpell,
    conjure: conjureSpirit,
    ...spiritMoves,
    ...astralMoves,
    attack: attackWithWeapon,
    ...maneuvers,
    "first-aid": giveFirstAid,
    check: rollCheck,
    hit,
    award,
  },
  rolls: {
    death: "The HT roll to live: three faces or their total.",
    knockdown: "The HT roll to stay standing after a heavy hit.",
    stun: "The HT roll to get over being stunned.",
    consciousness: "The HT roll to stay conscious without hit points.",
    healing: "The HT roll for a day of rest.",
  },
  choices: { reroll: "After a missed success roll or HT roll: keep or karma." },
  modifiable: {
    cast: "casting rolls",
    drain: "drain rolls",
    defense: "Spell Defense",
    resist: "resistance rolls",
    conjuring: "rolls to summon, banish or seize",
    damage: "the damage dice of spells",
    check: "plain success rolls",
    attack: "attacks with weapons",
    reflexes: "Dodge, Parry and Block",
    pd: "PD",
    magic: "Magic",
    dr: "DR",
    st: "ST rolls",
    dx: "DX rolls",
    iq: "IQ and Will rolls",
    ht: "HT rolls",
    will: "Will rolls",
  },
  initiative,
  usualSide: ({ kind, budget }) => (kind === "mage" || kind === "shaman" || budget !== undefined ? "party" : "foe"),
  roundSeconds: 1,
  sample: { characters: sampleCharacters, scene: { domain: "city" }, scenes: firstEvening },
  secrets,
  masterOf,
  serving: (master, services) => ({ master, services }),
  review,
  portray,
  marks: [
    { about: "The guard loses 3 hit points", input: { at: ["guard"], track: "hp", amount: -3 } },
    { about: "A climb costs the mage 2 fatigue", input: { at: ["mage"], track: "fatigue", amount: -2 } },
    { about: "A point of Karma", input: { at: ["mage"], track: "karma", amount: -1 } },
    { about: "The mage buys two fetishes", input: { at: ["mage"], track: "Sleep fetishes", amount: 2 } },
  ],
  onMoment,
  isIdle,
  onKnockOut,
  onRevive,
  onEffectEnd: afterSpiritEffect,
  award: "award",
  wards: { assense: { action: "check", trait: "iq" }, dispel: { action: "spell", spell: "manabolt" } },
  carriedOver: ["night"],
  onSceneEdit: loseNatureSpirits,
});
