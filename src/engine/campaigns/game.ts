import type { Chance, Roll } from "../../dice/chance.js";
import type { Phrase } from "../../dice/phrase.js";
import type { ActionRule, Context } from "../actions/action.js";
import type { Sentence } from "../facts/facts.js";
import type { Modifier } from "../facts/working.js";
import type { Fields, Values } from "../fields/fields.js";
import type { Character, Clock, Effect, Expiry, Scene, Shapes, Sheet, Side, Status } from "./state.js";

/** A campaign, to look at. */
export interface View<S extends Shapes = Shapes> extends Pick<Context, "isOn" | "packs"> {
  readonly clock: Readonly<Clock>;
  readonly scene: Scene<S>;
  characters(): Character<S>[];
  /** Nothing for an id whose character has left. */
  character(id: string | undefined): Character<S> | undefined;
  effects(): Effect<S>[];
  effectsOn(character: Character<S>): Effect<S>[];
  effectsOwnedBy(character: Character<S>): Effect<S>[];
  /** The table's own modifiers on one of a character's `modifiable` numbers, by effect. */
  modifiers(character: Character<S>, on: string): Modifier[];
  sideOf(character: Character<S>): Side;
  /** Whom a spirit serves. */
  masterOf(character: Character<S>): Character<S> | undefined;
  servantsOf(master: Character<S>): Character<S>[];
  /** The seat that decides for a character at a shared table. The GM's have none, and a spirit has its master's. */
  playerOf(character: Character<S> | undefined): string | undefined;
  /** Whether the players may know all of a character's numbers. Away from a shared table, nobody is open. */
  isOpen(character: Character<S> | undefined): boolean;
  /** Whether the players see all of `viewer`, and so must not learn the numbers of `other` through them. */
  isKeptFrom(viewer: Character<S>, other: Character<S>): boolean;
  /** Whether a rule may draw in a character whom nobody has named. The hidden stay out of play until they are in the turn order. */
  takesPart(character: Character<S>): boolean;
}

export interface NewCharacter<S extends Shapes> {
  readonly name: string;
  readonly side?: Side;
  readonly sheet: Partial<Sheet<S>>;
  readonly status?: Partial<Status<S>>;
  readonly favorites?: Character["favorites"];
}

export type NewEffect<S extends Shapes> = Omit<Effect<S>, "id" | "modifiers"> & Partial<Pick<Effect<S>, "modifiers">>;

type DataOf<S extends Shapes> = NonNullable<Effect<S>["data"]>;
type KindOf<S extends Shapes> = string & DataOf<S>["kind" & keyof DataOf<S>];
type EffectOfKind<S extends Shapes, Kind> = Effect<S> & { data: Extract<DataOf<S>, { kind: Kind }> };

/**
 * A situation as a campaign gives it: all of its parts, and the value of each flag that the sheets and the scene have
 * one for. The command's own flags fill in the rest, and one that it types takes the campaign's place.
 */
export type Supplied<F extends Fields, Parts> = Partial<Values<F>> &
  Parts & {
    /** What active effects add to the action's `adjustable` numbers. */
    readonly inEffect?: Readonly<Record<string, readonly Modifier[] | undefined>>;
  };

/**
 * A campaign while one command is decided. Rules change its characters, effects and scene in place, and the differences
 * become the command's events. `ask`, `roll` and `perform` stop at an open question by throwing, and the command is
 * then run again from the start with the answer, so never catch around them.
 */
