import { capitalized } from "../../../engine/facts/working.js";
export const outcomes = ["failure", "tie", "success", "style"] as const;
export type Outcome = (typeof outcomes)[number];

export const magicOutcomes = ["serious-cost", "minor-cost", "success", "style"] as const;
export type MagicOutcome = (typeof magicOutcomes)[number];

export const outcomeNames: Readonly<Record<Outcome | MagicOutcome, string>> = {
  failure: "failure",
  tie: "a tie",
  "serious-cost": "success at a serious cost",
  "minor-cost": "success at a minor cost",
  success: "success",
  style: "success with style",
};

const shiftsForStyle = 3;

export function outcomeOf(shifts: number): Outcome {
  if (shifts >= shiftsForStyle) return "style";
  if (shifts > 0) return "success";
  return shifts === 0 ? "tie" : "failure";
}

export function magicOutcomeOf(shifts: number): MagicOutcome {
  const outcome = outcomeOf(shifts);
  if (outcome === "failure") return "serious-cost";
  return outcome === "tie" ? "minor-cost" : outcome;
}

export function describeOutcome(outcome: Outcome | MagicOutcome): string {
  return `${capitalized(outcomeNames[outcome])}.`;
}
