import { z } from "zod";
import { loosely, quote } from "../../../dice/index.js";
import { hour, reject } from "../../../engine/basics/index.js";
import {
  belongings,
  type Character,
  type Effect,
  type Game,
  type Sheet,
  type View,
} from "../../../engine/campaigns/index.js";
import {
  absentIfEmpty,
  amount,
  characterId,
  type Described,
  dictionary,
  type Field,
  freeText,
  group,
  integer,
  list,
  optional,
  toggle,
  unlisted,
  type Values,
  withDefault,
  word,
  written,
} from "../../../engine/fields/index.js";
import { customSpellFields, sphereIds, yields } from "../content/spells.js";
import { castingFields, highestPower, highestSkill, positive } from "../mechanics/fields.js";
import type { Extent } from "../mechanics/quantities.js";

export const attributes = {
  build: "Build",
  reflexes: "Reflexes",
  intellect: "Intellect",
  power: "Power",
  charisma: "Charisma",
} as const;

export type Attribute = keyof typeof attributes;

export const attributeIds = Object.keys(attributes) as Attribute[];

export const limits = { number: 9999, items: 50, spellsInItem: 20, name: 60 };

export const restToHeal = 8 * hour;

/** A name that can be a key on a sheet. */
export function named(described: Described & { examples: readonly string[] }): Field<string, string | number> {
  return written({
    ...described,
    placeholder: "NAME",
    parse(typed): string {
      const name = typed.normalize();
      if (name.length <= limits.name && loosely(name) !== "" && name !== "__proto__") return name;
      return reject(`${quote(typed)} is not allowed. Use a name of 1 to ${limits.name} characters.`);
    },
  });
}

function tally(label: string, help: string): Field<number, number | string | undefined> {
  return amount({ label, help, max: limits.number });
}

function attribute(id: Attribute, help: string): Field<number | undefined> {
  return optional(integer({ label: attributes[id], help, min: 0, max: highestPower }));
}

/** A range, area or duration, kept as the name of its row. */
function rowName(field: Field<Extent, string | number | undefined>): Field<string> {
  return { ...field, schema: field.schema.transform(({ row }) => row.name) };
}

const sphereField = customSpellFields.sphere;
export const attributeField = word({ label: "Attribute", help: "The attribute that is raised.", words: attributeIds });
export const spellName = named({ label: "Spell", help: "Its name.", examples: ["flame-jet", "telepathy", "Lock"] });
export const itemName = named({ label: "Item", help: "Its name.", examples: ["Ash Wand", "Ring"] });
export const skillName = named({ label: "Skill", help: "Its name.", examples: ["Perception", "Baton", "Stealth"] });

const level = integer({ label: "Level", help: "The level of skill.", min: 0, max: highestSkill });

const rolledFields = {
  yields: optional(
    word({ label: "Yields", help: "What its successes became. A listed spell need not say.", words: yields }),
  ),
  sphere: optional(sphereField),
  amount: tally("Amount", "Its damage, attribute points or Intellect."),
  attribute: optional(attributeField),
  potency: tally("Potency", "Its unspent extra successes."),
  extraTargets: tally("Extra targets", "How many it reaches beyond the first."),
  range: rowName(castingFields.range),
  area: rowName(castingFields.area),
  duration: rowName(castingFields.duration),
  taskNumber: optional(positive("Task number", "What a target resists against.", limits.number)),
};

const rolled = group({ label: "Stored spell", help: "What the spell does on each use.", fields: rolledFields });

/** A spell whose dice have been rolled, as it waits in a casting, in a caster's hold or in an item. */
export type Rolled = Values<typeof rolledFields>;

const item = group({
  label: "Item",
  help: "One enchanted item.",
  fields: {
    spells: dictionary({
      label: "Spells",
      help: "The spells cast into it.",
      key: spellName,
      value: rolled,
      max: limits.spellsInItem,
    }),
    charges: tally("Charges", "The uses left in it."),
    source: withDefault(
      word({
        label: "Source",
        help: "What it runs on. Only charges are counted.",
        words: ["charges", "mana", "spirit"],
      }),
      "charges",
    ),
    unfinished: toggle({ label: "Unfinished", help: "It takes spells, and cannot be used until it is charged." }),
  },
});

