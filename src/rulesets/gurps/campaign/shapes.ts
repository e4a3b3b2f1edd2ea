import { z } from "zod";
import { day } from "../../../engine/basics/index.js";
import { belongings, type Character, type Game, type Sheet, type View } from "../../../engine/campaigns/index.js";
import {
  absentIfEmpty,
  amount,
  characterId,
  dictionary,
  type Field,
  freeText,
  group,
  holdingCharacter,
  idOf,
  integer,
  list,
  optional,
  toggle,
  unlisted,
  withDefault,
  word,
} from "../../../engine/fields/index.js";
import { listedId, suggesting } from "../../../engine/packs/packs.js";
import { customSpellFields } from "../content/spell-catalog.js";
import { categories, spells } from "../content/spells.js";
import { type SpiritTypeId, spiritTypes } from "../content/spirits.js";
import { domainField, domains, spiritTotemFields, totemCatalog } from "../content/totems.js";
import { score } from "../mechanics/caster.js";
import { restrictions } from "../mechanics/spell/force.js";
import { weaponsField } from "./weapon-fields.js";

export const mostKarma = 999;

export const spellName = freeText({
  label: "Spell",
  help: "A listed spell, or a custom one of the caster's.",
  examples: ["manabolt", "armor", "heal", "sleep", "stunbolt"],
});

const spellToLearn = freeText({
  label: "Spell",
  help: "A listed spell, or a custom one on the sheet.",
  examples: spells.map(({ id }) => id),
});

const knownSpell = group({
  label: "Known spell",
  help: "How well a spell is known.",
  fields: {
    skill: score("Skill", "The skill with the spell. 12 is trained, and 15 is good."),
    force: integer({
      label: "Force",
      help: "The highest Force that it can be cast at. 4 to 6 is usual.",
      min: 0,
      max: 50,
    }),
    restrictions: list({
      label: "Restrictions",
      help: "What it was learned with.",
      item: idOf({ label: "Restriction", help: "One restriction.", options: restrictions }),
      max: restrictions.length,
    }),
  },
});

const customSpell = group({
  label: "Custom spell",
  help: "A spell of the table's own.",
  fields: customSpellFields,
});

const focus = group({
  label: "Focus",
  help: "A bonded focus.",
  fields: {
    type: word({
      label: "Type",
      help: "What kind of focus it is.",
      words: ["spell", "category", "spirit", "power", "small-weapon", "large-weapon", "spell-lock"],
    }),
    rating: score("Rating", "What it adds to a test.", 20),
    for: optional(
      freeText({
        label: "For",
        help: "The spell, category, type of spirit or weapon skill that it aids.",
        examples: ["manabolt", "combat", "elemental"],
      }),
    ),
    inactive: toggle({ label: "Inactive", help: "It is switched off or out of reach." }),
  },
});

export const mostFetishes = 999;
export const mostHarm = 9999;
export const mostPoints = 9999;

const highestAttribute = 100;
const spiritType = idOf({ label: "Spirit", help: "A type of spirit.", options: spiritTypes });
const skill = score("Skill", "The skill's level.");
const fetishCount = integer({ label: "Fetishes", help: "How many.", min: 0, max: mostFetishes });

function bySpiritType(label: string, help: string, value: Field<number>): Field<Partial<Record<SpiritTypeId, number>>> {
  return dictionary({ label, help, key: spiritType, value, max: spiritTypes.length });
}

function bySpell<Value>(
  label: string,
  help: string,
  value: Field<Value>,
  key = spellName,
): Field<Record<string, Value>> {
  return dictionary({ label, help, key, value, max: 200 });
}

