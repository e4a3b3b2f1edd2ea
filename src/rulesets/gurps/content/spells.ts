import { signed } from "../../../engine/facts/index.js";
import type { Listed } from "../../../engine/packs/packs.js";
import type { DamageTypeId } from "../mechanics/damage.js";
import { type DrainCode, type Level, levels } from "./levels.js";

export const categories = ["combat", "detection", "health", "illusion", "manipulation"] as const;
export const durations = ["instant", "sustained", "permanent"] as const;

export type Category = (typeof categories)[number];
export type Duration = (typeof durations)[number];

type Shift = { readonly kind: "attribute" | "reflexes"; readonly step: number };

export interface Spell extends Listed {
  readonly name: string;
  readonly category: Category;
  readonly type: "mana" | "physical";
  readonly duration: Duration;
  readonly drain: DrainCode;
  readonly damage?: Level;
  readonly damageType?: DamageTypeId;
  readonly stun?: boolean;
  readonly area?: boolean;
  /** It flies to its target, so Magic Resistance cannot hinder it. */
  readonly missile?: boolean;
  readonly effect?: Shift | { readonly kind: "healing" | "armor" };
  /** It is cast against its target, although it does no damage. */
  readonly hostile?: boolean;
  /** A limit that the table must see to. */
  readonly limit?: string;
  /** What a pack says of it. */
  readonly notes?: string;
}

type Row = readonly [name: string, type: Spell["type"], adds: number, drain: Level | undefined, more?: Partial<Spell>];

const { L, M, S, D } = levels;

function group(category: Category, duration: Duration, rows: readonly Row[]): Spell[] {
  return rows.map(([name, type, adds, level, more]) => {
    const id = name.toLowerCase().replace(/\W+/g, "-");
    return { id, name, category, type, duration, drain: { adds, level }, ...more };
  });
}

/** One spell to each of `drains`, which moves a trait one `step` further than the one before. */
function graded(
  name: string,
  type: Spell["type"],
  adds: number,
  drains: readonly Level[],
  { kind, step }: Shift,
): Row[] {
  return drains.map((level, index) => {
    const effect = { kind, step: step * (index + 1) };
    return [`${name} ${signed(effect.step)}`, type, adds, level, { effect, ...(step < 0 && { hostile: true }) }];
  });
}

export const spells: readonly Spell[] = [
  ...group("combat", "instant", [
    ["Mana Dart", "mana", 0, L, { damage: L }],
    ["Mana Missile", "mana", 0, M, { damage: M }],
    ["Manabolt", "mana", 0, S, { damage: S }],
    ["Manaball", "mana", 0, S, { damage: M, area: true }],
    ["Sleep", "mana", -1, S, { damage: M, area: true, stun: true }],
    ["Power Dart", "physical", 1, L, { damage: L }],
    ["Power Missile", "physical", 1, M, { damage: M }],
    ["Power Bolt", "physical", 1, S, { damage: S }],
    ["Powerball", "physical", 1, S, { damage: M, area: true }],
    ["Ram", "physical", 1, S, { damage: S, limit: "works on objects only" }],
    ["Fireball", "physical", 3, D, { damage: S, area: true, damageType: "fire" }],
    ["Hellblast", "physical", 6, D, { damage: D, area: true, damageType: "fire" }],
  ]),
  ...group("detection", "sustained", [
    ["Analyze Device", "physical", 1, M],
    ["Analyze Truth", "mana", 0, S, { hostile: true }],
    ["Clairaudience", "mana", 0, M],
    ["Clairvoyance", "mana", 0, M],
    ["Combat Sense", "physical", 1, S],
    ["Detect Enemies", "mana", 1, M, { area: true }],
    ["Detect Life", "mana", 0, L, { area: true }],
    ["Mind Probe", "mana", 2, D, { hostile: true }],
  ]),
  ...group("health", "permanent", [
    ["Heal", "mana", 0, undefined, { effect: { kind: "healing" } }],
    ["Treat", "mana", 0, undefined, { effect: { kind: "healing" }, limit: "works only within an hour of the wound" }],
    ["Antidote", "physical", 0, undefined],
  ]),
  ...group("health", "sustained", [
    ...graded("Increase Attribute", "mana", 1, [L, M, S, D], { kind: "attribute", step: 1 }),
    ...graded("Decrease Attribute", "physical", 1, [L, M, S, D], { kind: "attribute", step: -1 }),
    ...graded("Increase Reflexes", "mana", 0, [M, S, D], { kind: "reflexes", step: 1 }),
  ]),
  ...group("illusion", "sustained", [
    ["Chaos", "physical", 2, M, { hostile: true }],
    ["Confusion", "mana", 0, S, { area: true, hostile: true }],
    ["Entertainment", "mana", 1, L, { area: true }],
    ["Invisibility", "mana", 0, M],
    ["Improved Invisibility", "physical", 1, M],
    ["Mask", "mana", 0, L],
  ]),
  ...group("manipulation", "sustained", [
    ["Armor", "physical", 2, M, { effect: { kind: "armor" } }],
    ["Barrier", "physical", 2, S, { area: true }],
    ["Mana Barrier", "mana", 1, S],
    ["Control Actions", "mana", 2, S, { hostile: true }],
    ["Control Thoughts", "mana", 2, D, { hostile: true }],
    ["Levitate Item", "physical", 1, L],
  ]),
  ...group("manipulation", "instant", [
    ["Flamethrower", "physical", 1, S, { damage: M, damageType: "fire", missile: true }],
    ["Flame Bomb", "physical", 1, D, { damage: M, damageType: "fire", missile: true, area: true }],
  ]),
];

/** Whether a spell has its numbers from Shadowrun, and not from the text or from the table. */
export function isBorrowed(spell: Spell): boolean {
  return spell.id !== "manabolt" && spells.includes(spell);
}
