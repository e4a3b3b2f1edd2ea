import { need } from "../../../engine/basics/index.js";
import { freeText, integer, list, toggle, word } from "../../../engine/fields/index.js";
import { defineCatalog, type Listed } from "../../../engine/packs/packs.js";
import { dimensions } from "./scales.js";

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

export const purchases = ["target", ...dimensions] as const;

export type Purchase = (typeof purchases)[number];

export interface Spell extends Pick<Listed, "from"> {
  /** Nothing for a spell that is given by its quotient. */
  readonly id: string | null;
  readonly name: string;
  readonly sphere: Sphere | null;
  readonly quotient: number;
  /** What its extra successes can be spent on. */
  readonly buys: readonly Purchase[];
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

function listed(
  name: string,
  sphere: Sphere,
  quotient: number,
  about: string,
  more: Partial<ListedSpell>,
): ListedSpell {
  return { id: name.toLowerCase().replace(" ", "-"), name, sphere, quotient, buys: [], about, ...more };
}

export const spells: readonly ListedSpell[] = [
  listed("Enchant Object", "matter", 2, "Readies an item to hold spells.", { yields: "vessel" }),
  listed("Enhance Attribute", "matter", 1, "Raises an attribute for a time, with successes as character points.", {
    yields: "enhancement",
  }),
  listed("Gate", "flow", 3, "Opens a way to another place. Its size is its area.", {
    buys: ["range", "area", "duration"],
    potency: "what the gate can carry, and what barriers it can pass",
  }),
  listed("Slow Time", "flow", 2, "Makes time drag for its targets, or in an area.", {
    buys: ["target", "range", "area"],
    potency: "how far time is slowed",
  }),
  listed("Animate Object", "mind", 3, "Wakes an object, with successes as character points for its Intellect.", {
    yields: "intellect",
  }),
  listed("Telepathy", "mind", 2, "Reaches other minds.", {
    buys: ["target", "range"],
    potency: "how deep the contact goes",
  }),
  listed("Fireball", "energy", 3, "Bursts into flame over an area.", { buys: ["range", "area"], yields: "damage" }),
  listed("Flame Jet", "energy", 3, "Burns a target with a stream of fire.", { buys: ["range"], yields: "damage" }),
  listed("Charge Object", "prime", 2, "Stores charges in an enchanted item, new or spent.", { yields: "charges" }),
  listed("Dispel Spirit", "prime", 2, "Drives off spirits.", {
    aliases: ["dispell-spirit"],
    buys: ["target", "range"],
    yields: "banishment",
  }),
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