const sheet = {
  kind: word({ label: "Kind", help: "The kind of sheet.", words: ["mage", "shaman", "mundane", "spirit"] }),
  metahuman: toggle({ label: "Metahuman", help: "Pays a metahuman's prices." }),
  age: optional(score("Age", "In years. It limits the skills of a new character.", 9999)),
  budget: optional(integer({ label: "Budget", help: "The character points to spend.", min: 0, max: mostPoints })),
  otherPoints: amount({
    label: "Other points",
    help: "Spent on attributes and all else that has no price here.",
    min: -999,
    max: mostPoints,
  }),
  st: optional(score("ST", "Strength, and so fatigue. 10 is average.", highestAttribute)),
  dx: optional(score("DX", "Dexterity. 10 is average.", highestAttribute)),
  iq: optional(
    score("IQ", "Intelligence, which prices skills and spells. 10 is average, and most mages have 13 or more."),
  ),
  ht: optional(score("HT", "Health, and so hit points. 10 is average.", highestAttribute)),
  will: optional(score("Will", "Will, where it is not simply IQ.")),
  dr: amount({ label: "DR", help: "Damage Resistance from armor.", max: 1000 }),
  armor: optional(freeText({ label: "Armor", help: "The name of what they wear." })),
  kevlar: absentIfEmpty(
    toggle({ label: "Kevlar", help: "Against impaling the armor has 1 less PD, and DR 2 at most." }),
  ),
  encumbrance: optional(
    integer({
      label: "Encumbrance",
      help: "The level of their load, from 0 to 4, which comes off Move.",
      min: 0,
      max: 4,
    }),
  ),
  toughness: amount({ label: "Toughness", help: "Levels of Toughness, each 1 DR.", max: 2 }),
  highPainThreshold: toggle({ label: "High Pain Threshold", help: "Suffers no shock." }),
  combatReflexes: absentIfEmpty(toggle({ label: "Combat Reflexes", help: "Has +1 to every active defense." })),
  pd: optional(integer({ label: "PD", help: "Passive Defense from armor and shield.", min: 0, max: 20 })),
  charisma: amount({ label: "Charisma", help: "Levels of Charisma.", max: 20 }),
  magic: amount({ label: "Magic Rating", help: "The levels of Magic Rating bought.", max: 50 }),
  initiation: amount({ label: "Initiation", help: "A bonus to Magic that the GM has granted.", max: 20 }),
  astral: optional(word({ label: "Astral", help: "The astral advantage.", words: ["perception", "projection"] })),
  conjure: bySpiritType(
    "Conjure",
    "Levels of the Conjure advantage, by type of spirit.",
    score("Level", "The levels bought."),
  ),
  totem: optional(listedId({ label: "Totem", help: "A shaman's totem.", catalog: totemCatalog })),
  totemDomain: spiritTotemFields.totemDomain,
  karma: amount({ label: "Karma bought", help: "Karma bought with points.", max: mostKarma }),
  karmaAwarded: amount({ label: "Karma awarded", help: "Karma given by the GM.", max: mostKarma }),
  magery: amount({ label: "Magery", help: "Levels of Magical Aptitude.", max: 3 }),
  magicResistance: amount({ label: "Magic Resistance", help: "Levels of Magic Resistance.", max: 30 }),
  essenceLoss: amount({ label: "Essence Loss", help: "Levels of Essence Loss.", max: 20 }),
  cyberware: list({
    label: "Cyberware",
    help: "What is implanted.",
    item: freeText({ label: "Implant", help: "Its name." }),
    max: 50,
  }),
  sorcery: dictionary({
    label: "Sorcery",
    help: "Sorcery skill, by specialty.",
    key: word({ label: "Specialty", help: "A category of spells.", words: categories }),
    value: skill,
    max: categories.length,
  }),
  conjuring: bySpiritType("Conjuring", "Conjuring skill, by specialty.", skill),
  typeSkills: bySpiritType(
    "Type skills",
    "The skill with each type of spirit, where spirits are conjured like spells.",
    skill,
  ),
  magicalTheory: optional(score("Magical Theory", "The skill in Magical Theory.")),
  skills: dictionary({
    label: "Skills",
    help: "Mundane skills, by name. Their cost goes under other points.",
    key: freeText({ label: "Skill", help: "Its name.", examples: ["guns", "stealth"] }),
    value: skill,
    max: 200,
  }),
  weapons: weaponsField,
  spells: bySpell("Spells", "The spells known.", knownSpell, suggesting("spells", spellToLearn)),
  customSpells: bySpell("Custom spells", "Spells that are not listed, to be learned under the same name.", customSpell),
  fetishes: bySpell("Fetishes", "The expendable fetishes in hand, by spell.", fetishCount),
  reusableFetishes: list({
    label: "Reusable fetishes",
    help: "The spells whose reusable fetish is in hand.",
    item: spellName,
    max: 200,
  }),
  foci: dictionary({
    label: "Foci",
    help: "Bonded foci, by name. Adding one spends the Karma.",
    key: freeText({ label: "Focus", help: "Its name.", examples: ["ring", "staff"] }),
    value: focus,
    max: 20,
  }),
  spirit: optional(spiritType),
  force: optional(score("Force", "A spirit's Force.")),
  domain: optional(domainField),
  advantages: absentIfEmpty(
    list({
      label: "Advantages and disadvantages",
      help: "Those that no rule here reads. Their cost goes under other points.",
      item: freeText({ label: "Advantage", help: "Its name.", max: 200 }),
      max: 100,
    }),
  ),
  gear: belongings.gear,
  money: belongings.money,
  notes: belongings.notes,
};

