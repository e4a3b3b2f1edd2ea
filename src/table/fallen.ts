import type { EarlierRoll } from "../dice/faces.js";
import type { Report } from "../engine/actions/prepared.js";
import type { Clock } from "../engine/campaigns/state.js";

/** Every die that has fallen for a command, by roll, whether or not it still counts. Going back never re-rolls. */
export type FallenDice = Readonly<Record<string, EarlierRoll>>;

/** The dice of a command that was put aside. They are good until game time moves. */
export interface KeptDice {
  readonly moment: string;
  readonly fallen: FallenDice;
}

export function momentOf({ session, scene, round, seconds }: Clock): string {
  return [session, scene, round, seconds].join();
}

export function withRollsOf(fallen: FallenDice, { working }: Pick<Report, "working">): FallenDice {
  const rolls = working.flatMap((entry) => (entry.kind === "roll" ? [entry] : []));
  return {
    ...fallen,
    ...Object.fromEntries(rolls.map(({ id, dice, faces, text, source }) => [id, { dice, faces, text, source }])),
  };
}
