import type { Dimension } from "./scales.js";

export type Sphere = "matter" | "flow" | "mind" | "energy" | "prime";

/** What a spell's successes become, beyond its potency. */
export type Yield = "damage" | "enhancement" | "intellect" | "charges" | "vessel";

export interface Spell {
  /** Nothing for a spell that is given by its quotient. */
  readonly id: string | null;
  readonly name: string;
  readonly sphere: Sphere | null;
  readonly quotient: number;
  /** What its extra successes can be spent on. */
  readonly buys: readonly (Dimension | "target")[];
  readonly yields?: Yield;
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
  },
  {
    id: "slow-time",
    name: "Slow Time",
    sphere: "flow",
    quotient: 2,
    buys: ["target", "range", "area"],
    about: "Makes time drag for its targets, or in an area.",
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
    about: "Drives off spirits.",
  },
];

export const quotients = [
  { quotient: 1, reality: "nudged", examples: "a door locks itself, muscles grow stronger, a circuit overloads" },
  { quotient: 2, reality: "altered", examples: "wood becomes plastic, claws or another's face, AC becomes DC" },
  { quotient: 3, reality: "destroyed", examples: "walking through a door, becoming one, electricity becomes fire" },
] as const;

export function unlistedSpell(quotient: number, damaging: boolean): Spell {
  const buys = ["target", "range", "area", "duration"] as const;
  return {
    id: null,
    name: `A quotient ${quotient} spell`,
    sphere: null,
    quotient,
    buys,
    ...(damaging && { yields: "damage" }),
  };
}
