// All that the bot asks of the program that keeps the tables.
import type { Command, LogItem, Newcomer, Order, Recap, RecapOptions, TableView } from "../api/table.js";

/** The id of the channel's own seat. Removing it unbinds the channel. */
export type ChannelSeat = "discord";

/** A command whose odds someone is looking at. */
export interface Draft {
  readonly id: string;
  readonly seat: string;
  readonly command: Command;
  readonly blind: boolean;
}

/** What is stored of a channel that is a table, as plain JSON. It holds the GM's secrets. */
export interface Binding {
  readonly id: string;
  readonly table: string;
  readonly ruleset: string;
  readonly guild: string;
  readonly channel: string;
  /** The Discord user who holds the GM's seat. */
  readonly gm: string;
  /** The last entry of the players' log that the channel has been given. */
  readonly posted?: string;
  /** The roster's message, and each waiting cast's by the id of the cast. */
  readonly roster?: string;
  readonly casts: readonly { readonly cast: string; readonly title: string; readonly message?: string }[];
  /** The character whom each seat last picked. */
  readonly picked: Readonly<Record<string, string>>;
  readonly drafts: readonly Draft[];
}

/** A table as a phone reaches it: orders go in, and views come out. */
export interface HostedTable {
  join(newcomer: Newcomer): Promise<void>;
  order(seat: string, order: Order): Promise<void>;
  view(seat: string): Promise<TableView>;
  logBefore(seat: string, entry: string): Promise<LogItem[]>;
  recap(seat: string, options: RecapOptions): Promise<Recap>;
  /** Calls `notify` whenever anybody's view may have changed, until the table is released. */
  watch(seat: string, notify: () => void): void;
  release(): void;
}

export interface TableHost {
  /** Tells the host the link that invites the bot, or that the bot has stopped. */
  announce(invitation: string | undefined): void;
  /** The table of a code from its GM's page, which is then used up. */
  redeem(code: string): string | undefined;
  /** Keeps a table open until it is released, or until `onClosed`. */
  open(table: string, onClosed: () => void): Promise<HostedTable>;
  bindings(): Binding[];
  /** A table has one binding, which goes when the table is closed. */
  save(binding: Binding): Promise<void>;
  forget(table: string): Promise<void>;
  /** Whether newcomers in the channel may take seats. That ends when the GM revokes the table's invitations. */
  admits(table: string): boolean;
  admit(table: string): Promise<void>;
}
