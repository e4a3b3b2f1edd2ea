import { need } from "../../../engine/basics/index.js";
import { freeText, integer, list, toggle, word } from "../../../engine/fields/index.js";
import type { Listed } from "../../../engine/packs/packs.js";
import { defineCatalog } from "../../../engine/packs/packs.js";
import type { Dimension } from "./scales.js";

export const spheres = {
  matter: { name: "Matter", covers: "substance and life" },
  flow: { name: "Flow", covers: "space and time" },
  mind: { name: "Mind", covers: "perception and thought" },
  energy: { name: "Energy", covers: "energy in all its forms" },
  prime: { name: "Prime", covers: "mana and spirits" },
} as const;

export type Sphere = keyof typeof spheres;

export const sphereIds = Object.keys(spheres) as Sphere[];

export const yields = ["damage", "enhancement", "intellect", "banishment", "charges", "vessel"] as const;

/** What a spell's successes become, beyond its potency. */
export type Yield = (typeof yields)[number];

/** Whether a spell prepares or charges an item, and so has no effect of its own to aim or hold. */
export function worksOnItem(made: Yield | undefined): boolean {
  return made === "vessel" || made === "charges";
}

export function isHarmful(made: Yield | undefined): boolean {
  return made === "damage" || made === "banishment";
}

const purchases = ["target", "range", "area", "duration"] as const;

export interface Spell extends Pick<Listed, "from"> {
  /** Nothing for a spell that is given by its quotient. */
  readonly id: string | null;
  readonly name: string;
  readonly sphere: Sphere | null;
  readonly quotient: number;
  /** What its extra successes can be spent on. */
  readonly buys: readonly (Dimension | "target")[];
  readonly yields?: Yield;
  /** What its potency decides, for the GM to judge. It completes "The GM says …". */
  readonly potency?: string;
  /** Its quotient is still to be agreed on, as that of a spell with a name was when it was made up. */
  readonly isUnnamed?: true;
}

export interface ListedSpell extends Spell {
  readonly id: string;
  readonly sphere: Sphere;
  readonly aliases?: readonly string[];
  readonly about: string;
}

export const spells: readonly ListedSpell[] = [
  {
    id: "enchant-object",
    name: "Enchant Object",
    sphere: "matter",
    quotient: 2,
    buys: [],
    yields: "vessel",
    about: "Readies an item to hold spells.",
  },
  {
    id: "enhance-attribute",
    name: "Enhance Attribute",
    sphere: "matter",
    quotient: 1,
    buys: [],
    yields: "enhancement",
    about: "Raises an attribute for a time, with successes as character points.",
  },
  {
    id: "gate",
    name: "Gate",
    sphere: "flow",
    quotient: 3,
    buys: ["range", "area", "duration"],
    about: "Opens a way to another place. Its size is its area.",
    potency: "what the gate can carry, and what barriers it can pass",
  },
  {
    id: "slow-time",
    name: "Slow Time",
    sphere: "flow",
    quotient: 2,
    buys: ["target", "range", "area"],
    about: "Makes time drag for its targets, or in an area.",
    potency: "how far time is slowed",
  },
  {
    id: "animate-object",
    name: "Animate Object",
    sphere: "mind",
    quotient: 3,
    buys: [],
    yields: "intellect",
    about: "Wakes an object, with successes as character points for its Intellect.",
  },
  {
    id: "telepathy",
    name: "Telepathy",
    sphere: "mind",
    quotient: 2,
    buys: ["target", "range"],
    about: "Reaches other minds.",
    potency: "how deep the contact goes",
  },
  {
    id: "fireball",
    name: "Fireball",
    sphere: "energy",
    quotient: 3,
    buys: ["range", "area"],
    yields: "damage",
    about: "Bursts into flame over an area.",
  },
  {
    id: "flame-jet",
    name: "Flame Jet",
    sphere: "energy",
    quotient: 3,
    buys: ["range"],
    yields: "damage",
    about: "Burns a target with a stream of fire.",
  },
  {
    id: "charge-object",
    name: "Charge Object",
    sphere: "prime",
    quotient: 2,
    buys: [],
    yields: "charges",
    about: "Stores charges in an enchanted item, new or spent.",
  },
  {
    id: "dispel-spirit",
    name: "Dispel Spirit",
    aliases: ["dispell-spirit"],
    sphere: "prime",
    quotient: 2,
    buys: ["target", "range"],
    yields: "banishment",
    about: "Drives off spirits.",
  },
];

export const quotients = [
  { quotient: 1, reality: "nudged", examples: "a door locks itself, muscles grow stronger, a circuit overloads" },
  { quotient: 2, reality: "altered", examples: "wood becomes plastic, claws or another's face, AC becomes DC" },
  { quotient: 3, reality: "destroyed", examples: "walking through a door, becoming one, electricity becomes fire" },
] as const;

/** What the GM can hold an unlisted spell against. */
export function guideTo(quotient: number): string {
  const row = quotients[quotient - 1] ?? quotients[0];
  return `At quotient ${quotient} reality is ${row.reality}: ${row.examples}.`;
}

export interface Unlisted {
  readonly quotient: number;
  readonly damaging: boolean;
  readonly name?: string;
  readonly sphere?: Sphere;
}

export function unlistedSpell({ quotient, damaging, name, sphere }: Unlisted): Spell {
  return {
    id: null,
    name: name ?? `A quotient ${quotient} spell`,
    ...(name === undefined && { isUnnamed: true }),
    sphere: sphere ?? null,
    quotient,
    buys: purchases,
    ...(damaging && { yields: "damage" }),
  };
}

export const customSpellFields = {
  sphere: word({ label: "Sphere", help: "The sphere that the spell belongs to.", words: sphereIds }),
  quotient: integer({ label: "Reality quotient", help: "How far it bends reality.", min: 1, max: quotients.length }),
  damaging: toggle({ label: "Damaging", help: "It deals damage." }),
};

export const spellCatalog = defineCatalog({
  key: "spells",
  label: "Spell",
  help: "Spells, by name. A new one needs its sphere and quotient.",
  fields: {
    ...customSpellFields,
    yields: word({ label: "Yields", help: "What its successes become, if not damage.", words: yields }),
    buys: list({
      label: "Buys",
      help: "What its extra successes can decide. A new spell's can decide all four.",
      item: word({ label: "Purchase", help: "One of them.", words: [...purchases, "none"] }),
      max: purchases.length,
    }),
    about: freeText({ label: "Description", help: "What it does.", max: 500 }),
  },
  builtIn: spells,
  make(named, entry, base?: ListedSpell): ListedSpell {
    const why = `${named.name} is not a listed spell`;
    const kept = entry.damaging === false && base?.yields === "damage" ? undefined : base?.yields;
    return {
      ...base,
      ...named,
      sphere: entry.sphere ?? base?.sphere ?? need(entry, "sphere", why),
      quotient: entry.quotient ?? base?.quotient ?? need(entry, "quotient", why),
      buys: entry.buys?.filter((one) => one !== "none") ?? base?.buys ?? purchases,
      yields: entry.yields ?? (entry.damaging ? "damage" : kept),
      about: entry.about ?? base?.about ?? "It works as the table has agreed.",
    };
  },
  onSheet: (sheet: { spells: Record<string, object> }) => sheet.spells,
  headings: { quotient: ["rq"], damaging: ["damage"], about: ["notes", "what it does"] },
});
