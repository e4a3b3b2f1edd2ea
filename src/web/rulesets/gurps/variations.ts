import type { Figures } from "../../../api/engine.js";
import type { PartialCommandOf } from "../../../api/table.js";
import {
  astralRules,
  casterRules,
  castingRules,
  type conjure,
  defenseRules,
  drainRules,
  fightRules,
  type Gurps,
  harmRules,
  playRules,
  rollRules,
  type spell,
  spiritRules,
} from "../../../rulesets/gurps/index.js";
import { useForecasts } from "../../play/forecast.js";
import type { Forecast } from "../../screen.js";

export type Patch = PartialCommandOf<Gurps, "spell"> | PartialCommandOf<Gurps, "conjure">;

export type Variation = Patch | PartialCommandOf<Gurps, "attack">;

/** What the controls that spells and conjuring share go by. */
export interface CastProps {
  readonly command: Patch;
  readonly forecast: CastForecast;
  set(patch: Pick<Patch, "force" | "focus" | "focusOn" | "powerFocusOn" | "karmaRolls">): void;
}

export type CastFigures = Partial<Figures<typeof spell.measures & typeof conjure.measures>>;

type CastForecast = Omit<Forecast, "odds"> & { readonly odds?: CastFigures };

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
  [fightRules.criticalMiss.id]: "not ready",
  [fightRules.defenses.id]: "not possible",
  [harmRules.stun.id]: "stunned",
  [astralRules.astralReach.id]: "out of astral reach",
  [astralRules.astralSpells.id]: "not while projecting",
};

export function whyNot(forecast?: CastForecast): string | undefined {
  const refusal = forecast?.refusal;
  return refusal?.code === "illegal" ? (reasons[refusal.rule ?? ""] ?? "not allowed now") : undefined;
}

/** The forecast of a command under each of several changes. */
export function useVariations(
  command: Variation,
  patches: readonly { readonly id: number | string; readonly patch: Variation }[],
): Readonly<Record<string, CastForecast | undefined>> {
  return useForecasts<Gurps, "spell" | "conjure" | "attack">(
    Object.fromEntries(patches.map(({ id, patch }) => [id, { ...command, ...patch }])),
  );
}

/** A repeatable input, which a command may hold as one value. */
export function listOf(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}