const status = {
  fatigueLost: amount({ label: "Fatigue lost", help: "Fatigue points that are gone.", max: mostHarm }),
  injury: amount({ label: "Injury", help: "Hit points that are gone.", max: mostHarm }),
  treated: optional(
    integer({ label: "Injury treated", help: "The injury that has had first aid.", min: 0, max: mostHarm }),
  ),
  restSeconds: unlisted(amount({ label: "Seconds rested", help: "Rest toward the next point of fatigue.", max: day })),
  healingSeconds: unlisted(
    amount({ label: "Seconds of healing", help: "Rest toward the next healing roll.", max: day }),
  ),
  karmaUsed: amount({ label: "Karma used", help: "Karma spent in this scene.", max: mostKarma }),
  karmaBonded: amount({ label: "Karma bonded", help: "Karma spent for good on foci.", max: 2 * mostKarma }),
  presence: withDefault(
    word({
      label: "Presence",
      help: "Where the character's mind is.",
      words: ["physical", "perceiving", "projecting"],
    }),
    "physical",
  ),
  astralSeconds: unlisted(
    amount({
      label: "Seconds projected",
      help: "Time out of the body that is not yet made up.",
      max: day,
    }),
  ),
  master: optional(
    holdingCharacter(
      freeText({
        label: "Master",
        help: "The character whom a spirit serves.",
        examples: ["mage", "shaman"],
      }),
    ),
  ),
  services: amount({ label: "Services", help: "What a spirit still owes.", max: 99 }),
};

const scene = {
  night: toggle({ label: "Night", help: "It is night. A change is a dawn or a dusk." }),
  indoors: toggle({ label: "Indoors", help: "The scene is under a roof." }),
  domain: optional(word({ label: "Domain", help: "The domain that the scene lies in.", words: domains })),
};

const tally = z.int().min(0);

const effect = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("spell"),
    spell: z.string(),
    exclusive: z.boolean(),
    // The spell lock that keeps it up.
    lock: z.string().optional(),
    grants: z.array(z.strictObject({ to: characterId, on: z.string(), amount: z.int() })),
  }),
  // Shock is fresh during the turn of its bearer's in which it was suffered, and does not count until the next.
  z.strictObject({ kind: z.literal("shock"), amount: tally, fresh: z.boolean() }),
  z.strictObject({ kind: z.literal("stun") }),
  z.strictObject({ kind: z.literal("lost-turn") }),
  z.strictObject({ kind: z.literal("hard-turn") }),
  z.strictObject({ kind: z.literal("focus-used"), focus: z.string() }),
  // `people` has the ids of those of the targets who are characters.
  z.strictObject({ kind: z.literal("protected"), targets: tally, people: z.array(characterId).optional() }),
  z.strictObject({
    kind: z.literal("ritual"),
    spirit: z.enum(spiritTypes.map(({ id }) => id)),
    force: tally,
    services: tally,
    // The stat block that it will have.
    form: z.string().optional(),
  }),
  z.strictObject({ kind: z.literal("stay") }),
  z.strictObject({ kind: z.literal("defended"), uses: z.string() }),
  z.strictObject({ kind: z.literal("all-out") }),
  z.strictObject({ kind: z.literal("all-out-defense") }),
  z.strictObject({ kind: z.literal("unready"), weapon: z.string() }),
]);

export const shapes = { sheet, status, scene, effect };

export type GurpsShapes = typeof shapes;
export type GurpsGame = Game<GurpsShapes>;
export type GurpsView = View<GurpsShapes>;
export type GurpsSheet = Sheet<GurpsShapes>;
export type Person = Character<GurpsShapes>;
