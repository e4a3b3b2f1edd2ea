import type { Rule } from "../../../engine/basics/index.js";
import { type Listed, ruleFor } from "../../../engine/packs/packs.js";
import { rules, type SwitchName } from "../reference/index.js";
import type { Consequence, Duration, Grant, Price } from "./grants.js";
import type { Subject } from "./vocabulary.js";

export const skills = ["arcana", "primal", "qi", "divine"] as const;

export type Skill = (typeof skills)[number];

export const rangeBands = ["engaged", "short", "medium", "long", "extreme"] as const;

export type RangeBand = (typeof rangeBands)[number];

/** A number, or a multiple of something known only at the table. A copy is one purchase of a repeatable effect. */
export type Amount =
  | number
  | {
      readonly per: "knowledge" | "characteristic" | "copy" | "further-copy" | "success" | "further-success-pair";
      readonly times: number;
    };

export const knowledge: Amount = { per: "knowledge", times: 1 };
export const perCopy: Amount = { per: "copy", times: 1 };
export const perSuccess: Amount = { per: "success", times: 1 };

/** What is settled at casting. Each is a field of the spell action. */
export interface Options {
  readonly element: "fire" | "ice" | "electric";
  readonly physique: "brawn" | "agility";
  readonly mood: "upgrade" | "downgrade";
  readonly hindrance: "terrain" | "ensnare";
  readonly clearFrom: "outside" | "inside";
  readonly familiarity: "boost" | "setback";
  readonly resize: "larger" | "smaller";
  readonly darkness: boolean;
  readonly keepsGear: boolean;
  readonly antithesis: boolean;
  readonly willing: boolean;
}

/** Holds only under these options and switches. */
export interface Conditional {
  readonly when?: Partial<Options>;
  readonly switched?: { readonly name: SwitchName; readonly on: boolean };
}

export type GrantSpec = Grant<Amount> & Conditional;

/** A way to spend symbols that an effect opens once the spell succeeds. */
export interface EffectSpend extends Conditional {
  readonly id: string;
  readonly label: string;
  readonly price: Price;
  readonly once?: true;
  /** Added to the spell's own grants. */
  readonly adds?: readonly GrantSpec[];
  readonly gives?: readonly Consequence[];
}

/** An additional effect of a spell, or an adept power. */
export interface Effect extends Listed {
  readonly name: string;
  /** The difficulty that it adds. */
  readonly cost: number;
  readonly says: string;
  /** How a gap in `says` is settled, and why. */
  readonly ruling?: string;
  /** Where the cost comes from, if not from the text. */
  readonly source?: "Expanded Player's Guide";
  readonly switchedCost?: { readonly name: SwitchName; readonly cost: number };
  /** It is the table's own. */
  readonly custom?: true;
  readonly skill?: Skill;
  readonly repeats?: true;
  readonly excludes?: readonly string[];
  readonly requires?: string;
  /** It reaches past the caster, so an adept cannot take it. */
  readonly outward?: true;
  /** It makes the spell one that is cast on someone engaged. */
  readonly touches?: true;
  readonly grants?: readonly GrantSpec[];
  /** Its grants take the place of the spell's own. */
  readonly supersedes?: true;
  /** Grants on a clock of their own. */
  readonly apart?: { readonly grants: readonly GrantSpec[]; readonly duration: Duration<Amount> };
  readonly spends?: readonly EffectSpend[];
  readonly onFailure?: readonly Consequence[];
}

export interface Spell extends Listed {
  readonly name: string;
  readonly difficulty: number;
  readonly concentration: boolean;
  /** The switch that makes it need concentration. */
  readonly switchedConcentration?: SwitchName;
  readonly skills: readonly Skill[];
  readonly says: string;
  readonly ruling?: string;
  /** What a success means, for the outcome. */
  readonly achieves?: string;
  /** What the table may make of a success that also shows advantage, or threat or despair. */
  readonly colors?: { readonly by: "advantage" | "threat"; readonly says: string };
  /** It is the table's own. */
  readonly custom?: true;
  readonly on: Subject;
  /** It can be cast on a thing or a place, so it needs no character for a target. */
  readonly onThings?: true;
  /** Nobody can be under two of it, or if it is hostile, under two from one caster. */
  readonly exclusive?: true;
  readonly range?: RangeBand;
  /** How long it lasts without concentration. A spell with neither is over at once. */
  readonly duration?: Duration;
  /** `combat` is a combat check. Both open the spends that act on a foe. */
  readonly hostile?: "combat" | "other";
  /** Whether it can be cast as a disguise, or at a chosen horizon, or on an alien mind. */
  readonly takes?: "disguise" | "horizon" | "alien-mind";
  readonly grants: readonly GrantSpec[];
  /** What follows whether the check succeeds or fails. */
  readonly always?: readonly Consequence[];
  readonly effects: readonly Effect[];
}

/** The id is the printed name in kebab-case. One that has only grants needs no more than their list. */
export function effect(name: string, cost: number, says: string, details: Partial<Effect> | GrantSpec[] = {}): Effect {
  const id = name.toLowerCase().replace(/[ /]/g, "-");
  return { id, name, cost, says, ...(Array.isArray(details) ? { grants: details } : details) };
}

export function textOf({ id, says, custom, from }: Spell): Rule {
  return custom ? rules.customSpells : ruleFor({ from }, { id: `${id}-spell`, basis: "text", says });
}

/** The ruling on a spell, or on an effect in the table that `owner` names. */
export function rulingOn({ id, name, ruling, from }: Spell | Effect, owner = "ruling"): Rule[] {
  return ruling === undefined || from ? [] : [{ id: `${owner}-${id}`, basis: "ruling", says: `${name}: ${ruling}` }];
}
