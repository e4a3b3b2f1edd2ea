import { roughly } from "../../../engine/actions/charts.js";
import type { Shares } from "../../../engine/actions/figures.js";
import type { MagicOutcome, Outcome } from "../../../rulesets/fate/dice/outcomes.js";
import type { Forecast } from "../../play/forecast.js";
import { useTable } from "../../table/context.js";

export interface OutcomeShare {
  readonly id: Outcome | MagicOutcome;
  readonly chance: number;
}

/** Gives a reader of the four outcomes of an action's forecasts, from the worst up. */
export function useOutcomes(action: string | undefined): (forecast?: Forecast) => OutcomeShare[] {
  const measure = useTable().ruleset.actions[String(action)]?.measures.outcome;
  const ids = (measure?.kind === "word" ? measure.words : []) as readonly OutcomeShare["id"][];
  return (forecast) => {
    const shares = forecast?.odds?.outcome as Shares | undefined;
    return shares ? ids.map((id) => ({ id, chance: shares.distribution[id] ?? 0 })) : [];
  };
}

/** "62% no drain" for magic, or "62% success" for any other roll. */
export function goodChance(forecast?: Forecast): { chance: string; of: string } | undefined {
  const { noDrain, success } = forecast?.odds ?? {};
  if (typeof noDrain === "number") return { chance: roughly(noDrain), of: "no drain" };
  return typeof success === "number" ? { chance: roughly(success), of: "success" } : undefined;
}
