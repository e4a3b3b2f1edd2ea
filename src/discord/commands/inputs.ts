// A move's inputs, as options and menus.
import { commonFields, type Field, type Fields, fieldsUnder, lookUp, type RuleSet } from "../../api/engine.js";
import {
  blocksOf,
  type CampaignAction,
  type Command,
  effectReach,
  own,
  packsOf,
  scenesOf,
  summarize,
  viewOf,
} from "../../api/table.js";
import type { Choice } from "../messages/controls.js";
import type { Visit } from "../table/visit.js";
import { byName } from "./command.js";

/** The bot fills these in, or they belong to the whole campaign. */
const notTyped = ["as", "favorite", "turn", "switches"];

function isTypable({ control }: Field): boolean {
  return ["integer", "choice", "toggle", "text"].includes(control.kind);
}

/** A move that needs a whole document, such as a pack, is for the app. */
export function isPlayable({ fields }: CampaignAction): boolean {
  return Object.values(fields).every((field) => isTypable(field) || !field.required);
}

export function inputsOf(ruleset: RuleSet, offer: CampaignAction): Fields {
  const all = Object.entries({ ...offer.fields, ...commonFields(ruleset, offer) });
  return Object.fromEntries(all.filter(([key, field]) => isTypable(field) && !notTyped.includes(key)));
}

/** The inputs with the campaign's homebrew among their options. */
export function inputsAt({ ruleset, view }: Visit, offer: CampaignAction): Fields {
  return fieldsUnder(inputsOf(ruleset, offer), packsOf(view.state));
}

/** Those who are likeliest to be meant come first: standing, and of the side that the move is for. */
function targetsFor(visit: Visit, { move }: CampaignAction, command: Command): Choice[] {
  const view = viewOf(visit.ruleset, visit.view.state);
  const actor = view.character(command.as);
  const { friendly = false } = move.aim?.(view, command, actor) ?? {};
  const rankOf = (one: (typeof visit.characters)[number]): number =>
    Number(one.condition !== "active") +
    Number(actor !== undefined && (view.sideOf(one) === view.sideOf(actor)) !== friendly);
  return visit.characters.toSorted((a, b) => rankOf(a) - rankOf(b)).map(({ id, name }) => ({ label: name, value: id }));
}

/** What an input could be just now, going by what this person knows. */
export function choicesFor(visit: Visit, offer: CampaignAction, command: Command, key: string): Choice[] {
  const { ruleset, view } = visit;
  const { state } = view;
  const control = own(inputsAt(visit, offer), key)?.control;
  if (key === "at") return targetsFor(visit, offer, command);
  if (control?.kind === "choice") return control.options.map(({ id, name = id }) => ({ label: name, value: id }));
  const table = viewOf(ruleset, state);
  if (!offer.ofRuleSet && key === "from") return byName(blocksOf(ruleset, table));
  if (!offer.ofRuleSet && key === "scene") return byName(scenesOf(state));
  const suggested = own(offer.move.suggest?.(table, table.character(command.as)) ?? {}, key);
  const names = suggested ?? (control?.kind === "text" ? control.examples : []);
  const effects = names.some((name) => own(state.effects, name)) ? summarize(ruleset, state).effects : [];
  return [...new Set(names)].filter(Boolean).map((value) => {
    const effect = effects.find(({ id }) => id === value);
    return {
      label: effect ? effect.name + effectReach(state, effect) : (own(state.characters, value)?.name ?? value),
      value,
    };
  });
}

/** An input's value from its text. Several go between commas, unless the whole text is one name. */
export function readInput(field: Field, typed: string, choices: readonly Choice[]): unknown {
  const named = choices.map(({ label, value }) => ({ id: value, name: label }));
  // A name that several share is left for the table to refuse.
  const one = (text: string): string => {
    const [only, other] = named.filter(({ name }) => name === text);
    return only && !other ? only.id : text;
  };
  if (typed === "") return undefined;
  if (field.control.kind === "toggle") return typed === "true";
  if (!field.repeats) return one(typed);
  const parts = lookUp(named, typed) ? [typed] : typed.split(",").map((part) => part.trim());
  return parts.filter(Boolean).map(one);
}
