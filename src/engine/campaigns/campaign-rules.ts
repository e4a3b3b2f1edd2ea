import type { Action, AnyAction, Asks, Example } from "../actions/action.js";
import type { Fields, Values } from "../fields/fields.js";
import type { Game, Moment, View } from "./game.js";
import type { Initiative } from "./initiative.js";
import type { Secrets } from "./secrets.js";
import type { Character, Effect, Favorite, Scene, Shapes, Sheet, Side, Status } from "./state.js";
import type { Gauge, Track } from "./tracks.js";
import type { WardCommands } from "./wards.js";

/** What a command asks for. Whatever it gives that the move never reads is reported as unused. */
export interface Request<S extends Shapes, F extends Fields> {
  readonly input: Values<F>;
  /** The character named by `as`. Refuses if there is none. */
  actor(): Character<S>;
  /** The one character named by `at`, or else `fallback`. Refuses if there are several, or none at all. */
  target(fallback?: Character<S>): Character<S>;
  /** All the characters named by `at`, if any. */
  targets(): Character<S>[];
}

export interface MoveExample extends Example {
  /** Commands that bring the sample campaign to where the example applies. */
  readonly after?: readonly Omit<Example, "about">[];
}

export interface Aim {
  /** It helps, and so is not for an enemy. */
  readonly friendly?: boolean;
  readonly several?: boolean;
}

/** Something to do in a campaign. */
export interface Move<S extends Shapes = Shapes, F extends Fields = Fields>
  extends Pick<Action, "summary" | "choices"> {
  /** A word or two for the log. */
  readonly name: string;
  /** The action that it performs, whose fields are flags here too. */
  readonly action?: AnyAction;
  /** Its own flags. One that shares a name with a field of the action takes that field's place. */
  readonly fields: F;
  readonly rolls?: Action["rolls"];
  readonly adjustable?: Action["adjustable"];
  /** Who `as` names, if the move has an actor. */
  readonly as?: string;
  /** Who `at` names, if the move has targets. */
  readonly at?: string;
  /**
   * Marks what a character does with their turn. While nobody is taking turns it counts as a whole turn of the actor's,
   * so that clocks run without the GM calling turns.
   */
  readonly takesTurn?: true;
  /** Marks what one who is out of action can still do, such as coming round. The dead can do nothing. */
  readonly whileOut?: true;
  /**
   * Marks what the GM can also do to a prepared scene, by giving `scene`. It then runs on that scene's cast, effects and
   * entries alone, so it must ask nothing, and name no character in an effect's `data`.
   */
  readonly prepares?: true;
  /** Marks what finds things out, such as assensing. The recap retells its outcome. */
  readonly learns?: true;
  /** Each is legal in the sample campaign. Their inputs include `as` and `at`. */
  readonly examples: readonly MoveExample[];
  /** For a form: the names that each of its free-text fields could take just now, such as the actor's spells. */
  suggest?(view: View<S>, actor?: Character<S>): Readonly<Record<string, readonly string[]>>;
  /** For a form: whom a command is meant for, going by its inputs as they are typed. Without this it is one enemy. */
  aim?(view: View<S>, typed: Readonly<Record<string, unknown>>, actor?: Character<S>): Aim;
  /** What it returns is the command's result, if it performs no action. */
  run(game: Game<S>, request: Request<S, F>): unknown;
}

export interface Portrait<S extends Shapes = Shapes> {
  readonly gauges: readonly (Gauge | Track<S>)[];
  /** Tracks that can be marked too, and would only crowd a summary, such as one that is empty. */
  readonly unlisted?: readonly Track<S>[];
  /** Short phrases on what matters now, such as "projecting, Essence loss in 40 minutes". */
  readonly notes: readonly string[];
  /** Sentences for the full sheet alone, such as the point total. */
  readonly details: readonly string[];
}

export interface CharacterDocument {
  readonly id?: string;
  readonly name: string;
  readonly side?: Side;
  readonly sheet: Readonly<Record<string, unknown>>;
  readonly favorites?: Readonly<Record<string, Favorite>>;
  /** By name, those who serve a new character and join the campaign with them. */
  readonly spirits?: Readonly<
    Record<string, { readonly services: number; readonly sheet: CharacterDocument["sheet"] }>
  >;
}

/**
 * A scene that a new sample has prepared. It stays off stage until it starts, and then leaves the sample's own foes and
 * bystanders behind, so that its cast is all that the party faces.
 */
export interface SampleScene<S extends Shapes = Shapes> {
  readonly name: string;
  /** For the GM: what is going on, and which magic to try. A line break starts a new line on the screen. */
  readonly notes: string;
  /** What holds there, such as the background count, the domain or auras. */
  readonly entries?: Partial<Scene<S>>;
  /** `strength` is 1 to 5. `note` says what it does, and the players learn it by assensing. */
  readonly wards?: readonly { readonly name: string; readonly strength: number; readonly note?: string }[];
  /** `from` is a stat block's id. Several are numbered. They are foes unless the block or `side` says that they are neutral. */
  readonly cast?: readonly {
    readonly from: string;
    readonly count?: number;
    readonly name?: string;
    readonly side?: Side;
  }[];
  /** Any further commands, run on the scene last, of moves that are marked `prepares`: `{ action: "add-effect", … }`. */
  readonly commands?: readonly Readonly<Record<string, unknown>>[];
}

