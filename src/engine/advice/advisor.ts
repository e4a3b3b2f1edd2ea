import type { Shares } from "../actions/figures.js";
import type { Odds, Prepared } from "../actions/prepared.js";
import type { LeylineError } from "../basics/errors.js";
import type { CharacterDocument } from "../campaigns/campaign-rules.js";
import type { View } from "../campaigns/game.js";
import type { Character, Shapes, Status } from "../campaigns/state.js";
import { type Field, type Fields, integer, type Values, withDefault } from "../fields/fields.js";
import type { Fighting } from "./duel.js";

export type Input = Readonly<Record<string, unknown>>;

/** Who casts in a campaign, and their first target. */
export interface Participants<S extends Shapes = Shapes> {
  readonly view: View<S>;
  readonly actor: Character<S>;
  readonly target?: Character<S>;
}

/** A cast that advice is wanted on: plain input, or with `participants` a campaign's command. */
export interface Asked<S extends Shapes = Shapes> {
  readonly action: string;
  readonly input: Input;
  readonly participants?: Participants<S>;
  /** The cast with some of its input changed, and perhaps with its caster in another state. */
  prepare(changes: Input, status?: Partial<Status<S>>): Prepared | LeylineError;
  odds(prepared: Prepared): Odds["odds"];
}

/** One way to make the choices of a cast. It need not be legal. */
export interface Variant {
  readonly label: string;
  readonly pick: Input;
  /** How many it takes of something scarce besides its cost, such as fate points. */
  readonly spends?: number;
  /** How many options come to the same as this one and are not tried, itself included. */
  readonly standsFor?: number;
  /** Breaks ties, term by term, and the lower comes first. */
  readonly size: readonly number[];
}

/** A variant that is legal, with its odds. */
export interface Candidate {
  readonly pick: Input;
  readonly prepared: Prepared;
  readonly odds: Odds["odds"];
}

/** What a cast comes to, in terms that all games share. What is not known, or does not apply, is absent. */
export interface Stakes {
  readonly success?: number;
  /** The mean harm to the first target. */
  readonly harm?: number;
  /** The chance that this one cast leaves the first target out of the fight. */
  readonly takeOut?: number;
  /** The Force of the spirit that is called. */
  readonly force?: number;
  readonly drain?: number;
  /** What an effect is weighed against: the drain, in a game where choices move it. */
  readonly cost?: number;
  /** The cost is of a worse kind than usual, so that it never counts as less than a usual one. */
  readonly grave?: true;
  /** The chance that this cast drops the caster. */
  readonly collapse?: number;
  /** Counts the cast that does it. It is infinite if that may never come. */
  readonly castsUntilCollapse?: number;
  /** The chance that the roll can pay for each of the spell's own spends, by its id. */
  readonly triggers?: Readonly<Record<string, number>>;
}

/** One step up in a trait. `path` leads into the caster's sheet, or without a campaign into the input. */
export interface Advance {
  readonly label: string;
  readonly path: readonly string[];
  readonly to: number | string;
}

export const jobs = {
  guard: "Drop a guard",
  buff: "Hold a buff",
  summon: "Summon a middling spirit",
  counterspell: "Drop a guard past a counterspeller",
} as const;

export type JobId = keyof typeof jobs;

export interface Job {
  /** What is cast, and what counts as success. */
  readonly about: string;
  /** Commands that come first, and roll no dice. */
  readonly before?: readonly Input[];
  readonly command: Input;
  /** The ids of the rolls that one cast can take. */
  readonly rolls: readonly string[];
  success(stakes: Stakes, odds: Odds["odds"]): number | undefined;
}

/** A game's typical street mage. */
export interface StreetMage<F extends Fields = Fields> {
  /** Each has a default. */
  readonly assumptions: F;
  /** The mage and their opposition. */
  characters(assumed: Values<F>): readonly CharacterDocument[];
  /** A job that the game lacks is a sentence that says so. */
  jobs(assumed: Values<F>): Readonly<Record<JobId, Job | string>>;
  /** What one cast costs, in the game's words. */
  describeCost(stakes: Stakes, odds: Odds["odds"]): string;
}

/** How a rule set gives advice. */
export interface Advisor<S extends Shapes = Shapes> {
  /** The actions that have options, each with the inputs that an option picks. */
  readonly chooses: Readonly<Record<string, readonly string[]>>;
  /** The measures of which less is better. */
  readonly costs: readonly string[];
  /** The game's own words for the stakes. */
  terms(action: string): Readonly<Partial<Record<keyof Stakes, string>> & { cost: string }>;
  /** What the count of casts until collapse takes for granted. A game without drain has none. */
  readonly repeating?: string;
  /** Every option that could be legal, keeping what the input has chosen, in rising order of their first `size`. */
  variants(asked: Asked<S>, maxForce?: number): Iterable<Variant>;
  /** Ties go to the lower cost before `size` is looked at, for options whose size only their plan can tell. */
  readonly tieOnCost?: true;
  /** Casts that give the same text have the same odds, which are then worked out once. */
  likeness?(prepared: Prepared): string | undefined;
  /** It is made afresh for each question, so it may keep what the options share. */
  weigher(asked: Asked<S>): (candidate: Candidate) => Stakes;
  advances(asked: Asked<S>): readonly Advance[];
  /** Without one, the game is left out of comparisons. */
  readonly streetMage?: StreetMage;
  /** Without this, its scenes cannot be weighed. */
  readonly fighting?: Fighting<S>;
}

/** Checks an advisor against a rule set's shapes, which the rest of Leyline then knows nothing of. */
export function defineAdvisor<S extends Shapes>(advisor: Advisor<S>): Advisor {
  return advisor as unknown as Advisor;
}

export function defineStreetMage<F extends Fields>(mage: StreetMage<F>): StreetMage {
  return mage as unknown as StreetMage;
}

/** A number that a comparison takes for granted unless it is changed. */
export function assumption(label: string, usual: number, min: number, max: number): Field<number> {
  return withDefault(integer({ label, help: `From ${min} to ${max}.`, min, max }), usual);
}

/** The sum of `worth` over a measure's values, each by its chance. */
export function expected({ distribution }: Shares, worth: (value: string) => number | boolean): number {
  return Object.entries(distribution).reduce((sum, [value, chance]) => sum + chance * Number(worth(value)), 0);
}

export function wholeNumbers(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** A trait that is a number, one higher. */
export function raise(label: string, path: readonly string[], from: unknown): Advance[] {
  const to = Number(from) + 1;
  return Number.isInteger(to) ? [{ label: `${label} ${from} → ${to}`, path, to }] : [];
}
