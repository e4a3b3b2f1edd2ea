import { z } from "zod";
import { type Decided, decide, prepareCommand, type Undecided } from "../campaign/decide.js";
import { makeDocument } from "../campaign/documents.js";
import type { Entry } from "../campaign/entry.js";
import type { CampaignEvent } from "../campaign/events.js";
import { type Command, expand, findCharacter } from "../campaign/request.js";
import { type Summary, summarize } from "../campaign/summary.js";
import { changesOf } from "../campaign/wording.js";
import { type Answer, type Question, questionOf } from "../dice/play.js";
import { answersIn, answersSchema, type CastOptions, randomFor, typedAnswers } from "../engine/answers.js";
import type { CharacterDocument } from "../engine/campaign-rules.js";
import { type Cast, type Report, replayOf, unusedSeed } from "../engine/cast.js";
import { LeylineError, reject } from "../engine/errors.js";
import { optional } from "../engine/fields.js";
import { asRecord, parseFields } from "../engine/input.js";
import { type Odds, type OddsOptions, oddsOf } from "../engine/odds.js";
import { answerTo, type Reply } from "../engine/progress.js";
import type { RuleSet } from "../engine/ruleset.js";
import { freeText } from "../engine/sheet-fields.js";
import type { CampaignState } from "../engine/state.js";
import { carriedOver, entryOf, reversal, type Settled, type Stamp } from "./commit.js";
import { makeExport } from "./export.js";
import { entriesBetween, type Head, readHead } from "./head.js";
import type { Log } from "./store.js";

/** The real clock and fresh ids, which a campaign takes as arguments. */
export interface Surroundings {
  now(): Date;
  newId(): string;
}

export interface CommandOptions extends CastOptions {
  /** A command sent again under the same id is applied once. */
  readonly id?: string;
  /** Who the log names. It is "gm" unless given. */
  readonly author?: string;
}

/** What a command did, or in a preview would do. */
export interface Receipt extends Omit<Cast, "result"> {
  readonly status: "finished";
  /** The result of the command's action, if it has one. */
  readonly result?: unknown;
  /** The events as before and after, in words. */
  readonly changes: readonly string[];
  readonly events: readonly CampaignEvent[];
  /** Its place in the log. A preview has none. */
  readonly position?: number;
}

/** A half-finished command, as plain JSON. Nothing of it is in the log yet. */
export interface CommandProgress {
  readonly format: 1;
  readonly id: string;
  readonly author: string;
  readonly command: Command;
  readonly answers: readonly Answer[];
}

export type CommandStep =
  Receipt | (Report & { readonly status: "waiting"; readonly question: Question; readonly progress: CommandProgress });

const progressSchema: z.ZodType<CommandProgress> = z.object({
  format: z.literal(1),
  id: z.string(),
  author: z.string(),
  command: z.record(z.string(), z.unknown()),
  answers: answersSchema,
});

const stampFields = {
  id: optional(freeText({ label: "Id", help: "The command's own id." })),
  author: optional(freeText({ label: "Author", help: "Who sends the command." })),
};

export function stampOf({ now, newId }: Surroundings, options: unknown): Stamp {
  const { id = newId(), author = "gm" } = parseFields(stampFields, asRecord(options, "The options"));
  return { id, author, time: now().toISOString() };
}

/** The one authority over a campaign: a command goes in, and is acknowledged once its entry is stored. */
export class Campaign {
  readonly name: string;
  readonly ruleset: RuleSet;
  private readonly log: Log;
  private readonly surroundings: Surroundings;

  constructor(name: string, ruleset: RuleSet, log: Log, surroundings: Surroundings) {
    this.name = name;
    this.ruleset = ruleset;
    this.log = log;
    this.surroundings = surroundings;
  }

  async state(): Promise<CampaignState> {
    return (await this.head()).state;
  }

  /** The state, with each character's tracks and each effect's end worked out. */
  async summary(): Promise<Summary & { readonly state: CampaignState }> {
    const state = await this.state();
    return { state, ...summarize(this.ruleset, state) };
  }

  /** A character as a document, which the action `load-character` reads back. */
  async sheet(character: string): Promise<CharacterDocument> {
    return makeDocument(this.ruleset, findCharacter(await this.state(), String(character)));
  }

  /** The log from its start, or only its `last` entries. `upTo` ends it early, at that position. */
  async *entries({ last = Infinity, upTo = Infinity }: { last?: number; upTo?: number } = {}): AsyncGenerator<Entry> {
    const end = Math.min(upTo, (await this.log.head()).last.position);
    yield* entriesBetween(this.name, this.log, Math.max(1, end - last + 1), end);
  }

  /** The campaign as one JSON document, in pieces. `withoutLog` gives the table as it stands, as a first entry. */
  async *export({ withoutLog = false }: { withoutLog?: boolean } = {}): AsyncGenerator<string> {
    const { last, state } = await this.head();
    if (withoutLog) yield* makeExport(1, [entryOf(1, stampOf(this.surroundings, {}), carriedOver(state))]);
    else yield* makeExport(last.position, entriesBetween(this.name, this.log, 1, last.position));
  }

