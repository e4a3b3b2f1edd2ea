import { basisNames, nameDice, type RollRecord, type RuleSet, type WorkingEntry } from "../../api/engine.js";
import { type LogItem, marksOf, type OpenCast, type Recap, type TableView } from "../../api/table.js";
import { button, buttons, type Message, tagOf } from "./controls.js";
import { bold, fitted, pagesOf, plain, small } from "./text.js";

/** More rolls than this, such as everyone's initiative, are left to the working. */
const mostRollsShown = 5;

export function facesText({ bareDice }: RuleSet, roll: Pick<RollRecord, "dice" | "faces" | "text">): string {
  const { dice, faces, text } = roll;
  return faces?.map((face, index) => bareDice?.draw?.(dice[index] ?? "", face) ?? face).join(" ") ?? text;
}

function diceLine(ruleset: RuleSet, working: readonly WorkingEntry[]): string {
  const rolls = working.flatMap((entry) => (entry.kind === "roll" && entry.dice.length > 0 ? entry : []));
  if (rolls.length > mostRollsShown) return "";
  return plain(rolls.map((roll) => `${roll.label}: ${facesText(ruleset, roll)}`).join(" · "));
}

function workingLines(ruleset: RuleSet, working: readonly WorkingEntry[]): string[] {
  return working.flatMap((entry) => {
    if (entry.kind === "note")
      return `- ${entry.tone === "warning" ? "⚠ " : ""}${plain(entry.text)} *(${basisNames[entry.basis]})*`;
    if (entry.kind === "choice")
      return entry.options.length > 1 || entry.source === "typed"
        ? `- ${plain(entry.label)}: ${bold(entry.picked)}`
        : [];
    const how = `${nameDice(entry.dice)}${entry.source === "typed" ? ", typed" : ""}`;
    return `- ${plain(`${entry.label} (${how})`)}: ${bold(facesText(ruleset, entry))}`;
  });
}

export function nameOfSeat({ people }: TableView, seat: string): string {
  const person = people.find(({ id }) => id === seat);
  return person?.role === "gm" ? "the GM" : (person?.name ?? "someone who has left");
}

/** What came of a command, with the consequence first. */
export function resultMessage(ruleset: RuleSet, item: LogItem): Message {
  const { id, title, outcome, working, changes, author, reversal } = item;
  if (item.kind === "routine" && outcome.length === 1) return { content: fitted(outcome.map(plain)) };
  const [lead = title, ...rest] = reversal ? [] : outcome;
  const heading = small(
    lead !== title && title,
    author,
    ...marksOf(working),
    item.gm?.told === false && "The players were not told",
  );
  const lines = [bold(lead), ...rest.map(plain), diceLine(ruleset, working)];
  const hasMore = working.length + changes.length > 0 || pagesOf(lines).length > 1;
  const body = fitted(lines, "The rest is under Working.");
  // The small print is under the working too.
  const content = body.length + heading.length < 2000 ? `${body}\n${heading}` : body;
  return { content, rows: buttons(hasMore && button("Working", ["working", tagOf(id)])) };
}

/** The whole of an entry, or of a cast so far. */
export function fullLines(ruleset: RuleSet, item: LogItem | OpenCast): string[] {
  const { outcome = [], changes = [] } = item as Partial<LogItem>;
  const hasSymbols = item.working.some((entry) => entry.kind === "roll" && entry.faces);
  return [
    bold(item.title),
    ...workingLines(ruleset, item.working),
    ...outcome.map(plain),
    ...changes.map((change) => small(change)),
    small(hasSymbols && ruleset.bareDice?.legend),
  ];
}

export function recapLines({ title }: TableView, { session, parts }: Recap): string[] {
  const told = parts.flatMap(({ heading, lines }) => [
    `### ${plain(heading)}`,
    ...lines.map(({ label, text }) => `- ${label ? `${bold(`${label}:`)} ` : ""}${plain(text)}`),
  ]);
  return [
    `## ${plain(`${title}: session ${session}`)}`,
    ...(told.length > 0 ? told : ["There is nothing to tell yet."]),
  ];
}

export function castLines(ruleset: RuleSet, { title, working }: OpenCast): string[] {
  return [bold(title), diceLine(ruleset, working)];
}

/** A cast under way, as the whole channel sees it. The question itself is for one person. */
export function waitingMessage(ruleset: RuleSet, view: TableView, cast: OpenCast): Message {
  const name = nameOfSeat(view, cast.waitsFor);
  const tag = tagOf(cast.id);
  return {
    content: fitted([`⏳ Waiting for ${bold(name)}`, ...castLines(ruleset, cast)], "The rest is under Working."),
    rows: buttons(
      button(`Answer (${name})`, ["ask", tag], "primary"),
      cast.working.length > 0 && button("Working", ["working", tag]),
    ),
  };
}

/** A cast that has left the view without an entry. */
export function droppedMessage(view: TableView, id: string, title: string): Message {
  const { canceled } = view;
  const why = canceled?.id === id ? `Canceled by ${nameOfSeat(view, canceled.by)}.` : "No longer under way.";
  return { content: fitted([plain(why), small(title)]) };
}
