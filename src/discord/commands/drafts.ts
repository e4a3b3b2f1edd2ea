// A command before it is given: its odds, and the controls that change it.
import { type Field, type Fields, helpOf, reject } from "../../api/engine.js";
import { type CampaignAction, type Command, findCampaignAction, isOpen, own, spelled } from "../../api/table.js";
import type { Draft } from "../host.js";
import type { Reply, Rewrite } from "../link/replies.js";
import {
  type Box,
  button,
  buttons,
  type Choice,
  choicesOn,
  type Message,
  menu,
  paged,
  type Row,
  tagOf,
  textBox,
} from "../messages/controls.js";
import { bold, plain, small } from "../messages/text.js";
import type { Forecast } from "../odds/jobs.js";
import type { Visit } from "../table/visit.js";
import { atTable, type Controls, visitOf } from "./command.js";
import { choicesFor, inputsAt, readInput } from "./inputs.js";

const draftsPerSeat = 3;
/** In place of an input's key, for the menu of all inputs. */
const allInputs = "*";

/** Worked out from this person's own view, so a player's odds rest on none of the GM's numbers. */
function forecastFor({ table, ruleset, view }: Visit, { command }: Draft): Promise<Forecast> {
  return table.forecaster.forecast({ game: ruleset.id, state: view.state, command });
}

function listOf(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}

function offerOf({ ruleset }: Visit, { command }: Pick<Draft, "command">): CampaignAction {
  return findCampaignAction(ruleset, command.action);
}

/** An input's value in the words of its choices. */
function wordsFor(visit: Visit, draft: Draft, key: string): string {
  const value = draft.command[key];
  if (typeof value === "boolean") return spelled(value);
  const given = listOf(value);
  const choices = given.length > 0 ? choicesFor(visit, offerOf(visit, draft), draft.command, key) : [];
  return given.map((one) => choices.find((choice) => choice.value === one)?.label ?? one).join(", ");
}

/** Only the GM can override a rule, or type over what the campaign supplies. */
function changeable(visit: Visit, draft: Draft, { supplied }: Forecast): Fields {
  const offer = offerOf(visit, draft);
  const isTheirs = (key: string): boolean =>
    key in offer.move.fields || draft.command[key] !== undefined || !["override", ...supplied].includes(key);
  return Object.fromEntries(Object.entries(inputsAt(visit, offer)).filter(([key]) => visit.isGm || isTheirs(key)));
}

function menuRows(visit: Visit, draft: Draft, inputs: Fields, key: string, page?: string): Row[] {
  const paging = { page, pageId: (to: number) => ["draft", draft.id, key, to] };
  if (key === allInputs) {
    const choices = Object.entries(inputs).map(([value, { label, help }]) => {
      const now = wordsFor(visit, draft, value);
      return { label: now ? `${label}: ${now}` : label, value, detail: help };
    });
    return menu({ id: ["input", draft.id], prompt: "What to change", choices, ...paging });
  }
  const field = own(inputs, key);
  if (!field) return [];
  const picked = listOf(draft.command[key]);
  const choices = choicesFor(visit, offerOf(visit, draft), draft.command, key).map((choice) => ({
    ...choice,
    isPicked: picked.includes(choice.value),
  }));
  const takesMany = field.repeats !== undefined;
  return menu({ id: ["set", draft.id, key, page ?? 0], prompt: field.label, choices, takesMany, ...paging });
}

async function cardOf(
  visit: Visit,
  draft: Draft,
  [opened, menuPage, textPage]: readonly string[] = [],
): Promise<Message> {
  const { ruleset, view, isGm } = visit;
  const { id, command, blind } = draft;
  const offer = offerOf(visit, draft);
  const forecast = await forecastFor(visit, draft);
  const { refusal, working } = forecast;
  const inputs = changeable(visit, draft, forecast);
  const faulty = own(inputs, refusal?.field ?? "");
  const isGuess = !isGm && listOf(command.at).some((target) => !isOpen(ruleset, view.state, target));
  const notes = working.filter((entry) => entry.kind === "note");
  const actor = own(view.state.characters, String(command.as));
  const lines = [
    bold(forecast.title ?? [actor?.name, offer.move.name].filter(Boolean).join(": ")),
    refusal ? `⚠ ${plain(faulty ? `${faulty.label}: ${refusal.problem}` : refusal.problem)}` : "",
    ...forecast.lines,
    ...notes.flatMap(({ text, tone }) => (tone === "warning" ? `⚠ ${plain(text)}` : [])),
    small(isGuess && "These odds take typical numbers for the target. The roll uses the GM's."),
    small(blind && "The players will hear nothing of this."),
    ...notes.flatMap(({ text, tone }) => (tone === "warning" ? [] : small(text))),
  ];
  const key = opened || (faulty && refusal?.field) || "at";
  const field = key === "at" ? undefined : own(inputs, key);
  const { content, rows } = paged(lines, textPage, (to) => ["draft", id, key, menuPage ?? 0, to]);
  const rolls = offer.move.action !== undefined;
  return {
    content,
    rows: [
      ...menuRows(visit, draft, inputs, key, menuPage),
      ...buttons(
        !refusal && button(rolls ? "Roll" : "Do it", ["begin", id], "primary"),
        !refusal && rolls && button("Enter my dice", ["begin", id, "typed"]),
        field && field.control.kind !== "toggle" && button(`Type: ${field.label}`, ["input", id, key]),
        key !== allInputs && button("Change…", ["draft", id, allInputs]),
        isGm && button(blind ? "In the open" : "In secret", ["secret", id, blind ? "" : "blind"]),
      ),
      ...rows,
    ],
  };
}