/** How a rule set keeps a campaign. */
export interface CampaignRules<S extends Shapes = Shapes> {
  readonly shapes: S;
  /** The kinds of sheet, each with the entries that it has besides `kind`. */
  readonly kinds: Readonly<Record<string, { readonly summary: string; readonly keys: readonly (keyof Sheet<S>)[] }>>;
  /** Keyed by id. Each action of the rule set has a move of the same id. */
  readonly moves: Readonly<Record<string, Move>>;
  /** Rolls and choices that can follow from any command, such as a roll to stay conscious. */
  readonly rolls?: Action["rolls"];
  readonly choices?: Action["choices"];
  /** The numbers of a character that the table's own effects can modify, and what each is. */
  readonly modifiable: Readonly<Record<string, string>>;
  readonly initiative: Initiative;
  /** The side of a character for whom nobody has named one. */
  usualSide(sheet: Sheet<S>): Side;
  /** How far a round moves the clock. 0 where the game does not say. */
  readonly roundSeconds: number;
  readonly sample: {
    readonly characters: readonly CharacterDocument[];
    readonly scene?: Partial<Scene<S>>;
    readonly scenes?: readonly SampleScene<S>[];
  };
  /** How the game assenses and dispels a ward. Each move takes `ward`, and calls `readWard` or `weakenWard`. */
  readonly wards?: WardCommands;
  /** The id of the move that rewards the characters, which the app offers as a game session ends. */
  readonly award?: string;
  /** The entries of the scene that do not belong to the place, such as the time of day, and so last when it is left. */
  readonly carriedOver?: readonly (keyof Scene<S>)[];
  /** Without this, the players at a shared table can only watch. */
  readonly secrets?: Secrets<S>;
  /** Whom a spirit serves. It is open if they are, and their player plays it. */
  masterOf?(view: View<S>, character: Character<S>): Character<S> | undefined;
  /** The status of a spirit that owes services to the character with this id, where the game has such spirits. */
  serving?(master: string, services: number): Partial<Status<S>>;
  /** Checks a new or edited character against the costs and limits, and settles what an edit brings about. */
  review(game: Game<S>, character: Character<S>, before?: Character<S>): void;
  portray(view: View<S>, character: Character<S>): Portrait<S>;
  /** The pools of points that belong to no character. */
  pools?(view: View<S>): readonly Track<S>[];
  /** Examples of `mark`, with one for each kind of track. */
  readonly marks?: readonly MoveExample[];
  /** What marking a track may ask. */
  readonly markChoices?: Action["choices"];
  onMoment?(game: Game<S>, moment: Moment<S>): void;
  /**
   * Whether no span of time would do anything to a character as they stand. It is not asked again within a command until a rule
   * has looked them up, or an effect on them or of theirs has changed.
   */
  isIdle?(view: View<S>, character: Character<S>, isResting: boolean): boolean;
  /** The effect has just been taken off the table, for whatever reason. */
  onEffectEnd?(game: Game<S>, effect: Effect<S>): void;
  /** One character has just been freed from an effect that goes on for others. */
  onEffectLift?(game: Game<S>, effect: Effect<S>, character: Character<S>): void;
  /** The character has just gone out or died, or is leaving the campaign. */
  onKnockOut?(game: Game<S>, character: Character<S>): void;
  /** The character has just come round, or come back to life. */
  onRevive?(game: Game<S>, character: Character<S>): void;
  /** The order is set and the first round is about to open. */
  onRoundsBegin?(game: Game<S>): void;
  /** The turns have stopped, and the scene goes on. */
  onFightEnd?(game: Game<S>): void;
  onSceneEdit?(game: Game<S>, before: Scene<S>): void;
}

/** `Whole` with its rules' types forgotten, since the engine calls those, and with the types of what callers see. */
type Narrowed<Whole, Known> = Omit<Whole, keyof Known> & Known;

export type DefinedMove<F, A, RollId extends string, ChoiceId extends string> = Narrowed<
  Move,
  { readonly fields: F; readonly action?: A } & Partial<Asks<RollId, ChoiceId>>
>;

/** Checks a move against a rule set's shapes, which are passed for their types alone. */
export function defineMove<
  S extends Shapes,
  F extends Fields,
  A extends AnyAction = never,
  RollId extends string = never,
  ChoiceId extends string = never,
>(
  _shapes: S,
  move: Narrowed<Move<S, F>, { readonly fields: F; readonly action?: A } & Partial<Asks<RollId, ChoiceId>>>,
): DefinedMove<F, A, RollId, ChoiceId> {
  return move as never;
}

export type DefinedCampaign<S, Moves, I, RollId extends string, ChoiceId extends string> = Narrowed<
  CampaignRules,
  { readonly shapes: S; readonly moves: Moves; readonly initiative: I } & Partial<Asks<RollId, ChoiceId>>
>;

/** Checks campaign rules against their shapes. */
export function defineCampaign<
  S extends Shapes,
  Moves extends Record<string, Move>,
  I extends Initiative,
  RollId extends string = never,
  ChoiceId extends string = never,
>(
  shapes: S,
  rules: Omit<CampaignRules<NoInfer<S>>, "shapes" | "moves" | "initiative" | keyof Asks> & {
    readonly moves: Moves;
    readonly initiative: I;
  } & Partial<Asks<RollId, ChoiceId>>,
): DefinedCampaign<S, Moves, I, RollId, ChoiceId> {
  return { ...rules, shapes } as never;
}
