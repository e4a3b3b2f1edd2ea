import { z } from "zod";
import { type Variable, variablesOf, without } from "../../api/advice.js";
import { findAction, findNamed, type Input, lookUp, prepare, type RuleSet, unlessRefused } from "../../api/engine.js";

const path = "/sweep/";
const usualSpan = 10;

const linkSchema = z.object({
  game: z.string(),
  action: z.string(),
  input: z.record(z.string(), z.unknown()),
  vary: z.array(z.string()).max(2),
  measure: z.string().optional(),
});

/** All that a sweep is made from. It lives in the address, so that the address reproduces it. */
export type SweepLink = z.output<typeof linkSchema>;

export function makeSweepLink(link: SweepLink): string {
  return path + encodeURIComponent(JSON.stringify(link));
}

/** Nothing for an address that was cut short, or that names no game or action of ours. */
export function parseSweepLink(rulesets: readonly RuleSet[], address: string): SweepLink | undefined {
  try {
    const link = linkSchema.parse(JSON.parse(decodeURIComponent(address.slice(path.length))));
    const ruleset = findNamed("rule set", rulesets, link.game);
    return { ...link, game: ruleset.id, action: findAction(ruleset, link.action).id };
  } catch {
    return undefined;
  }
}

export function isBareLink(address: string): boolean {
  return address.length <= path.length;
}

function hasUsualValues({ field }: Variable): boolean {
  const control = field?.control;
  if (control?.kind === "choice") return control.options.length > 0;
  return control?.kind !== "text" || control.examples.length > 0;
}

export function variableOf(variables: readonly Variable[], axis = ""): Variable | undefined {
  return lookUp(variables, axis.split("=")[0] ?? "");
}

/** What the list for the axis at `index` offers: whatever has values to try and is not the other axis. */
export function choicesFor(ruleset: RuleSet, { action, vary }: SweepLink, index: number): Variable[] {
  const variables = variablesOf(ruleset, findAction(ruleset, action).action.fields);
  const [own, other] = [index, 1 - index].map((at) => variableOf(variables, vary[at]));
  return variables.filter((one) => one === own || (one !== other && hasUsualValues(one)));
}

/** An axis over the likeliest values of a variable: for a number, those around the one that it has. */
function usualAxis({ id, key, field }: Variable, input: Input): string {
  const control = field?.control;
  if (control?.kind === "text")
    return `${id}=${[...(field?.repeats ? ["none"] : []), ...control.examples.slice(0, 6)].join("|")}`;
  if (control?.kind !== "integer") return id;
  // A number can be given by name, as on a ladder.
  const now = Number(field?.schema.safeParse(input[key]).data) || 0;
  const first = Math.max(control.min, now - usualSpan / 2 + 1);
  return `${id}=${first}..${Math.min(control.max, first + usualSpan - 1)}`;
}

export function withAxis(link: SweepLink, index: number, axis?: string): SweepLink {
  return { ...link, vary: link.vary.toSpliced(index, 1, ...(axis ? [axis] : [])) };
}

/** The link's own cast, or else an example, where the rules refuse it every option of the variable. */
function castTaking(ruleset: RuleSet, { action, input }: SweepLink, { key, field }: Variable): Input {
  const options = field?.control.kind === "choice" && !field.repeats ? field.control.options : [];
  const examples = findAction(ruleset, action).action.examples.map((example) => example.input);
  const takes = (cast: Input): boolean =>
    options.some(({ id }) => unlessRefused(() => prepare(ruleset, { ...cast, action, [key]: id })));
  return [input, ...examples].find(takes) ?? input;
}

/** A run through the spells leaves out the lists that were picked for one of them, and shows what all of them have. */
export function varying(ruleset: RuleSet, link: SweepLink, index: number, variable: Variable): SweepLink {
  const varied = withAxis(link, index, usualAxis(variable, link.input));
  if (variable.key !== "spell") return { ...varied, input: castTaking(ruleset, link, variable) };
  const lists = ruleset.advisor?.chooses[link.action]?.filter((key) => Array.isArray(link.input[key])) ?? [];
  return { ...varied, input: without(link.input, lists), measure: link.measure ?? "success" };
}

/** Nobody starts from an empty form: the action's first example, along what its caster chooses if that is a number. */
export function openingSweep(ruleset: RuleSet, actionId?: string): SweepLink {
  const { id, action } = findAction(ruleset, actionId);
  const input = action.examples[0]?.input ?? {};
  const variables = variablesOf(ruleset, action.fields);
  const numbers = variables.filter(({ key }) => typeof input[key] === "number");
  const variable = numbers.find(({ key }) => ruleset.advisor?.chooses[id]?.includes(key)) ?? numbers[0] ?? variables[0];
  return { game: ruleset.id, action: id, input, vary: variable ? [usualAxis(variable, input)] : [] };
}
