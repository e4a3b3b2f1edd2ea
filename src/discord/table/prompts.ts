import type { RuleSet } from "../../api/engine.js";
import { type OpenCast, playerOf, type TableView, turnOf } from "../../api/table.js";
import type { Rewrite } from "../link/replies.js";
import { button, buttons, type Message, tagOf } from "../messages/controls.js";
import { droppedMessage, resultMessage } from "../messages/entries.js";
import { questionMessage, type Stance } from "../messages/question.js";
import { fitted, small } from "../messages/text.js";
import { oneAtATime } from "./one-at-a-time.js";

interface Source {
  readonly ruleset: RuleSet;
  readonly feed: { readonly isBlocked: boolean };
  viewFor(seat: string): Promise<TableView | undefined>;
  watched(): Promise<TableView | undefined>;
}

interface Prompt {
  readonly refresh: () => Promise<void>;
  rewrite: Rewrite;
  /** The answers that have been deferred and say nothing yet. Two quick presses leave two. */
  readonly blank: Rewrite[];
  stance: Stance;
  until: number;
  shown?: string;
  /** The cast as it was when `stance` was taken. */
  first?: string;
}

/** An interaction's token lasts 15 minutes. After that the controls still work, and each brings a new one. */
const lifeMilliseconds = 14 * 60_000;

/** The private message in which each person follows a cast. It shows their next question as soon as there is one. */
export class Prompts {
  private readonly source: Source;
  private readonly open = new Map<string, Prompt>();

  constructor(source: Source) {
    this.source = source;
  }

  /** Makes the answer to an interaction the one that follows this cast for this seat. */
  follow(seat: string, cast: string, rewrite: Rewrite, stance: Stance = {}): Promise<void> {
    const key = JSON.stringify([seat, cast]);
    const fresh = { rewrite, stance, until: performance.now() + lifeMilliseconds, first: undefined };
    const prompt: Prompt = this.open.get(key) ?? {
      ...fresh,
      blank: [],
      refresh: oneAtATime(async () => {
        const isOver = performance.now() > prompt.until || !(await this.show(prompt, seat, cast));
        if (isOver) this.open.delete(key);
      }),
    };
    prompt.blank.push(rewrite);
    this.open.set(key, Object.assign(prompt, fresh));
    return prompt.refresh();
  }

  async refresh(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ refresh }) => refresh()));
  }

  /** Tells whether the cast is still under way. */
  private async show(prompt: Prompt, seat: string, id: string): Promise<boolean> {
    // An interaction that comes during this look may have changed the table after it, so it gets the next one.
    const [{ rewrite }, blank] = [prompt, prompt.blank.splice(0)];
    const view = await this.source.viewFor(seat);
    const cast = view?.casts.find((one) => one.id === id);
    const message = view && cast ? await this.asking(prompt, view, cast) : this.ending(view, id);
    const text = JSON.stringify(message);
    const due = blank.length > 0 || text === prompt.shown ? blank : [rewrite];
    prompt.shown = text;
    for (const one of due) await one(message);
    return cast !== undefined;
  }

  private async asking(prompt: Prompt, view: TableView, cast: OpenCast): Promise<Message> {
    prompt.first ??= JSON.stringify(cast);
    const note = prompt.first === JSON.stringify(cast) ? prompt.stance.note : undefined;
    const isGuests = view.you.role === "gm" && cast.waitsFor !== view.you.id;
    const isUnheard = isGuests && !(await this.source.watched())?.casts.some(({ id }) => id === cast.id);
    const hint = isUnheard
      ? "The channel has not been told. A player in Discord gets the question with /waiting."
      : undefined;
    return questionMessage(this.source.ruleset, view, cast, { ...prompt.stance, note: note ?? hint });
  }

  /** The channel has a player's result, so they get it again only if the bot cannot post there. */
  private ending(view: TableView | undefined, id: string): Message {
    if (!view) return { content: "You no longer have a seat at a table in this channel." };
    const { ruleset, feed } = this.source;
    const { you, state, log } = view;
    const item = log.find((one) => one.id === id);
    if (!item) return droppedMessage(view, id, "");
    const isBrief = you.role !== "gm" && !feed.isBlocked;
    const { content, rows = [] } = isBrief
      ? { content: fitted([small("Done", item.title)]) }
      : resultMessage(ruleset, item);
    const { round, turn } = state.clock;
    const holder = playerOf(ruleset, state, turn ?? undefined) ?? (you.role === "gm" && you.id);
    const mayEnd = round > 0 && turn !== null && holder === you.id && item.seat === you.id;
    return {
      content,
      rows: [...rows, ...buttons(mayEnd && button("End turn", ["end-turn", tagOf(turnOf(state.clock))]))],
    };
  }
}
