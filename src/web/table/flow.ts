import type { LeylineError } from "../../api/engine.js";
import type { Command, LogItem, NewOrder, OpenCast, TableView } from "../../api/table.js";
import type { Connection } from "./connection.js";

/** An order about a question, which need not name the one that is on screen. */
export type Reply<One = NewOrder> = One extends { ask: string } ? Omit<One, "cast" | "ask"> : never;

/** What changes the open campaign. Each command shows its own questions, outcome and refusals. */
export interface Flow<Line extends Connection = Connection> {
  readonly connection: Line;
  readonly view: TableView;
  /** The waiting command that the dialog shows. It has no `asking` while the question is somebody else's. */
  readonly cast?: OpenCast;
  /** The person whose question it is, if not this device's user. */
  readonly waitsFor?: string;
  /** Or else the finished command that it shows. */
  readonly item?: LogItem;
  /** The command behind `item`, if this device began it or may read it. */
  readonly command?: Command;
  /** A line on the latest command that needed no dialog. */
  readonly brief?: { readonly text: string };
  readonly error?: LeylineError;
  readonly busy: boolean;
  /** Runs one piece of work at a time, shows its refusal, and gives whether it was done. */
  attempt(work: () => Promise<unknown>): Promise<boolean>;
  /** Shows its own refusal, and gives whether the order was carried out. */
  order(order: NewOrder): Promise<boolean>;
  /** Plays a command, asking at each choice, and with `typed` at each roll too. Gives whether it was accepted. */
  begin(command: Command, options?: { readonly typed?: boolean }): Promise<boolean>;
  undo(): Promise<boolean>;
  /** Opens the dialog on a cast. */
  follow(cast: string): void;
  /** For the GM, while the dialog waits for a player: shows that player's question. */
  standIn?(): void;
  reply(reply: Reply): Promise<boolean>;
  /** Returns to the builder, undoing the command if it was finished, and keeps its dice for the next try. */
  putAside(): Promise<boolean>;
  /** Closes the dialog on a command that goes on without it. */
  hide(): void;
  dismiss(): void;
}

export const mostBriefSentences = 3;

/** Whether a finished command says too little to need a dialog. */
export function isBrief({ outcome, working, gm }: Pick<LogItem, "outcome" | "working" | "gm">): boolean {
  // What these bring is on the page that follows them.
  const isShown = gm?.command.scene !== undefined || gm?.command.action === "next-session";
  const isQuiet = working.every(
    (entry) => entry.kind !== "roll" && !(entry.kind === "note" && entry.tone === "warning"),
  );
  if (gm?.command.action === "next-turn" && isQuiet && outcome.length <= mostBriefSentences) return true;
  // A stat block is legal as it is, so no reminder on making a character applies.
  if (gm?.command.action === "add-character" && gm.command.from && working.every(({ kind }) => kind === "note"))
    return true;
  return (outcome.length <= 1 || isShown) && working.every((entry) => entry.kind === "note" && !entry.tone);
}

/** The key of a draft that belongs to one action by one actor. */
export function actionKey(campaign: string, kind: "draft", { action = "spell", as = "" }: Command): string {
  return `${campaign}/${kind}/${action}/${as}`;
}

/** The key of the action with which a character's next turn opens. */
export function lastActionKey(campaign: string, actor = ""): string {
  return `${campaign}/action/${actor}`;
}
