import { type APIMessage, RESTJSONErrorCodes, Routes } from "discord-api-types/v10";
import type { RuleSet } from "../../api/engine.js";
import type { LogItem, TableView } from "../../api/table.js";
import type { Binding } from "../host.js";
import { codeOf, type Rest, statusOf, Unreachable } from "../link/rest.js";
import { bodyOf, type Message, tagOf } from "../messages/controls.js";
import { droppedMessage, resultMessage, waitingMessage } from "../messages/entries.js";
import { rosterMessage } from "../messages/roster.js";
import { oneAtATime } from "./one-at-a-time.js";

/** The table as a spectator knows it, which is all that the feed is given. */
interface Source {
  readonly ruleset: RuleSet;
  readonly binding: Binding;
  watched(): Promise<TableView | undefined>;
  watchedBefore(entry: string): Promise<LogItem[]>;
  update(change: (binding: Binding) => Partial<Binding>): Promise<void>;
}

export interface Outlets {
  readonly rest: Rest;
  /** Tells the host something. */
  say(line: string): void;
  /** Hears of errors that are bugs, or the disk's. */
  report(fault: unknown): void;
}

const gap: Message = { content: "-# The channel has missed part of the game. The log in the app has all of it." };

/**
 * Keeps a channel up to date with its table. It works from how things stand and never from a queue, so the table waits
 * for nothing, and after any failure or a restart the next run makes up what is missing.
 */
export class Feed {
  /** Resolves once the channel is up to date, or cannot be for now. */
  readonly refresh = oneAtATime(() => this.attempt());
  /** Set once Discord has refused the channel. Nothing is sent until `unblock`. */
  isBlocked = false;
  private readonly source: Source;
  private readonly outlets: Outlets;
  /** What each message that is still being kept up now says, by its key. */
  private readonly shown = new Map<string, string>();
  private movesRoster = false;
  private failures = 0;
  private retry?: NodeJS.Timeout;
  private isStopped = false;

  constructor(source: Source, outlets: Outlets) {
    this.source = source;
    this.outlets = outlets;
  }

  unblock(): void {
    if (!this.isBlocked) return;
    this.isBlocked = false;
    void this.refresh();
  }

  /** Posts the roster anew, at the foot of the channel. */
  lowerRoster(): void {
    this.movesRoster = true;
    void this.refresh();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
  }

  /** Posts a message once, however often it is tried under the same key. */
  async post(key: string, message: Message): Promise<APIMessage> {
    const { id, channel } = this.source.binding;
    const body = { ...bodyOf(message), nonce: tagOf(id, key), enforce_nonce: true };
    return this.outlets.rest.send("POST", Routes.channelMessages(channel), body);
  }

  private async attempt(): Promise<void> {
    if (this.isStopped || this.isBlocked || this.retry) return;
    try {
      const view = await this.source.watched();
      if (!view) return;
      await this.postEntries(view);
      await this.followCasts(view);
      await this.keepRoster(view);
    } catch (error) {
      if (!this.isStopped) this.backOff(error);
    }
  }

  private backOff(error: unknown): void {
    const { rest, say, report } = this.outlets;
    if (statusOf(error) !== undefined) {
      this.isBlocked = true;
      say(`The bot may not post in the channel ${this.source.binding.channel}: ${(error as Error).message}.`);
      return;
    }
    if (!(error instanceof Unreachable) && this.failures === 0) report(error);
    const again = (): void => {
      this.retry = undefined;
      void this.refresh();
    };
    this.retry = setTimeout(again, rest.pauseAfter(++this.failures, error)).unref();
  }

  private async postEntries({ log }: TableView): Promise<void> {
    const { source } = this;
    const { posted } = source.binding;
    const holdsPosted = (items: readonly LogItem[]): boolean => items.some(({ id }) => id === posted);
    const earlier = log[0] && !holdsPosted(log) ? await source.watchedBefore(log[0].id) : [];
    const items = [...earlier, ...log];
    const hasGap = earlier[0] && !holdsPosted(items) && (await source.watchedBefore(earlier[0].id)).length > 0;
    if (hasGap) await this.put(`gap/${posted}`, gap);
    for (const item of items.slice(items.findIndex(({ id }) => id === posted) + 1)) {
      const message = source.binding.casts.find(({ cast }) => cast === item.id)?.message;
      await this.put(item.id, resultMessage(source.ruleset, item), message);
      await source.update(({ casts }) => ({ posted: item.id, casts: casts.filter(({ cast }) => cast !== item.id) }));
      this.shown.delete(item.id);
    }
  }

  private async followCasts(view: TableView): Promise<void> {
    const { source } = this;
    for (const { cast, title, message } of source.binding.casts) {
      if (view.casts.some(({ id }) => id === cast)) continue;
      await this.put(cast, droppedMessage(view, cast, title), message);
      await source.update(({ casts }) => ({ casts: casts.filter((one) => one.cast !== cast) }));
      this.shown.delete(cast);
    }
    for (const open of view.casts) {
      const { id: cast, title } = open;
      const before = source.binding.casts.find((one) => one.cast === cast)?.message;
      const message = await this.put(cast, waitingMessage(source.ruleset, view, open), before);
      if (message === before) continue;
      await source.update(({ casts }) => ({
        casts: [...casts.filter((one) => one.cast !== cast), { cast, title, message }],
      }));
    }
  }

  private async keepRoster(view: TableView): Promise<void> {
    const { ruleset, binding } = this.source;
    if (this.movesRoster && binding.roster) {
      await this.unlessGone(this.outlets.rest.send("DELETE", Routes.channelMessage(binding.channel, binding.roster)));
      this.shown.delete("roster");
    }
    this.movesRoster = false;
    const roster = await this.put("roster", rosterMessage(ruleset, view), binding.roster);
    if (roster !== binding.roster) await this.source.update(() => ({ roster }));
  }

  /** Makes a message say this, or posts one if there is none or it has been deleted. Gives its id. */
  private async put(key: string, message: Message, id?: string): Promise<string | undefined> {
    const text = JSON.stringify(message);
    if (this.shown.get(key) === text) return id;
    if (this.isStopped) throw new Unreachable(new Error("The channel is no longer a table"));
    const { rest, report } = this.outlets;
    const edit = (which: string): Promise<APIMessage> =>
      rest.send("PATCH", Routes.channelMessage(this.source.binding.channel, which), bodyOf(message));
    let sent: APIMessage | undefined;
    try {
      sent = (id && (await this.unlessGone(edit(id)))) || (await this.post(`${key}/${id}`, message));
      // An earlier try had landed after all, with what there was to say then.
      if (sent.content !== message.content) await edit(sent.id);
    } catch (error) {
      // One message that Discord will not take must not hold up those after it.
      if (statusOf(error) !== 400) throw error;
      report(error);
    }
    this.failures = 0;
    this.shown.set(key, text);
    return sent?.id ?? id;
  }

  private async unlessGone<T>(request: Promise<T>): Promise<T | undefined> {
    return request.catch((error) => {
      if (codeOf(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
      return undefined;
    });
  }
}
