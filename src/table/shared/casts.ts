import type { Command } from "../../campaign/commands.js";
import { playerOf } from "../../campaign/control.js";
import { type CommandFacts, type Decided, decide, type Undecided } from "../../campaign/decide.js";
import { charactersOf } from "../../campaign/players-report.js";
import { type Answer, autoAnswer, type Pending, type Random, unnumbered } from "../../dice/index.js";
import { LeylineError, orRefusal, reject } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import type { WorkingFact } from "../../engine/facts/index.js";
import { answersIn, answersSchema } from "../../engine/library/answers.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { earlierRoll, type FallenDice, withRollsOf } from "../fallen.js";
import { type Allowance, checkHoldings, checkWaiting, type Usage } from "./allowance.js";
import { tagOf } from "./newcomers.js";
import { checkTypedOver } from "./permissions.js";
import type { Seat } from "./protocol.js";
import { Footprint } from "./stops.js";

/** A command under way. It stays on the server, since its answers hold the GM's dice. */
export interface PendingCast {
  readonly id: string;
  readonly sender: Seat;
  readonly command: Command;
  readonly typed: boolean;
  readonly blind: boolean;
  readonly answers: readonly Answer[];
  readonly fallen: FallenDice;
  /** Names the open question, and says nothing of how many came before it. */
  readonly ask: string;
  /** Each answer that a person gave: their seat, and how many answers stood before it. */
  readonly given: readonly { readonly seat: string; readonly after: number }[];
}

export interface TableContext {
  readonly ruleset: RuleSet;
  readonly state: CampaignState;
  readonly seats: readonly Seat[];
  readonly random: Random;
  readonly allowance: Allowance;
  /** By seat. */
  readonly usage: Readonly<Record<string, Usage>>;
  /** Whether what the GM adds starts hidden. */
  readonly isPreparing: boolean;
  /** Notes what a run of the rules rests on. */
  readonly footprint?: Footprint;
}

export interface Advanced {
  readonly cast: PendingCast;
  readonly step: Decided | Undecided;
  readonly footprint?: Footprint;
}

export function gmOf(seats: readonly Seat[]): Seat {
  return seats.find(({ role }) => role === "gm") as Seat;
}

/** Whose question it is. The GM gets whatever is not plainly one player's, and those of anyone that they act for. */
export function answererOf(
  { ruleset, state, seats }: TableContext,
  cast: PendingCast,
  { pending, facts }: Pick<Undecided, "pending" | "facts">,
): Seat {
  const { by, id } = pending.kind === "roll" ? pending.roll : pending.choice;
  const asked = charactersOf(by, facts, state);
  const isListed = pending.kind === "roll" || ruleset.campaign.secrets?.choices.includes(unnumbered(id));
  const isGms = cast.blind || !isListed || (cast.sender.role === "gm" && asked.includes(facts.actor ?? ""));
  const players = new Set(asked.map((one) => playerOf(ruleset, facts.state, one)));
  const player = seats.find((seat) => seat.role === "player" && players.size === 1 && players.has(seat.id));
  return (!isGms && player) || gmOf(seats);
}

function checkPlayers({ ruleset, state, allowance, usage }: TableContext, { cast, step }: Advanced): void {
  const seat = cast.sender.id;
  checkTypedOver(step.facts);
  checkHoldings(allowance, { ruleset, state, seat, usage: usage[seat] }, step.facts.state);
  if (step.status === "waiting") checkWaiting(allowance, cast);
}

/**
 * Runs a command as far as the next question that a person has to answer. `finishers` leave theirs to the table, apart
 * from the rolls of `roller`.
 */
export function advance(
  context: TableContext,
  from: PendingCast,
  finishers: readonly Seat[] = [],
  roller?: Seat,
): Advanced {
  let passed = 0;
  function unasked(pending: Pending, facts: CommandFacts, working: () => readonly WorkingFact[]): Answer | undefined {
    const answerer = answererOf(context, from, { pending, facts });
    const rollsByHand = answerer.id === from.sender.id ? from.typed : answerer.asked;
    // Advice that has not been shown yet is neither taken nor thrown away.
    const isWorthAsking = pending.kind === "roll" || (passed > 0 && pending.choice.advice !== undefined);
    const isKept = isWorthAsking && answerer.id === roller?.id;
    passed++;
    const isLeftToTable = !isKept && finishers.some(({ id }) => id === answerer.id);
    if (!isLeftToTable && (pending.kind === "choose" || rollsByHand)) return undefined;
    return autoAnswer(
      pending,
      context.random,
      pending.kind === "roll" ? earlierRoll(from.fallen, pending.roll, working) : undefined,
    );
  }
  const tag = tagOf(from.sender, context.seats.length > 1, from.id);
  const step = decide(context.ruleset, context.state, from.command, from.answers, {
    unasked,
    tag,
    blind: from.blind,
    track: context.footprint?.track,
  });
  const answers = answersIn(step.working);
  if (step.status === "waiting" && !answersSchema.safeParse(answers).success)
    reject("This command has taken too many answers. Cancel it.");
  const advanced = { cast: { ...from, answers, fallen: withRollsOf(from.fallen, step) }, step };
  if (from.sender.role !== "gm") checkPlayers(context, advanced);
  return advanced;
}

export function cutTo(cast: PendingCast, length: number): PendingCast {
  return { ...cast, answers: cast.answers.slice(0, length), given: cast.given.filter(({ after }) => after < length) };
}

function advanceTracked(context: TableContext, from: PendingCast): Advanced {
  const footprint = new Footprint();
  const { cast, step } = advance({ ...context, footprint }, from);
  // What is stored must be plain data, so a cast that has finished is run once more with the same answers.
  return step.status === "waiting" ? { cast, step, footprint } : advance(context, cast);
}

/** Takes a cast up again on a table that may have changed. Answers that no longer fit are dropped, but no die is lost. */
export function resume(context: TableContext, cast: PendingCast): Advanced | LeylineError {
  for (let length = cast.answers.length; ; length--) {
    const resumed = orRefusal(() => advanceTracked(context, cutTo(cast, length)));
    const misfits = resumed instanceof LeylineError && ["bad-dice", "bad-choice"].includes(resumed.code);
    if (!misfits || length === 0) return resumed;
  }
}

/** Where Back would go. A player takes back only a choice of their own that no die has followed. */
export function stepBack(cast: PendingCast, seat: Seat): number | undefined {
  const last = cast.given.at(-1);
  const isFree = last?.seat === seat.id && cast.answers.slice(last.after).every(({ kind }) => kind === "choice");
  return seat.role === "gm" || isFree ? last?.after : undefined;
}

/** A player who has seen a die fall cannot walk away from it. */
export function mayCancel(cast: PendingCast, seat: Seat, isStuck: boolean): boolean {
  const isFresh = isStuck || cast.answers.every(({ kind }) => kind === "choice");
  return seat.role === "gm" || (seat.id === cast.sender.id && isFresh);
}
