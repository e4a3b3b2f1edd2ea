import { setTimeout as sleep } from "node:timers/promises";
import { InteractionResponseType, MessageFlags, Routes } from "discord-api-types/v10";
import { LeylineError } from "../../api/engine.js";
import { type Box, bodyOf, type Choice, type Message, mostChoices } from "../messages/controls.js";
import { clipped, fitted, plain } from "../messages/text.js";
import type { Call } from "./call.js";
import { type Rest, statusOf, Unreachable } from "./rest.js";

/** Replaces the answer to an interaction. Discord allows that for 15 minutes. */
export type Rewrite = (message: Message) => Promise<void>;

/**
 * How an interaction is to be answered. Only `later` may change anything, and it runs once Discord has taken the first
 * answer. Discord takes one, so an interaction that has expired or is delivered again does nothing.
 */
export type Reply =
  | { readonly now: Message; readonly isPublic?: true }
  | { readonly box: Box }
  | { readonly choices: readonly Choice[] }
  | { later(rewrite: Rewrite): Promise<Message | undefined>; readonly isPublic?: true };

const remembered = 1000;

/** A choice that is longer than Discord allows could not be sent back, and is still there to be typed. */
function choicesOf(all: readonly Choice[]): { name: string; value: string }[] {
  const usable = all.filter(({ value }) => value.length > 0 && value.length <= 100);
  const listed = usable.slice(0, mostChoices).map(({ label, value }) => ({ name: clipped(label, 100), value }));
  const last = listed.at(-1);
  if (last && usable.length > mostChoices)
    last.name = `${clipped(last.name, 55)} (and ${usable.length - mostChoices} more: type to narrow)`;
  return listed;
}

/** Answers each interaction once, and in time. */
export class Replies {
  private readonly rest: Rest;
  private readonly application: string;
  private readonly report: (fault: unknown) => void;
  private readonly seen = new Set<string>();

  constructor(rest: Rest, application: string, report: (fault: unknown) => void) {
    this.rest = rest;
    this.application = application;
    this.report = report;
  }

  async answer(call: Call, think: () => Promise<Reply>): Promise<void> {
    if (this.seen.has(call.id)) return;
    this.seen.add(call.id);
    if (this.seen.size > remembered) this.seen.delete(this.seen.values().next().value as string);
    const instead = (now: Message): Reply => (call.kind === "suggest" ? { choices: [] } : { now });
    const busy = instead({ content: "The table is busy. Try that again." });
    const reply = await Promise.race([
      think().catch((error) => instead(this.worded(error))),
      sleep(this.rest.timing.hurryMilliseconds, busy, { ref: false }),
    ]);
    await this.deliver(call, reply).catch((error) => this.noteUndelivered(error));
  }

  /** A malformed request is a bug of ours. Anything else is an interaction that has gone, or Discord's own trouble. */
  private noteUndelivered(error: unknown): void {
    const isOfDiscord = error instanceof Unreachable || statusOf(error) !== undefined;
    if (!isOfDiscord || /Invalid Form Body/.test((error as Error).message)) this.report(error);
  }

  private async deliver({ id, token, isOnPrivate }: Call, reply: Reply): Promise<void> {
    const first = (type: InteractionResponseType, data?: object): Promise<void> =>
      this.rest.acknowledge(id, token, { type, data });
    if ("choices" in reply)
      return first(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices: choicesOf(reply.choices) });
    if ("box" in reply) return first(InteractionResponseType.Modal, reply.box);
    const flags = reply.isPublic ? 0 : MessageFlags.Ephemeral;
    if ("now" in reply) return first(InteractionResponseType.ChannelMessageWithSource, bodyOf(reply.now, flags));

    if (isOnPrivate) await first(InteractionResponseType.DeferredMessageUpdate);
    else await first(InteractionResponseType.DeferredChannelMessageWithSource, { flags });
    // As Discord documents it. `Routes.webhookMessage` would encode the @.
    const original = `${Routes.webhook(this.application, token)}/messages/@original` as const;
    let isGone = false;
    const rewrite: Rewrite = async (message) => {
      if (isGone) return;
      await this.rest.send("PATCH", original, bodyOf(message)).catch((error) => {
        // Discord counts the uses of a token that has expired against the bot.
        isGone = [401, 404].includes(statusOf(error) ?? 0);
        this.noteUndelivered(error);
      });
    };
    try {
      const message = await reply.later(rewrite);
      if (message) await rewrite(message);
    } catch (error) {
      // A refusal goes beside the controls, so that they can be tried again.
      if (!isOnPrivate) return rewrite(this.worded(error));
      await this.rest.send("POST", Routes.webhook(this.application, token), bodyOf(this.worded(error), flags));
    }
  }

  /** A fault of the disk is worded with paths, which stay on the host's computer. */
  private worded(error: unknown): Message {
    const isRefusal = error instanceof LeylineError && !["storage", "damaged", "newer-format"].includes(error.code);
    if (isRefusal) return { content: fitted([plain(error.problem)]) };
    this.report(error);
    const what = error instanceof LeylineError ? "The table could not be read or saved." : "Something went wrong.";
    return { content: `${what} Whoever runs Leyline can see why.` };
  }
}
