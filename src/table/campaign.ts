import { z } from "zod";
import type { AnswersOf, Command, CommandOf, CommandResultOf, MoveId, PerformedBy } from "../campaign/commands.js";
import { type Decided, decide, type Undecided } from "../campaign/decide.js";
import { makeDocument } from "../campaign/documents.js";
import type { Entry } from "../campaign/entry.js";
import type { CampaignEvent } from "../campaign/events.js";
import { prepareCommand } from "../campaign/prospect.js";
import { type Recap, type RecapOptions, recapOf } from "../campaign/recap/recap.js";
import { withSubjects } from "../campaign/recap/retelling.js";
import { expand, findCharacter } from "../campaign/request.js";
import { type Summary, summarize } from "../campaign/summary.js";
import { campaignTitle } from "../campaign/title.js";
import { withSides } from "../campaign/view.js";
import { changesOf } from "../campaign/wording.js";
import { type Answer, type Question, questionOf } from "../dice/index.js";
import type { Odds, Report } from "../engine/actions/index.js";
import { LeylineError, reject } from "../engine/basics/index.js";
import type { CampaignState, CharacterDocument } from "../engine/campaigns/index.js";
import { asRecord, freeText, optional, parseFields } from "../engine/fields/index.js";
import { answersIn, answersSchema, type CastOptions, randomFor, typedAnswers } from "../engine/library/answers.js";
import { type Cast, replayOf, unusedSeed } from "../engine/library/cast.js";
import { type OddsOptions, oddsOf } from "../engine/library/odds.js";
import { answerTo, type Reply } from "../engine/library/progress.js";
import type { FiguresOf, ShapesOf } from "../engine/library/typing.js";
import type { RuleSet } from "../engine/ruleset.js";
import { carriedOver, entryOf, reversal, type Settled, type Stamp } from "./commit.js";
import { makeExport } from "./export.js";
import { entriesBackFrom, entriesBetween, entryAt, type Head, readHead } from "./head.js";
import type { Log } from "./store.js";

/** The real clock and fresh ids, which a campaign takes as arguments. */
export interface Surroundings {
  now(): Date;
  newId(): string;
}

export interface Sender {
  /** A command sent again under the same id is applied once. */
  readonly id?: string;
  /** Who the log names. It is "gm" unless given. */
  readonly author?: string;
}

/** What a command did, or in a preview would do. */
export interface Receipt<Result = unknown> extends Omit<Cast, "result"> {
  readonly status: "finished";
  /** The result of the command's action, if it has one and came to take it. */
  readonly result?: Result;
  /** The events as before and after, in words. */
  readonly changes: readonly string[];
  readonly events: readonly CampaignEvent[];
  /** Its place in the log. A preview has none. */
  readonly position?: number;
}

/** A half-finished command, as plain JSON. Nothing of it is in the log yet. */
export interface CommandProgress<Result = unknown> {
  readonly format: 1;
  readonly id: string;
  readonly author: string;
  readonly command: Command;
  readonly answers: readonly Answer[];
  /** Never set. It carries the type of the result from one step to the next. */
  readonly result?: Result;
}

export type CommandStep<Result = unknown> =
  | Receipt<Result>
  | (Report & { readonly status: "waiting"; readonly question: Question; readonly progress: CommandProgress<Result> });

