import { nameDice, type Question, type RuleSet, unnumbered } from "../../api/engine.js";
import { describeMoves, type OpenCast, own, type TableView } from "../../api/table.js";
import { type Box, button, buttons, longestButton, type Message, menu, type Row, tagOf, textBox } from "./controls.js";
import { castLines, nameOfSeat } from "./entries.js";
import { bold, fitted, plain, small } from "./text.js";

type Asking = NonNullable<OpenCast["asking"]>;

/** How one person is looking at a cast. */
export interface Stance {
  /** The question that the GM has taken over from a player, or whose options are being paged. */
  readonly ask?: string;
  readonly page?: string;
  /** Why a control did nothing. */
  readonly note?: string;
}

const mostButtons = 5;
/** How many lines of the working since the last answer lead up to a question. */
const mostLeadIn = 4;

function optionRows(ids: readonly string[], question: Question & { kind: "choice" }, page?: string): Row[] {
  const { options, advice } = question;
  const suggested = advice?.id ?? question.suggested;
  if (options.length <= mostButtons && options.every(({ label }) => label.length <= longestButton)) {
    return buttons(
      ...options.map(({ id, label }) =>
        button(label, ["answer", ...ids, tagOf(id)], id === suggested ? "primary" : "plain"),
      ),
    );
  }
  const choices = options.map(({ id, label }) => ({
    label,
    value: id,
    ...(id === suggested && { detail: "Suggested" }),
  }));
  const usual = options.find(({ id }) => id === suggested);
  return [
    ...menu({ id: ["pick", ...ids], prompt: "Choose", choices, page, pageId: (to) => ["ask", ...ids, to] }),
    ...buttons(usual && button(usual.label, ["answer", ...ids, tagOf(usual.id)], "primary")),
  ];
}

function adviceIn(question: Question): { id: string; label: string } | undefined {
  return question.kind === "choice" ? question.advice : undefined;
}

function questionRows(cast: OpenCast, { ask, question, canGoBack }: Asking, page?: string): Row[] {
  const ids = [tagOf(cast.id), tagOf(ask)];
  const advice = adviceIn(question);
  return [
    ...(question.kind === "choice"
      ? optionRows(ids, question, page)
      : buttons(button("Roll", ["answer", ...ids], "primary"), button("Enter my dice", ["type", ...ids]))),
    ...buttons(
      question.kind === "choice" && question.byHand && button("Something else", ["type", ...ids]),
      advice
        ? button("As suggested", ["answer", ...ids, tagOf(advice.id)], "primary")
        : button("Finish as suggested", ["finish", ...ids]),
      canGoBack && button("Back", ["back", ...ids]),
      cast.canCancel && button("Cancel", ["cancel", tagOf(cast.id)], "danger"),
    ),
  ];
}

function questionText(question: Question): string {
  return question.kind === "roll" ? `${question.label}: roll ${nameDice(question.dice)}` : question.label;
}

/** A cast as one person sees it: their question, or else whom it waits for. */
export function questionMessage(ruleset: RuleSet, view: TableView, cast: OpenCast, stance: Stance): Message {
  const { asking, waitsFor, problem, working } = cast;
  const name = nameOfSeat(view, waitsFor);
  const isOwn = waitsFor === view.you.id;
  const isTakenUp = asking !== undefined && stance.ask === asking.ask;
  if (!asking || (!isOwn && !isTakenUp)) {
    const lead = problem ? plain(problem) : `⏳ Waiting for ${bold(name)}`;
    return {
      content: fitted([small(stance.note), lead, ...castLines(ruleset, cast)]),
      rows: buttons(
        asking && button(`Answer for ${name}`, ["ask", tagOf(cast.id)]),
        cast.canCancel && button("Cancel", ["cancel", tagOf(cast.id)], "danger"),
      ),
    };
  }
  const leadIn = working.slice(working.findLastIndex(({ kind }) => kind === "roll") + 1).slice(-mostLeadIn);
  const advice = adviceIn(asking.question);
  const lines = [
    small(stance.note),
    `${isOwn ? "" : `For ${plain(name)}. `}${bold(questionText(asking.question))}`,
    ...(advice ? [`Suggested: ${plain(advice.label)}`] : []),
    plain(cast.title),
    ...castLines(ruleset, cast).slice(1),
    ...leadIn.flatMap((entry) => (entry.kind === "note" ? small(entry.text) : [])),
  ];
  return { content: fitted(lines), rows: questionRows(cast, asking, isTakenUp ? stance.page : undefined) };
}

/** How the moves say that this answer is typed. Whoever answers in another's cast is not told which move it is. */
function helpFor(ruleset: RuleSet, { command }: OpenCast, { kind, id }: Question): string | undefined {
  const moves = describeMoves(ruleset).filter((move) => command === undefined || move.id === command.action);
  return moves.map((move) => own(kind === "roll" ? move.rolls : move.choices, unnumbered(id))).find(Boolean);
}

export function answerBox(ruleset: RuleSet, cast: OpenCast, { ask, question }: Asking): Box {
  const isRoll = question.kind === "roll";
  const usual = isRoll ? "Each die's face in turn, with spaces between." : "";
  return textBox({
    id: ["typed", tagOf(cast.id), tagOf(ask)],
    title: isRoll ? "Your dice" : "Your answer",
    label: isRoll ? "What they show" : "Answer",
    help: [bold(questionText(question)), plain(helpFor(ruleset, cast, question) ?? usual)],
  });
}
