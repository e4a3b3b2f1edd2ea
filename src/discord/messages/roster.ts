import { isRecord, type RuleSet } from "../../api/engine.js";
import {
  type CharacterSummary,
  clockText,
  dueNext,
  effectReach,
  effectText,
  gaugeText,
  isOpen,
  own,
  playerOf,
  sceneNotes,
  spelled,
  summarize,
  type TableView,
  turnOf,
  viewOf,
} from "../../api/table.js";
import { button, buttons, type Message, tagOf } from "./controls.js";
import { bold, fitted, pagesOf, plain, small } from "./text.js";

const conditions = { active: "", out: "out of action", dead: "dead" };

/** The numbers of a character whom the players know by name alone are stand-ins, and are never shown. */
function isKnown(ruleset: RuleSet, { you, state }: TableView, id: string): boolean {
  return you.role === "gm" || isOpen(ruleset, state, id);
}

function nameLine(ruleset: RuleSet, view: TableView, { id, name, condition }: CharacterSummary): string {
  const player = view.people.find((person) => person.id === playerOf(ruleset, view.state, id));
  const isHidden = own(view.state.characters, id)?.shown === "hidden";
  const marks = [player?.name, conditions[condition], isHidden && "hidden"].filter(Boolean).join(", ");
  return `${bold(name)}${marks && ` ${plain(`(${marks})`)}`}`;
}

/** Whose turn it is, who is here, and what is in effect. */
export function rosterLines(ruleset: RuleSet, view: TableView): string[] {
  const { state } = view;
  const { round, turn, order, acted } = state.clock;
  const { characters, effects } = summarize(ruleset, state);
  const placeOf = ({ id }: CharacterSummary): number =>
    round > 0 && order.includes(id) ? order.indexOf(id) : order.length;
  const rankOf = ({ id }: CharacterSummary): number => Number(playerOf(ruleset, state, id) === undefined);
  const rows = characters
    .toSorted(
      (a, b) =>
        placeOf(a) - placeOf(b) || rankOf(a) - rankOf(b) || a.name.localeCompare(b.name, "en", { numeric: true }),
    )
    .map((one) => {
      const mark = one.id === turn ? "▶" : round > 0 && acted.includes(one.id) ? "✓" : "•";
      const standing = isKnown(ruleset, view, one.id) ? [...one.gauges.map(gaugeText), ...one.notes] : [];
      return `${mark} ${nameLine(ruleset, view, one)} ${plain(standing.join(" · "))}`.trim();
    });
  const due = round > 0 && turn === null ? dueNext(ruleset, viewOf(ruleset, state)).map(({ name }) => name) : [];
  return [
    `${bold(view.title)} · ${plain(clockText(state))}`,
    small(...sceneNotes(ruleset, state)),
    ...rows,
    due.length > 0 ? plain(`Yet to go: ${due.join(", ")}`) : "",
    small(...effects.map((effect) => `${effect.name}${effectReach(state, effect)}`)),
  ];
}

export function rosterMessage(ruleset: RuleSet, view: TableView): Message {
  const { clock } = view.state;
  const lines = rosterLines(ruleset, view);
  return {
    content: fitted(lines, "The rest is under Everyone."),
    rows: buttons(
      clock.round > 0 && clock.turn !== null && button("End turn", ["end-turn", tagOf(turnOf(clock))], "primary"),
      button("My sheet", ["sheet"]),
      button("Pick a character", ["characters"]),
      pagesOf(lines).length > 1 && button("Everyone", ["roster"]),
    ),
  };
}

/** A sheet's value without the parts that say "no" or "none". */
function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(withoutBlanks) : undefined;
  if (!isRecord(value)) return value === false ? undefined : value;
  const parts = Object.entries(value).map(([key, part]) => [key, withoutBlanks(part)]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

export function sheetLines(ruleset: RuleSet, view: TableView, id: string): string[] {
  const { state } = view;
  const { characters, effects } = summarize(ruleset, state);
  const [summary, character] = [characters.find((one) => one.id === id), own(state.characters, id)];
  if (!summary || !character) return ["That character has left the table."];
  const name = nameLine(ruleset, view, summary);
  const under = effects.filter(({ owner, on }) => owner === id || on.includes(id));
  const affected = under.map((effect) => `- ${plain(effectText(state, effect))}`);
  if (!isKnown(ruleset, view, id)) return [name, ...affected, "Only the GM can read this sheet."];
  const entries = Object.entries(ruleset.campaign.shapes.sheet).flatMap(([key, { label, fallback }]) => {
    const value = character.sheet[key];
    const words = spelled(withoutBlanks(value));
    const isBlank = words === "none" || (value === 0 && fallback === 0);
    return isBlank ? [] : { isShort: typeof value !== "object", text: `${bold(label)} ${plain(words)}` };
  });
  const favorites = Object.keys(character.favorites).join(", ");
  return [
    name,
    plain([...summary.gauges.map(gaugeText), ...summary.notes].join(" · ")),
    ...affected,
    entries.flatMap(({ isShort, text }) => (isShort ? text : [])).join(" · "),
    ...entries.flatMap(({ isShort, text }) => (isShort ? [] : text)),
    favorites && `**Favorites** ${plain(favorites)}`,
    ...summary.details.map((detail) => small(detail)),
  ];
}