const progressSchema: z.ZodType<CommandProgress<never>> = z.object({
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
export class Campaign<R extends RuleSet = RuleSet> {
  readonly name: string;
  readonly ruleset: R;
  private readonly log: Log;
  private readonly surroundings: Surroundings;

  constructor(name: string, ruleset: R, log: Log, surroundings: Surroundings) {
    this.name = name;
    this.ruleset = ruleset;
    this.log = log;
    this.surroundings = surroundings;
  }

  /** What a table takes over from the campaign that it is opened on. */
  static partsOf<R extends RuleSet>({
    log,
    surroundings,
  }: Campaign<R>): { readonly log: Log; readonly surroundings: Surroundings } {
    return { log, surroundings };
  }

  async state(): Promise<CampaignState<ShapesOf<R>>> {
    return withSides(this.ruleset)((await this.head()).state) as never;
  }

  /** The state, with each character's tracks and each effect's end worked out. */
  async summary(): Promise<Summary & { readonly state: CampaignState<ShapesOf<R>> }> {
    const { state } = await this.head();
    return { state: withSides(this.ruleset)(state) as never, ...summarize(this.ruleset, state) };
  }

  /** A character as a document, which the action `load-character` reads back. */
  async sheet(character: string): Promise<CharacterDocument> {
    return makeDocument(this.ruleset, findCharacter((await this.head()).state, String(character)));
  }

  /** The log from its start, or only its `last` entries. `upTo` ends it early, at that position. */
  async *entries({ last = Infinity, upTo = Infinity }: { last?: number; upTo?: number } = {}): AsyncGenerator<Entry> {
    const end = Math.min(upTo, (await this.log.head()).last.position);
    yield* entriesBetween(this.name, this.log, Math.max(1, end - last + 1), end);
  }

  /** A game session in Markdown. Without `gm`, it has only what the players know. */
  async recap(options?: RecapOptions): Promise<Recap> {
    const { name, ruleset, log } = this;
    const { last, state } = await this.head();
    const title = campaignTitle(name, (await entryAt(name, log, 1)).command);
    return recapOf({ name: title, ruleset, state, entries: entriesBackFrom(name, log, last.position) }, options);
  }

  /** The campaign as one JSON document, in pieces. `withoutLog` gives the table as it stands, as a first entry. */
  async *export({ withoutLog = false }: { withoutLog?: boolean } = {}): AsyncGenerator<string> {
    const { last, state } = await this.head();
    if (withoutLog) yield* makeExport(1, [entryOf(1, stampOf(this.surroundings, {}), carriedOver(state))]);
    else yield* makeExport(last.position, entriesBetween(this.name, this.log, 1, last.position));
  }

  async odds<Id extends MoveId<R> = "spell">(
    command: CommandOf<R, Id>,
    options?: OddsOptions,
  ): Promise<Odds<FiguresOf<PerformedBy<R, Id>>, FiguresOf<PerformedBy<R, Id>, string>>> {
    return oddsOf(this.ruleset, prepareCommand(this.ruleset, (await this.head()).state, command), options) as never;
  }

  /** What a command would do, without doing it. Its `replay` keeps any dice for the real thing. */
  async preview<Id extends MoveId<R> = "spell">(
    command: CommandOf<R, Id>,
    options: AnswersOf<R, Id> = {},
  ): Promise<Receipt<CommandResultOf<R, Id>>> {
    const decided = this.playOut((await this.head()).state, command, options);
    return this.receiptOf(decided, decided.state);
  }

  /** Applies a command, rolling whatever dice are not typed in and leaving open choices to their policies. */
  async run<Id extends MoveId<R> = "spell">(
    command: CommandOf<R, Id>,
    options: AnswersOf<R, Id> & Sender = {},
  ): Promise<Receipt<CommandResultOf<R, Id>>> {
    return this.commit<never>(stampOf(this.surroundings, options), ({ state }) =>
      this.playOut(state, command, options),
    );
  }

  /** Begins a command, and stops at its first open roll or choice. It is applied when it finishes. */
  async start<Id extends MoveId<R> = "spell">(
    command: CommandOf<R, Id>,
    options: Omit<AnswersOf<R, Id>, "seed"> & Sender = {},
  ): Promise<CommandStep<CommandResultOf<R, Id>>> {
    const { id, author } = stampOf(this.surroundings, options);
    const answers = typedAnswers(expand(this.ruleset, (await this.head()).state, command).offer, options);
    return this.continue({ format: 1, id, author, command: command as Command, answers });
  }

  /** Answers the open question of a saved command. Without a reply, it asks that question again. */
  async continue<Result>(saved: CommandProgress<Result>, reply?: Reply): Promise<CommandStep<Result>> {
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
    const { pending, spare, facts: _, ...report } = step;
    const answers = [...answersIn(step.working), ...spare];
    return { ...report, question: questionOf(pending), progress: { ...progress, answers } };
  }

  /** Reverts the latest command that still stands, with all that followed from it. With `only`, it must be at that position. */
  async undo(options: Sender & { readonly only?: number } = {}): Promise<Receipt> {
    return this.commit<never>(stampOf(this.surroundings, options), (head) => {
      if (options.only !== undefined && options.only !== head.last.stacks.undo)
        reject("That is no longer the latest command.");
      return reversal(this.name, this.log, head, "undo");
    });
  }

  async redo(options: Sender = {}): Promise<Receipt> {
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

  private playOut(state: CampaignState, command: unknown, options: CastOptions): Decided {
    const random = randomFor(asRecord(options, "The options").seed);
    const answers = typedAnswers(expand(this.ruleset, state, command).offer, options);
    const decided = decide(this.ruleset, state, command, answers, { random }) as Decided;
    return { ...decided, unused: [...decided.unused, ...unusedSeed(options, decided.working)] };
  }

  private receiptOf(from: (Settled | Entry) & { readonly position?: number }, state: CampaignState): Receipt<never> {
    const { result, outcome, command, title, working, events, position } = from;
    return {
      status: "finished",
      ...(result !== undefined && { result: result as never }),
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
  ): Promise<Receipt<never> | Open> {
    for (;;) {
      const head = await this.head();
      const earlier = await this.log.find(stamp.id);
      if (earlier) return this.receiptOf(earlier, head.state);
      const settled = await settle(head);
      if (settled.status === "waiting") return settled;
      const position = head.last.position + 1;
      const whole = "facts" in settled ? withSubjects(this.ruleset, head.state, settled as Decided) : settled;
      if (await this.log.append(entryOf(position, stamp, whole), settled.state)) {
        return this.receiptOf({ ...settled, position }, settled.state);
      }
    }
  }
}
