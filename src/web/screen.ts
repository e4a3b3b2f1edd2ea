import type { ComponentType } from "react";
import type {
  Character,
  ChoiceIdOf,
  FiguresOf,
  Gauge,
  LeylineError,
  Question,
  RollRecord,
  RuleSet,
  SetupOf,
  ShapesOf,
  WordedLine,
  WorkingEntry,
} from "../api/engine.js";
import type {
  AskersOf,
  Command,
  CommandResultOf,
  Decided,
  MoveId,
  PartialCommandOf,
  PerformedBy,
  Receipt,
  Undecided,
} from "../api/table.js";
import type { DieProps } from "./ui/die.js";

type CharacterIn<R extends RuleSet> = Character<ShapesOf<R>>;

/** What can be told of a command before it is played. */
export interface Forecast<R extends RuleSet = RuleSet, Id = string> {
  /** The working that comes before any roll. */
  readonly working: readonly WordedLine[];
  /** For a command that performs one of the rule set's actions. */
  readonly odds?: FiguresOf<PerformedBy<R, Id>>;
  /** What that action's situation came to, such as its pool of dice. */
  readonly setup?: SetupOf<PerformedBy<R, Id>>;
  /** The flags of that action that the campaign has a value for. */
  readonly supplied?: readonly string[];
  /** For any other command: how it runs until it ends or needs an answer. */
  readonly preview?: Decided | Undecided;
  readonly refusal?: LeylineError;
}

/** For the builder of one action, or of several, in one game. Without those, it is for any. */
export interface BuilderProps<R extends RuleSet = RuleSet, Id = string> {
  /** The command as it stands, with `action`, `as` and `at`. */
  readonly command: PartialCommandOf<R, Id>;
  readonly actor?: CharacterIn<R>;
  readonly forecast: Forecast<R, Id>;
  /** Changes some of the command's inputs. `undefined` clears one. */
  set(patch: PartialCommandOf<R, Id>): void;
}

export interface Builder<R extends RuleSet = RuleSet, Id = string> {
  /** The inputs that it has controls for. The plain form offers the rest under "More options". */
  readonly keys: readonly string[];
  readonly View: ComponentType<BuilderProps<R, Id>>;
}

/** `Detail` is what the rule gives as the choice's `detail`. */
export interface ChoiceProps<Detail = unknown> {
  readonly question: Question & { readonly kind: "choice"; readonly detail?: Detail };
  readonly command: Command;
  /** All that has happened in the command so far, faces included. */
  readonly working: readonly WorkingEntry[];
  /** Takes an option's id, or any other answer that the choice reads. A refusal is shown, and the question stays. */
  answer(text: string): void;
  /** An answer in the making, in any form that the screen likes. It outlives a reload, and ends with the question. */
  readonly draft: string | undefined;
  setDraft(text: string | undefined): void;
  /**
   * Tells the dialog the complete, legal answer that stands on screen, or that there is none. The dialog's big button
   * then gives that answer first. Call it from an effect: it stays the same function for as long as the question stands.
   */
  propose(text: string | undefined): void;
}

/** The receipt of any command of a game, whose `action` tells the type of its `result`. */
export type ReceiptIn<R extends RuleSet> = {
  [Id in MoveId<R>]: Receipt<CommandResultOf<R, Id>> & { readonly action: Id };
}[MoveId<R>];

/** What a game draws its own way. Whatever it leaves out comes from its schemas, as a plain form. */
export interface GameScreen<R extends RuleSet = RuleSet> {
  readonly builders?: { readonly [Id in MoveId<R>]?: Builder<R, Id> };
  readonly choices?: { readonly [Id in ChoiceIdOf<AskersOf<R, MoveId<R>>>]?: ComponentType<ChoiceProps<never>> };
  /** What most turns of a fight come down to, the likeliest first. */
  readonly everyday?: readonly MoveId<R>[];
  /** Chances by name. The first that a command has leads above the Roll button. */
  readonly headline?: readonly string[];
  /** What goes beside that chance: what the roll costs, such as "2 strain", and what it does, such as "About 5 wounds". */
  stakes?(forecast: Forecast<R>): { readonly cost?: string; readonly effect?: string };
  /** How magic works, on one screen of a phone. */
  readonly primer?: readonly { readonly title: string; readonly text: string }[];
  /** A few sentences to show one at a time at the first cast. */
  readonly tips?: readonly string[];
  /** Takes the place of a plain row of `Die`, for dice that are read against something else in the whole working. */
  readonly Roll?: ComponentType<{ readonly roll: RollRecord; readonly working: readonly WorkingEntry[] }>;
  readonly Die?: ComponentType<DieProps>;
  /** Takes the place of the plain list of rolls, under the outcome of a finished command. */
  readonly Outcome?: ComponentType<{ readonly receipt: ReceiptIn<R> }>;
  /** Takes the place of the plain gauges, wherever a character's status is shown. */
  readonly Tracks?: ComponentType<{ readonly character: CharacterIn<R>; readonly gauges: readonly Gauge[] }>;
  /** Whether `Tracks` says all that the summary's notes on this character would. */
  coversNotes?(character: CharacterIn<R>): boolean;
  /** The sheet to play from, in place of a plain list of its entries. The page adds status, favorites and belongings. */
  readonly Sheet?: ComponentType<{ readonly character: CharacterIn<R> }>;
  /** What a command rolls, in a few characters or dice, for a line of the sheet. */
  readonly RollSummary?: ComponentType<{ readonly forecast: Forecast<R> }>;
  /** Stays in view while a sheet is edited, with the character as they would be. */
  readonly SheetTally?: ComponentType<{ readonly character: CharacterIn<R> }>;
}

const screens = import.meta.glob<GameScreen>("./rulesets/*/screen.tsx", { import: "screen" });

export async function screenOf(ruleset: string): Promise<GameScreen> {
  return (await screens[`./rulesets/${ruleset}/screen.tsx`]?.()) ?? {};
}