  async odds(command: Command, options?: OddsOptions): Promise<Odds> {
    return oddsOf(this.ruleset, prepareCommand(this.ruleset, await this.state(), command), options);
  }

  /** What a command would do, without doing it. Its `replay` keeps any dice for the real thing. */
  async preview(command: Command, options: CastOptions = {}): Promise<Receipt> {
    const decided = this.playOut(await this.state(), command, options);
    return this.receiptOf(decided, decided.state);
  }

  /** Applies a command, rolling whatever dice are not typed in and leaving open choices to their policies. */
  async run(command: Command, options: CommandOptions = {}): Promise<Receipt> {
    return this.commit<never>(stampOf(this.surroundings, options), ({ state }) =>
      this.playOut(state, command, options),
    );
  }

  /** Begins a command, and stops at its first open roll or choice. It is applied when it finishes. */
  async start(command: Command, options: Omit<CommandOptions, "seed"> = {}): Promise<CommandStep> {
    const { id, author } = stampOf(this.surroundings, options);
    const answers = typedAnswers(expand(this.ruleset, await this.state(), command).offer, options);
    return this.continue({ format: 1, id, author, command, answers });
  }

  /** Answers the open question of a saved command. Without a reply, it asks that question again. */
  async continue(saved: CommandProgress, reply?: Reply): Promise<CommandStep> {
    const { data: progress, error } = progressSchema.safeParse(saved);
    if (error)
      throw new LeylineError("bad-progress", `This is not a saved command of format 1. ${z.prettifyError(error)}`);
    const step = await this.commit(stampOf(this.surroundings, progress), ({ state }) => {
      const open = decide(this.ruleset, state, progress.command, progress.answers);
      if (open.status === "finished" || !reply) return open;
      const answers = [...answersIn(open.working), answerTo(open.pending, reply), ...open.spare];
      return decide(this.ruleset, state, progress.command, answers);
    });
    if (step.status === "finished") return step;
    const { pending, spare, script: _, ...report } = step;
    const answers = [...answersIn(step.working), ...spare];
    return { ...report, question: questionOf(pending), progress: { ...progress, answers } };
  }

  /** Reverts the latest command that still stands, with all that followed from it. With `only`, it must be at that position. */
  async undo(options: Pick<CommandOptions, "id" | "author"> & { readonly only?: number } = {}): Promise<Receipt> {
    return this.commit<never>(stampOf(this.surroundings, options), (head) => {
      if (options.only !== undefined && options.only !== head.last.stacks.undo)
        reject("That is no longer the latest command.");
      return reversal(this.name, this.log, head, "undo");
    });
  }

  async redo(options: Pick<CommandOptions, "id" | "author"> = {}): Promise<Receipt> {
    return this.commit<never>(stampOf(this.surroundings, options), (head) =>
      reversal(this.name, this.log, head, "redo"),
    );
  }

  close(): Promise<void> {
    return this.log.close();
  }

  private head(): Promise<Head> {
    return readHead(this.name, this.log);
  }

  private playOut(state: CampaignState, command: Command, options: CastOptions): Decided {
    const random = randomFor(asRecord(options, "The options").seed);
    const answers = typedAnswers(expand(this.ruleset, state, command).offer, options);
    const decided = decide(this.ruleset, state, command, answers, { random }) as Decided;
    return { ...decided, unused: [...decided.unused, ...unusedSeed(options, decided.working)] };
  }

  private receiptOf(from: (Settled | Entry) & { readonly position?: number }, state: CampaignState): Receipt {
    const { result, outcome, command, title, working, events, position } = from;
    return {
      status: "finished",
      ...(result !== undefined && { result }),
      outcome,
      changes: changesOf(this.ruleset, state, events),
      ruleset: this.ruleset.id,
      action: String(command.action),
      title,
      working,
      unused: "unused" in from ? from.unused : [],
      replay: replayOf(answersIn(working)),
      events,
      ...(position !== undefined && { position }),
    };
  }

  /** Decides against the latest state and appends. If another process got there first, it decides afresh. */
  private async commit<Open extends Undecided>(
    stamp: Stamp,
    settle: (head: Head) => Settled | Open | Promise<Settled>,
  ): Promise<Receipt | Open> {
    for (;;) {
      const head = await this.head();
      const earlier = await this.log.find(stamp.id);
      if (earlier) return this.receiptOf(earlier, head.state);
      const settled = await settle(head);
      if (settled.status === "waiting") return settled;
      const position = head.last.position + 1;
      if (await this.log.append(entryOf(position, stamp, settled), settled.state)) {
        return this.receiptOf({ ...settled, position }, settled.state);
      }
    }
  }
}
