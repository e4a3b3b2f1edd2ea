import type { Command } from "../../campaign/request.js";
import type { EarlierRoll } from "../../dice/faces.js";
import { answersIn } from "../../engine/answers.js";
import type { Clock } from "../../engine/state.js";
import type { Campaign, CommandProgress, CommandStep, Receipt } from "../../table/campaign.js";

export type Waiting = Exclude<CommandStep, Receipt>;

/** Every die that has fallen for a command, by roll, whether or not it still counts. Going back never re-rolls. */
export type FallenDice = Readonly<Record<string, EarlierRoll>>;

/** A command under way. It is saved at every question, so a reload loses nothing. */
export interface Pending {
  readonly progress: CommandProgress;
  /** Whether the player enters physical dice. */
  readonly typed: boolean;
  readonly fallen: FallenDice;
}

/** The dice of a command that was put aside. They are good until game time moves. */
export interface KeptDice {
  readonly moment: string;
  readonly fallen: FallenDice;
}

export function momentOf({ session, scene, round, seconds }: Clock): string {
  return [session, scene, round, seconds].join();
}

/** The key of a draft that belongs to one action by one actor. */
export function actionKey(campaign: string, kind: "draft" | "kept", { action = "spell", as = "" }: Command): string {
  return `${campaign}/${kind}/${action}/${as}`;
}

export function withRollsOf(fallen: FallenDice, { working }: CommandStep): FallenDice {
  const rolls = working.flatMap((entry) => (entry.kind === "roll" ? [entry] : []));
  return {
    ...fallen,
    ...Object.fromEntries(rolls.map(({ id, dice, faces, text, source }) => [id, { dice, faces, text, source }])),
  };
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
    step = await campaign.continue(step.progress, { auto: true, keep: fallen[step.question.id] });
  }
  return step;
}

/** The same command as it stood before the player's last answer. */
export function oneBack({ progress, working }: Waiting, typed: boolean): CommandProgress | undefined {
  const given = answersIn(working);
  const last = given.findLastIndex(({ kind, source }) => source === "typed" && (typed || kind === "choice"));
  return last < 0 ? undefined : { ...progress, answers: given.slice(0, last) };
}
