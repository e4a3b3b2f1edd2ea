import type { z } from "zod";
import type { Fields, Values } from "../fields/fields.js";
import type { Pack } from "../packs/packs.js";

/** What a rule set keeps in a campaign. */
export interface Shapes {
  /** What a player writes: traits and what is known or owned. It includes `kind`, a key of `CampaignRules.kinds`. */
  readonly sheet: Fields;
  /** What play changes: harm taken, points spent, where the spirit is. Every field has a default or is optional. */
  readonly status: Fields;
  /** What holds for everyone here and now. Every field has a default or is optional. */
  readonly scene: Fields;
  /** What an effect carries for the rule set, as plain JSON. */
  readonly effect: z.ZodType;
}

type Writable<T> = T extends object ? { -readonly [Key in keyof T]: Writable<T[Key]> } : T;

export type Sheet<S extends Shapes> = Writable<Values<S["sheet"]>>;
export type Status<S extends Shapes> = Writable<Values<S["status"]>>;
export type Scene<S extends Shapes> = Writable<Values<S["scene"]>>;

/** `out` covers unconscious, incapacitated and taken out. */
export type Condition = "active" | "out" | "dead";

/** A saved command: an action and its input, without who does it or to whom. */
export type Favorite = Record<string, unknown>;

/** The GM's word on whether the players at a shared table know all of something, or not even that it is there. */
export type Shown = "open" | "hidden";

export const sides = ["party", "foe", "neutral"] as const;

export type Side = (typeof sides)[number];

export interface Character<S extends Shapes = Shapes> {
  readonly id: string;
  name: string;
  condition: Condition;
  /** Rules read it through `sideOf`, since a spirit follows its master and older campaigns have none stored. */
  side?: Side;
  sheet: Sheet<S>;
  status: Status<S>;
  favorites: Record<string, Favorite>;
  /** The seat of whoever plays them at a shared table, if not the GM. */
  player?: string;
  /** Without this or a player, the players know the name and the condition alone. */
  shown?: Shown;
}

/** One way for an effect to end. A `count` of 1 means the very next such moment. */
export type Expiry =
  | { readonly at: "turn-start" | "turn-end"; readonly of: string; count: number }
  | { readonly at: "round-end"; count: number }
  | { readonly at: "scene-end" | "session-end" }
  /** When the table leaves the place: for a prepared scene, or with `next-scene`. Passing time does not count. */
  | { readonly at: "leaving" }
  /** When the clock reaches `seconds`. */
  | { readonly at: "time"; readonly seconds: number }
  /** When a character is knocked out, dies or leaves the campaign. */
  | { readonly at: "knockout"; readonly of: string }
  /** When the rule set's own code ends it. `when` completes "It lasts until …". */
  | { readonly at: "rule"; readonly when: string };

/** A ward's strength runs from 1 to this, and each game says what that comes to in its own numbers. */
export const strongestWard = 5;

/** Anything that outlasts a roll: a spell, a condition, a boon, a lock on something used this turn. */
export interface Effect<S extends Shapes = Shapes> {
  readonly id: string;
  name: string;
  /** Who made it or keeps it up. */
  readonly owner?: string;
  /** The characters under it. None for an effect on the place. */
  readonly on: readonly string[];
  /** It ends at the first of these. With none, it lasts until it is ended by hand. */
  readonly ends: readonly Expiry[];
  /** What it does, in a few words for the table. */
  note?: string;
  /** Marks bookkeeping, such as a lock on something used this turn, which is not listed and ends without a word. */
  quiet?: true;
  shown?: Shown;
  /** Marks a lasting spell on the place. The players' state has its strength and its note once it has been `read`. */
  ward?: { strength?: number; read?: true };
  /** Modifiers that the table attached, on the rule set's `modifiable` numbers of those under it. */
  modifiers: { on: string; amount: number }[];
  /** Absent from an effect that the GM added by hand. Its `kind`, if it has one, never changes. */
  data?: z.output<S["effect"]>;
}

export interface Clock {
  session: number;
  scene: number;
  /** 0 while nobody is taking turns. */
  round: number;
  turn: string | null;
  order: string[];
  /** Who has had, or is having, a turn this round. */
  acted: string[];
  /** In a fight, what each character was ranked by. Newcomers are placed by it. */
  ranks?: Record<string, number[]>;
  /** Game time since the campaign began. */
  seconds: number;
}

/** A scene that the GM has prepared. Its cast, effects and entries wait here, and are in play while it is running. */
export interface PreparedScene<S extends Shapes = Shapes> {
  readonly id: string;
  readonly name: string;
  /** Its place among the scenes, from 1. */
  readonly order: number;
  /** For the GM alone, always. */
  readonly notes?: string;
  /** Starting it also leaves behind the foes and bystanders who came with no scene. */
  readonly clears?: true;
  /** What holds there. An entry that the game carries over from scene to scene is here only if the GM has set it. */
  readonly entries: Partial<Scene<S>>;
  /** Their ids count within the scene, and each gets a new one as it starts. */
  readonly characters: Record<string, Character<S>>;
  readonly effects: Record<string, Effect<S>>;
  /** `others` were in play before it started, and do not stay behind with it. */
  readonly running?: { readonly others: readonly string[] };
  /** It has been left, and holds what was left behind. */
  readonly played?: true;
}

/** A whole table, as plain JSON with its keys in order. */
export interface CampaignState<S extends Shapes = Shapes> {
  readonly ruleset: string;
  switches: string[];
  clock: Clock;
  scene: Scene<S>;
  characters: Record<string, Character<S>>;
  effects: Record<string, Effect<S>>;
  /** The campaign's own copy of each homebrew pack. Absent when there is none. */
  packs?: Readonly<Record<string, Pack>>;
  /** Absent when there is none. The players' state has only the name of the one that is running. */
  scenes?: Readonly<Record<string, PreparedScene<S>>>;
}
