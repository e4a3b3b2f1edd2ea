import type { Command } from "../../campaign/commands.js";
import type { EarlierRoll } from "../../dice/faces.js";
import type { Question } from "../../dice/play.js";
import type { LeylineError } from "../../engine/basics/errors.js";
import type { WorkingEntry } from "../../engine/facts/working.js";
import { answersIn } from "../../engine/library/answers.js";
import type { Campaign, CommandProgress, CommandStep, Receipt } from "../../table/campaign.js";
import { earlierRoll, type FallenDice } from "../../table/fallen.js";
import type { Commands } from "./context.js";

type Waiting = Exclude<CommandStep, Receipt>;

/** A command under way. It is saved at every question, so a reload loses nothing. */
export interface Pending {
  readonly progress: CommandProgress;
  /** Whether the player enters physical dice. */
  readonly typed: boolean;
  readonly fallen: FallenDice;
}

/** A command that has stopped at a question. */
export interface Asking {
  readonly status: "waiting";
  readonly id: string;
  readonly title: string;
  readonly working: readonly WorkingEntry[];
  /** It is empty for somebody else's command. */
  readonly command: Command;
  /** Absent while the question is somebody else's. */
  readonly question?: Question;
  /** How this roll fell on an earlier try. */
  readonly earlier?: EarlierRoll;
  /** The person whose question it is, if not this device's user. */
  readonly waitsFor?: string;
  readonly problem?: string;
  readonly canGoBack: boolean;
  readonly canCancel: boolean;
}

export type Shown =
  | Asking
  | { readonly status: "finished"; readonly receipt: Receipt; readonly canUndo: boolean; readonly canChange: boolean };

/** Roll, decide, commit: one command from its first question to its outcome. */
export interface Flow extends Commands {
  /** What the dialog shows. */
  readonly shown?: Shown;
  /** A line on the latest command that needed no dialog. */
  readonly brief?: { readonly text: string };
  readonly error?: LeylineError;
  readonly busy: boolean;
  /** Without text, the dice are rolled. */
  answer(text?: string): Promise<boolean>;
  /** Takes the suggested option at every choice that is left. */
  finish(): Promise<boolean>;
  back(): Promise<boolean>;
  /** Returns to the builder, undoing the command if it was finished, and keeps its dice for the next try. */
  putAside(): Promise<boolean>;
  /** Closes the dialog on a command that goes on without it. */
  hide?(): void;
  dismiss(): void;
}

/** Whether a finished command says too little to need a dialog. */
export function isBrief({ outcome, working }: Pick<Receipt, "outcome" | "working">): boolean {
  return outcome.length <= 1 && working.every((entry) => entry.kind === "note" && !entry.tone);
}

/** The key of a draft that belongs to one action by one actor. */
export function actionKey(campaign: string, kind: "draft" | "kept", { action = "spell", as = "" }: Command): string {
  return `${campaign}/${kind}/${action}/${as}`;
}

/** Rolls whatever the player does not type, and with `suggestions` takes each suggested option too. */
export async function runOn(
  campaign: Campaign,
  from: CommandStep,
  { typed, fallen }: Pending,
  suggestions = false,
): Promise<CommandStep> {
  let step = from;
  while (step.status === "waiting" && (step.question.kind === "roll" ? !typed : suggestions)) {
    step = await campaign.continue(step.progress, {
      auto: true,
      keep: earlierRoll(fallen, step.question, step.working),
    });
  }
  return step;
}

/** The same command as it stood before the player's last answer. */
export function oneBack({ progress, working }: Waiting, typed: boolean): CommandProgress | undefined {
  const given = answersIn(working);
  const last = given.findLastIndex(({ kind, source }) => source === "typed" && (typed || kind === "choice"));
  return last < 0 ? undefined : { ...progress, answers: given.slice(0, last) };
}