export interface Game<S extends Shapes = Shapes> extends View<S>, Context {
  /** Adds a sentence to the outcome that the table reads out. */
  report(sentence: Sentence): void;
  /** Does `work`, and moves whatever that reports to the head of the outcome, ahead of how the roll went. */
  leadWith<T>(work: () => T): T;
  /** Plays a choice or a chain of stages. */
  ask<T>(chance: Chance<T>): T;
  /** Makes one roll. A second roll with the same id in one command is numbered. */
  roll<Value, Tally>(spec: Roll<Value, Tally>): Tally;
  /** How many rolls with this id the command has made, for a chain of stages to number its own after them. */
  rollsMade(id: string): number;
  /** Plays the move's action in a situation, and reports its outcome. */
  perform<F extends Fields, Result, Parts>(
    action: ActionRule<F, Result, unknown, Parts>,
    situation: NoInfer<Supplied<F, Parts>>,
  ): Result;
  /**
   * Flags of the move's action, with the campaign's numbers in place of those that the command leaves out. It is for a part of a
   * situation that the GM can type over, and a flag counts as used only once it is read.
   */
  flags<F extends Fields>(fields: F, supplied: NoInfer<Partial<Values<F>>>): Values<F>;
  addCharacter(character: NewCharacter<S>): Character<S>;
  /** Gives someone who has just been added their place by initiative, if there is a fight. */
  joinFight(newcomer: Character<S>): void;
  /** `why` follows the name, as in "dissipates". Without it they go in silence. */
  removeCharacter(character: Character<S>, why?: Phrase): void;
  /** Puts a character out or kills them, with all that follows. `why` follows the name, as in "collapses from drain". */
  knockOut(character: Character<S>, condition: "out" | "dead", why: Phrase): void;
  revive(character: Character<S>, why: Phrase): void;
  startEffect(effect: NewEffect<S>): Effect<S>;
  /** Whether an effect is still on the table. */
  isRunning(effect: Effect<S>): boolean;
  /** As `ofKind` over `effects`, without going through the others. */
  effectsOfKind<Kind extends KindOf<S>>(kind: Kind): EffectOfKind<S, Kind>[];
  /** The effects that a moment ends or counts down. */
  effectsTimedBy(moment: Moment<S>): Effect<S>[];
  /** The effects that are counted in turns or rounds. */
  effectsCounted(): Effect<S>[];
  /** Changes what an effect is looked up by. The rest of it is changed in place. */
  changeEffect(effect: Effect<S>, changes: Partial<Pick<Effect<S>, "on" | "owner" | "ends" | "ward">>): void;
  /** `why` completes "Armor ends: …". Without it the effect goes in silence. */
  endEffect(effect: Effect<S>, why?: Phrase): void;
  /** Frees one character, and ends the effect if nobody else is under it. */
  liftEffect(effect: Effect<S>, character: Character<S>, why?: Phrase): void;
  /** The end of the character's next turn, which is never the one that they are in. */
  endOfNextTurn(character: Character<S>): Expiry;
}

/** A point in game time. The rule set hears of it before any effect expires by it, and so can extend one. */
export type Moment<S extends Shapes = Shapes> =
  /** `last` marks the end of a turn after which the taking of turns stops. */
  | { readonly kind: "turn-start" | "turn-end"; readonly character: Character<S>; readonly last?: boolean }
  /** `skipping` marks the end of a scene that a long span of time brings, and follows. */
  | { readonly kind: "round-end" | "scene-end" | "session-end"; readonly skipping?: boolean }
  /** The clock has just moved on by `seconds`. A long span comes in pieces, cut wherever an effect expires. */
  | {
      readonly kind: "time";
      readonly seconds: number;
      /** The whole span. What happens once to a span goes by this, so that the cuts change nothing. */
      readonly span: { readonly seconds: number; readonly begins: boolean; readonly ends: boolean };
      readonly resting: readonly Character<S>[];
      isResting(character: Character<S>): boolean;
      /** Everyone, or all who rest, apart from those whom the rule set's `isIdle` passes over. */
      affected(among?: "all" | "resting"): Iterable<Character<S>>;
    };

/** The effects whose data is of one kind, or of one of several, typed as such. */
export function ofKind<E extends { data?: { kind: string } }, Kind extends NonNullable<E["data"]>["kind"]>(
  kind: Kind | readonly Kind[],
  effects: readonly E[],
): (E & { data: Extract<E["data"], { kind: Kind }> })[] {
  return effects.filter((effect): effect is E & { data: Extract<E["data"], { kind: Kind }> } =>
    typeof kind === "string" ? effect.data?.kind === kind : kind.includes(effect.data?.kind as Kind),
  );
}
