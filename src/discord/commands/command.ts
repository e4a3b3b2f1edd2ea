import { loosely, type Random, type RuleSet } from "../../api/engine.js";
import type { Call } from "../link/call.js";
import type { Reply, Rewrite } from "../link/replies.js";
import type { Choice, Message } from "../messages/controls.js";
import { plain } from "../messages/text.js";
import type { Forecaster } from "../odds/forecaster.js";
import type { Channels } from "../table/channels.js";
import { forbid, Visit } from "../table/visit.js";

/** What every command works with. */
export interface Context {
  readonly call: Call;
  readonly channels: Channels;
  readonly rulesets: readonly RuleSet[];
  readonly random: Random;
  readonly forecaster: Forecaster;
}

export type Handler = (context: Context) => Promise<Reply>;

export interface Option {
  readonly name: string;
  readonly description: string;
  readonly isToggle?: boolean;
  readonly isRequired?: boolean;
  readonly longest?: number;
  /** The only values that it takes. */
  readonly choices?: readonly Choice[];
  suggest?(context: Context, typed: string): Promise<readonly Choice[]>;
}

export interface SlashCommand {
  /** One word, or two for a subcommand. */
  readonly name: string;
  readonly description: string;
  readonly options?: readonly Option[];
  readonly run: Handler;
}

/** The handlers of buttons, menus and boxes, by the first part of their ids. */
export type Controls = Readonly<Record<string, Handler>>;

export const noTable = "This channel is not a table. Its GM can make it one with /bind.";

export async function visitOf({ call, channels }: Context): Promise<Visit> {
  return Visit.to((await channels.tableIn(call.channel)) ?? forbid(noTable), call);
}

/** For work at a table, which may take its time. The answer is private, and says so if the channel is not being kept up. */
export function atTable(work: (visit: Visit, rewrite: Rewrite) => Promise<Message | undefined>): Handler {
  return async (context) => ({
    async later(rewrite): Promise<undefined> {
      const visit = await visitOf(context);
      const { feed } = visit.table;
      const { lacks } = context.call;
      if (lacks.length === 0) feed.unblock();
      const warning = `\n-# ⚠ The bot cannot post here without ${lacks.join(" and ")}. The game goes on.`;
      const warned: Rewrite = ({ content, rows }) => {
        const warns = lacks.length > 0 && content.length + warning.length <= 2000;
        return rewrite({ content: warns ? content + warning : content, rows });
      };
      const message = await work(visit, warned);
      if (message) await warned(message);
    },
  });
}

export function said(text: string): Message {
  return { content: plain(text) };
}

/** The choices that hold what has been typed, with those that start with it first. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  const wanted = loosely(typed);
  const found = choices.filter(
    ({ label, value }) => loosely(label).includes(wanted) || loosely(value).includes(wanted),
  );
  const isLate = ({ label }: Choice): number => Number(!loosely(label).startsWith(wanted));
  return found.toSorted((a, b) => isLate(a) - isLate(b));
}

/** Suggestions from what this person knows of the table. */
export function suggesting(choicesOf: (visit: Visit) => readonly Choice[]): NonNullable<Option["suggest"]> {
  return async (context, typed) => matching(choicesOf(await visitOf(context)), typed);
}

export function byName(things: readonly { readonly name: string }[]): Choice[] {
  return things.map(({ name }) => ({ label: name, value: name }));
}

export const asOption: Option = {
  name: "as",
  description: "Who does it, if not your usual character",
  suggest: suggesting(({ played }) => byName(played)),
};