/** Stores a draft, so that its buttons outlast a restart, and gives its card. */
export async function show(visit: Visit, draft: Draft): Promise<Message> {
  const { table, seat } = visit;
  await table.update(({ drafts }) => {
    const earlier = drafts.filter((one) => one.seat === seat && one.id !== draft.id).slice(1 - draftsPerSeat);
    return { drafts: [...drafts.filter((one) => one.seat !== seat), ...earlier, draft] };
  });
  return cardOf(visit, draft);
}

function draftOf({ table, seat, call }: Visit): Draft {
  const draft = table.binding.drafts.find((one) => one.id === call.args[0] && one.seat === seat);
  return draft ?? reject("Newer commands have taken the place of this one. Give it again.");
}

/** The order has the draft's id, so a second click on Roll begins nothing. */
export async function begin(
  visit: Visit,
  rewrite: Rewrite,
  draft: Omit<Draft, "seat">,
  typed = false,
): Promise<undefined> {
  const { id, command, blind } = draft;
  await visit.order({ type: "begin", id, command, typed, blind });
  await visit.table.prompts.follow(visit.seat, id, rewrite);
}

/** Shows the odds of a command that has some, and what is lacking in one that cannot be given. Any other is given at once. */
export async function beginOrShow(visit: Visit, rewrite: Rewrite, draft: Draft): Promise<Message | undefined> {
  const offer = offerOf(visit, draft);
  const isPlain = !offer.move.action && !(await forecastFor(visit, draft)).refusal;
  return isPlain ? begin(visit, rewrite, draft) : show(visit, draft);
}

function change(visit: Visit, patch: Command): Promise<Message> {
  const draft = draftOf(visit);
  return show(visit, { ...draft, command: { ...draft.command, ...patch } });
}

function inputOf(visit: Visit, key = ""): { key: string; field: Field; choices: Choice[] } {
  const draft = draftOf(visit);
  const offer = offerOf(visit, draft);
  const field = own(inputsAt(visit, offer), key) ?? reject("That can no longer be changed.");
  return { key, field, choices: choicesFor(visit, offer, draft.command, key) };
}

function boxFor(visit: Visit, key: string, field: Field): Box {
  const draft = draftOf(visit);
  const help = [
    plain(helpOf(field)),
    small(field.repeats && "Put commas between several.", "Leave it empty for none."),
  ];
  const [title, value] = [offerOf(visit, draft).move.name, wordsFor(visit, draft, key)];
  return textBox({ id: ["typed-input", draft.id, key], title, label: field.label, help, value, mayBeEmpty: true });
}

export const draftControls: Controls = {
  draft: atTable(async (visit) => cardOf(visit, draftOf(visit), visit.call.args.slice(1))),
  begin: atTable((visit, rewrite) => begin(visit, rewrite, draftOf(visit), visit.call.args[1] === "typed")),
  secret: atTable((visit) => show(visit, { ...draftOf(visit), blind: visit.call.args[1] === "blind" })),
  /** An input is picked from the menu of all, or its Type button is pressed. */
  async input(context): Promise<Reply> {
    const visit = await visitOf(context);
    const { args, values } = context.call;
    const draft = draftOf(visit);
    const keys = Object.keys(inputsAt(visit, offerOf(visit, draft)));
    const { key, field, choices } = inputOf(visit, args[1] ?? keys.find((one) => tagOf(one) === values[0]));
    if (field.control.kind === "toggle")
      return atTable((now) => change(now, { [key]: draft.command[key] ? undefined : true }))(context);
    if (args[1] !== undefined || choices.length === 0) return { box: boxFor(visit, key, field) };
    return atTable(async (now) => cardOf(now, draftOf(now), [key]))(context);
  },
  set: atTable((visit) => {
    const { args, values } = visit.call;
    const draft = draftOf(visit);
    const { key, field, choices } = inputOf(visit, args[1]);
    const picked = choices.flatMap(({ value }) => (values.includes(tagOf(value)) ? value : []));
    if (picked.length < values.length) reject("That is no longer there to be picked.");
    if (!field.repeats) return change(visit, { [key]: picked[0] });
    const listed = choicesOn(choices, args[2]).map(({ value }) => value);
    return change(visit, { [key]: [...listOf(draft.command[key]).filter((one) => !listed.includes(one)), ...picked] });
  }),
  "typed-input": atTable((visit) => {
    const { key, field, choices } = inputOf(visit, visit.call.args[1]);
    return change(visit, { [key]: readInput(field, visit.call.values[0] ?? "", choices) });
  }),
};
