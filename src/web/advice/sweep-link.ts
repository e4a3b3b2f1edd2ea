import { z } from "zod";
import { type Variable, variablesOf } from "../../advice/axes.js";
import type { Input } from "../../engine/advice.js";
import { findNamed } from "../../engine/names.js";
import { findAction } from "../../engine/prepare.js";
import type { RuleSet } from "../../engine/ruleset.js";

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

/** An axis over the likeliest values of a variable: for a number, those around the one that it has. */
export function usualAxis({ id, key, field }: Variable, input: Input): string {
  const control = field?.control;
  if (control?.kind === "text")
    return `${id}=${[...(field?.repeats ? ["none"] : []), ...control.examples.slice(0, 6)].join("|")}`;
  if (control?.kind !== "integer") return id;
  const first = Math.max(control.min, Number(input[key] ?? 0) - usualSpan / 2 + 1);
  return `${id}=${first}..${Math.min(control.max, first + usualSpan - 1)}`;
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
