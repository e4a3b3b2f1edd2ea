import type { Command } from "../../campaign/request.js";
import type { Answer } from "../../dice/play.js";
import { answersIn } from "../../engine/answers.js";
import type { Campaign, CommandProgress, CommandStep, Receipt } from "../../table/campaign.js";

export type Waiting = Exclude<CommandStep, Receipt>;

/** A command under way. It is saved at every question, so a reload loses nothing. */
export interface Pending {
  readonly progress: CommandProgress;
  /** Whether the player enters physical dice. */
  readonly typed: boolean;
}

/** Rolls whatever the player does not type, and with `suggestions` takes each suggested option too. */
export async function runOn(
  campaign: Campaign,
  from: CommandStep,
  typed: boolean,
  suggestions = false,
): Promise<CommandStep> {
  let step = from;
  while (step.status === "waiting" && (step.question.kind === "roll" ? !typed : suggestions)) {
    step = await campaign.continue(step.progress, { auto: true });
  }
  return step;
}

/** The same command one answer earlier. Dice that Leyline rolled are kept, so going back never re-rolls. */
export function oneBack({ progress, working }: Waiting): CommandProgress | undefined {
  const given = answersIn(working);
  const last = given.findLastIndex(({ source }) => source === "typed");
  return last < 0 ? undefined : { ...progress, answers: progress.answers.toSpliced(last, 1) };
}

/** The dice of a command that was put aside, for when it is taken up again. */
export interface KeptDice {
  readonly action: string;
  readonly as?: string;
  readonly rolls: readonly Answer[];
}

export function diceOf({ as }: Command, { action, working }: CommandStep): KeptDice | undefined {
  const rolls = answersIn(working).filter(({ kind }) => kind === "roll");
  return rolls.length > 0 ? { action, as, rolls } : undefined;
}
