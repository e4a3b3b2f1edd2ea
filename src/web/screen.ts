import type { ComponentType } from "react";
import type { Command } from "../campaign/request.js";
import type { Question, RollRecord } from "../dice/play.js";
import type { Gauge } from "../engine/campaign-rules.js";
import type { Character } from "../engine/state.js";
import type { WorkingEntry } from "../engine/working.js";
import type { Receipt } from "../table/campaign.js";
import type { Forecast } from "./play/forecast.js";
import type { DieProps } from "./ui/die.js";

export interface BuilderProps {
  /** The command as it stands, with `action`, `as` and `at`. */
  readonly command: Command;
  readonly actor?: Character;
  readonly forecast: Forecast;
  /** Changes some of the command's inputs. `undefined` clears one. */
  set(patch: Readonly<Record<string, unknown>>): void;
}

export interface Builder {
  /** The inputs that it has controls for. The plain form offers the rest under "More options". */
  readonly keys: readonly string[];
  readonly View: ComponentType<BuilderProps>;
}

export interface ChoiceProps {
  readonly question: Question & { readonly kind: "choice" };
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

/** What a game draws its own way. Whatever it leaves out comes from its schemas, as a plain form. */
export interface GameScreen {
  /** By action. */
  readonly builders?: Readonly<Record<string, Builder>>;
  /** By choice. */
  readonly choices?: Readonly<Record<string, ComponentType<ChoiceProps>>>;
  /** The measures to keep above the Roll button, by name. The first four that apply are shown. */
  readonly headline?: readonly string[];
  /** Takes the place of a plain row of `Die`, for dice that are read against something else in the whole working. */
  readonly Roll?: ComponentType<{ readonly roll: RollRecord; readonly working: readonly WorkingEntry[] }>;
  readonly Die?: ComponentType<DieProps>;
  /** Takes the place of the plain list of rolls, under the outcome of a finished command. */
  readonly Outcome?: ComponentType<{ readonly receipt: Receipt }>;
  /** Takes the place of the plain gauges, wherever a character's status is shown. */
  readonly Tracks?: ComponentType<{ readonly character: Character; readonly gauges: readonly Gauge[] }>;
  /** Whether `Tracks` says all that the summary's notes on this character would. */
  coversNotes?(character: Character): boolean;
  /** Stays in view while a sheet is edited, with the character as they would be. */
  readonly SheetTally?: ComponentType<{ readonly character: Character }>;
}

const screens = import.meta.glob<GameScreen>("./rulesets/*/screen.tsx", { import: "screen" });

export async function screenOf(ruleset: string): Promise<GameScreen> {
  return (await screens[`./rulesets/${ruleset}/screen.tsx`]?.()) ?? {};
}
