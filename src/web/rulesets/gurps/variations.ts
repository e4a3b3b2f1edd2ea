import type { Command } from "../../../campaign/commands.js";
import { decimal, roughly } from "../../../engine/actions/charts.js";
import type { Spread } from "../../../engine/actions/figures.js";
import { astralRules, harmRules, playRules } from "../../../rulesets/gurps/reference/campaign-rules.js";
import {
  casterRules,
  castingRules,
  defenseRules,
  drainRules,
  rollRules,
  spiritRules,
} from "../../../rulesets/gurps/reference/rules.js";
import { type Forecast, useForecasts } from "../../play/forecast.js";

export type Patch = Readonly<Record<string, unknown>>;

interface Figures {
  readonly success?: number;
  readonly damage?: Spread;
  readonly drain?: Spread;
}

/** A refusal is a sentence or two, and a chip has room for a few words. */
const reasons: Readonly<Record<string, string>> = {
  [casterRules.exclusive.id]: "barred: exclusive",
  [casterRules.focus.id]: "one focus a roll",
  [casterRules.noMagic.id]: "no Magic",
  [castingRules.learnedForce.id]: "above learned Force",
  [castingRules.area.id]: "one target only",
  [defenseRules.freeDefense.id]: "not conscious",
  [drainRules.collapse.id]: "no fatigue left",
  [rollRules.hopeless.id]: "target too low",
  [rollRules.karma.id]: "not enough Karma",
  [spiritRules.conjureNeeded.id]: "no Conjure",
  [spiritRules.spiritLimits.id]: "not here or now",
  [playRules.elementalLimit.id]: "holds too many",
  [playRules.ritual.id]: "in a ritual",
  [playRules.fetish.id]: "no fetish",
  [harmRules.stun.id]: "stunned",
  [astralRules.astralReach.id]: "out of astral reach",
  [astralRules.astralSpells.id]: "not while projecting",
};

export function figuresOf(forecast?: Forecast): Figures {
  return forecast?.odds ?? {};
}

export function whyNot(forecast?: Forecast): string | undefined {
  const refusal = forecast?.refusal;
  return refusal?.code === "illegal" ? (reasons[refusal.rule ?? ""] ?? "not allowed now") : undefined;
}

/** What a chip says of the odds. The dash holds its line until they are known. */
export function gist(forecast: Forecast | undefined, ...names: (keyof Figures)[]): string {
  const figures = figuresOf(forecast);
  const parts = names.flatMap((name) => {
    const figure = figures[name];
    if (figure === undefined) return [];
    return typeof figure === "number" ? roughly(figure) : `${name} ${decimal(Number(figure.mean.toFixed(1)))}`;
  });
  return parts.join(" · ") || "–";
}

/** The forecast of a command under each of several changes. */
export function useVariations(
  command: Command,
  patches: readonly (readonly [key: string, patch: Patch])[],
): ReturnType<typeof useForecasts> {
  return useForecasts(Object.fromEntries(patches.map(([key, patch]) => [key, { ...command, ...patch }])));
}
