import type { Undecided } from "../../campaign/decide.js";
import type { Entry, Told } from "../../campaign/entry.js";
import { PlayersReport } from "../../campaign/players-report.js";
import { isSecretNote } from "../../campaign/recap/happenings.js";
import { changesOf } from "../../campaign/wording.js";
import { type Question, questionOf } from "../../dice/index.js";
import { LeylineError, once } from "../../engine/basics/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import { answersIn } from "../../engine/library/answers.js";
import { replayOf } from "../../engine/library/cast.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Receipt } from "../campaign.js";
import { earlierRoll } from "../fallen.js";
import { answererOf, gmOf, mayCancel, type PendingCast, stepBack, type TableContext } from "./casts.js";
import { hidingAction } from "./preparation.js";
import type { LogItem, OpenCast, Seat } from "./protocol.js";

/** A cast with the question that it has stopped at, or the refusal that it has run into. */
export interface Waiting {
  readonly cast: PendingCast;
  readonly step: Undecided | LeylineError;
}

const reversals: Readonly<Record<string, LogItem["reversal"]>> = { undo: "undo", retract: "undo", redo: "redo" };

const turnPassing = ["next-turn", "next-round", "turn-order"];
const upkeep = ["add-scene", "describe-scene", "remove-scene", "edit-favorite", "show", "play", hidingAction];

/** `outcome` is as this reader has it, so that a turn in which something secret happened looks like any other. */
function kindOf(entry: Entry, outcome: Entry["outcome"]): LogItem["kind"] {
  const { action = "", scene } = entry.command;
  if (action === "note") return isSecretNote(entry) ? "secret-note" : "note";
  if (["start-scene", "next-scene", "next-session"].includes(action)) return "scene";
  const isRoutine = turnPassing.includes(action) ? outcome.length <= 1 : upkeep.includes(action) || scene !== undefined;
  return isRoutine ? "routine" : undefined;
}

function headingOf(entry: Entry, { outcome }: Pick<Told, "outcome"> = entry): Omit<LogItem, keyof Told> {
  const { id, author, seat, time, command } = entry;
  return { id, author, seat, time, reversal: reversals[command.action ?? ""], kind: kindOf(entry, outcome) };
}

export function gmItem({ ruleset, state }: TableContext, entry: Entry): LogItem {
  const { title, working, outcome, position, command, result, events, actor, targets, mentions } = entry;
  const gm = { position, command, result, events, told: entry.told !== undefined };
  return {
    title,
    ...headingOf(entry),
    working,
    outcome,
    actor,
    targets,
    mentions,
    changes: changesOf(ruleset, state, events),
    gm,
  };
}

/** It has no position, since the gaps would count the GM's secret commands. */
export function playersItem(entry: Entry): LogItem[] {
  return entry.told ? [Object.assign(headingOf(entry, entry.told), entry.told)] : [];
}

/** An entry as a game's screen takes it. Only the GM's has the action, its result and the events. */
export function receiptOf({ title, working, outcome, changes, gm }: LogItem, ruleset: string): Receipt {
  const played = {
    action: String(gm?.command.action),
    result: gm?.result,
    events: gm?.events ?? [],
    position: gm?.position,
  };
  const replay = replayOf(answersIn(working));
  return { status: "finished", ruleset, title, working, outcome, changes, unused: [], replay, ...played };
}

/** A cast is worded once for all the players, however often they look at it. */
const toldOf = once((ruleset: RuleSet) =>
  once((state: CampaignState) =>
    once(({ facts }: Undecided) => {
      const report = new PlayersReport(ruleset, state, facts);
      return { report, title: report.title(), working: report.working(), isNoticed: report.isNoticed() };
    }),
  ),
);

/** A cast as one person sees it, if they see it at all. */
export function castFor(context: TableContext, { cast, step }: Waiting, viewer: Seat): OpenCast[] {
  const isGm = viewer.role === "gm";
  const isTheirs = isGm || viewer.id === cast.sender.id;
  const common = {
    id: cast.id,
    seat: cast.sender.id,
    canCancel: mayCancel(cast, viewer, step instanceof LeylineError),
    ...(isTheirs && { command: cast.command }),
  };
  if (step instanceof LeylineError) {
    const problem = isGm
      ? step.message
      : "The table has changed, and this cannot go on. Its dice are kept if you cancel.";
    return isTheirs
      ? [{ ...common, title: "Interrupted", working: [], waitsFor: gmOf(context.seats).id, problem }]
      : [];
  }
  const { report, ...told } = isGm
    ? { report: undefined, title: step.title, working: step.working, isNoticed: true }
    : toldOf(context.ruleset)(context.state)(step);
  const waitsFor = answererOf(context, cast, step).id;
  // As time passes, a wait for the GM would tell that one of theirs has something to roll or decide.
  const isBookkeeping = step.facts.actor === undefined && waitsFor === cast.sender.id;
  const isSeen = !cast.blind && (cast.sender.role !== "gm" || (!isBookkeeping && told.isNoticed));
  if (!isGm && !isSeen && waitsFor !== viewer.id) return [];
  const asking = (question: Question): OpenCast["asking"] => ({
    ask: cast.ask,
    question: question,
    earlier: isGm && question.kind === "roll" ? earlierRoll(cast.fallen, question, () => step.working) : undefined,
    canGoBack: stepBack(cast, viewer) !== undefined,
  });
  return [
    {
      waitsFor,
      ...common,
      title: told.title,
      working: told.working,
      ...((isGm || waitsFor === viewer.id) && {
        asking: asking(report?.question(step.pending) ?? questionOf(step.pending)),
      }),
    },
  ];
}