const sheet = {
  kind: word({ label: "Kind", help: "The kind of sheet.", words: ["hero", "extra", "spirit", "object"] }),
  build: attribute("build", "Strength and toughness."),
  reflexes: attribute("reflexes", "Speed and aim."),
  intellect: attribute("intellect", "Wits and learning."),
  power: attribute("power", "The dice for all magic."),
  charisma: attribute("charisma", "Presence and charm."),
  spheres: dictionary({
    label: "Spheres",
    help: "The level in each sphere.",
    key: sphereField,
    value: level,
    max: sphereIds.length,
  }),
  skills: dictionary({ label: "Skills", help: "Other skills, by name.", key: skillName, value: level, max: 100 }),
  specializations: list({
    label: "Specializations",
    help: "The spheres and skills that have one.",
    item: skillName,
    max: 100,
  }),
  spells: dictionary({
    label: "Custom spells",
    help: "Spells beyond the listed ones.",
    key: spellName,
    value: group({ label: "Spell", help: "One spell of the character's own.", fields: customSpellFields }),
    max: 200,
  }),
  items: dictionary({
    label: "Items",
    help: "Enchanted items, by name.",
    key: itemName,
    value: item,
    max: limits.items,
  }),
  weapons: dictionary({
    label: "Weapons",
    help: "Muscle-powered weapons by name. Each uses the skill of the same name.",
    key: named({ label: "Weapon", help: "Its name.", examples: ["Baton", "Knife"] }),
    value: integer({ label: "Damage", help: "What it adds to Build.", min: 0, max: 99 }),
    max: 50,
  }),
  guns: absentIfEmpty(
    dictionary({
      label: "Guns",
      help: "Guns and crossbows by name, which add no Build. Each uses the skill of the same name.",
      key: named({ label: "Gun", help: "Its name.", examples: ["Pistol", "Crossbow"] }),
      value: integer({ label: "Damage", help: "All that it deals.", min: 0, max: 99 }),
      max: 50,
    }),
  ),
  armor: optional(named({ label: "Armor", help: "The name of what they wear.", examples: ["Leathers", "Mail"] })),
  armorClass: amount({ label: "Armor class", help: "What armor adds to Defense.", max: 99 }),
  damageResistance: amount({ label: "Damage resistance", help: "What comes off each hit.", max: 99 }),
  armorPenalty: optional(
    integer({
      label: "Armor penalty",
      help: "What armor adds to its wearer's task numbers: 1 if medium, 2 if heavy.",
      min: 0,
      max: 9,
    }),
  ),
  budget: optional(
    integer({
      label: "Budget",
      help: "The campaign's points for attributes. It is 20 unless given.",
      min: 0,
      max: 150,
    }),
  ),
  points: optional(
    integer({ label: "Character points", help: "All that a hero has had, spent or not.", min: 0, max: limits.number }),
  ),
  talents: absentIfEmpty(
    list({
      label: "Talents",
      help: "Gifts and flaws that no rule here reads.",
      item: freeText({ label: "Talent", help: "Its name.", max: 200 }),
      max: 100,
    }),
  ),
  ...belongings,
};

const status = {
  damage: tally("Damage", "Hit points lost."),
  rested: unlisted(amount({ label: "Rested", help: "Seconds of rest toward the next healing.", max: restToHeal - 1 })),
};

const work = z.strictObject({
  name: z.string(),
  rolled: rolled.schema,
  /** Ids, of whom some may have left by the time that it takes hold. */
  targets: z.array(characterId),
  ready: z.boolean(),
  keepUp: z.boolean(),
  /** The item that it prepares, charges or goes into, which the first target holds. */
  item: itemName.schema.optional(),
  /** The id of the ward that it dispels. */
  ward: z.string().optional(),
  /** What Animate Object wakes. */
  object: freeText({ label: "Object", help: "Its name." }).schema.optional(),
});

/** A rolled spell, and what is to become of it. */
export type PendingSpell = z.output<typeof work>;

const effect = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("action-spent") }),
  z.strictObject({ kind: z.literal("aim") }),
  z.strictObject({ kind: z.literal("treated") }),
  // A ritual counts no actions, and a failed casting has no work.
  z.strictObject({ kind: z.literal("casting"), actions: z.int().min(1).optional(), work: work.optional() }),
  z.strictObject({ kind: z.literal("readied"), work }),
  z.strictObject({
    kind: z.literal("spell"),
    /** `promised` is still on its paid duration, and will be kept up after it. */
    upkeep: z.enum(["paid", "promised", "kept"]),
    raises: z.strictObject({ attribute: attributeField.schema, by: z.int().min(0) }).optional(),
    /** Those under it are objects that it woke. */
    animates: z.literal(true).optional(),
    /** Who cast it from an item. They do not own it, as nobody can keep it up. */
    user: characterId.optional(),
  }),
]);

export const shapes = { sheet, status, scene: {}, effect };

export type MegaWorldShapes = typeof shapes;
export type MegaGame = Game<MegaWorldShapes>;
export type MegaView = View<MegaWorldShapes>;
export type MegaCharacter = Character<MegaWorldShapes>;
export type MegaEffect = Effect<MegaWorldShapes>;
export type MegaSheet = Sheet<MegaWorldShapes>;
