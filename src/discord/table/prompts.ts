import type { RuleSet } from "../../api/engine.js";
import { playerOf, type TableView, turnOf } from "../../api/table.js";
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
}

interface Prompt {
  readonly refresh: () => Promise<void>;
  rewrite: Rewrite;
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
    const fresh = { rewrite, stance, until: performance.now() + lifeMilliseconds, shown: undefined, first: undefined };
    const prompt: Prompt = this.open.get(key) ?? {
      ...fresh,
      refresh: oneAtATime(async () => {
        const isOver = performance.now() > prompt.until || !(await this.show(prompt, seat, cast));
        if (isOver) this.open.delete(key);
      }),
    };
    this.open.set(key, Object.assign(prompt, fresh));
    return prompt.refresh();
  }

  async refresh(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ refresh }) => refresh()));
  }

  /** Tells whether the cast is still under way. */
  private async show(prompt: Prompt, seat: string, id: string): Promise<boolean> {
    const view = await this.source.viewFor(seat);
    if (!view) return false;
    const cast = view.casts.find((one) => one.id === id);
    prompt.first ??= JSON.stringify(cast);
    const stance = prompt.first === JSON.stringify(cast) ? prompt.stance : { ...prompt.stance, note: undefined };
    const message = cast ? questionMessage(this.source.ruleset, view, cast, stance) : this.ending(view, id);
    const text = JSON.stringify(message);
    if (text !== prompt.shown) {
      prompt.shown = text;
      await prompt.rewrite(message);
    }
    return cast !== undefined;
  }

  /** The channel has a player's result, so they get it again only if the bot cannot post there. */
  private ending(view: TableView, id: string): Message {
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
