import { count } from "../../../engine/facts/index.js";
import type { MagicOutcome, Outcome } from "../dice/ladder.js";
import { outcomeNames } from "../dice/ladder.js";

/** A drain with its track left out, where it is 0 or would tell of a secret magician's skills. */
export interface SeenDrain {
  readonly amount: number;
  readonly track?: string;
}

/** What a total would bring, as far as whoever weighs an invoke may know. */
export interface Worth {
  readonly drain?: SeenDrain;
  readonly outcome?: Outcome | MagicOutcome;
  readonly control?: boolean;
  readonly hit?: number;
  readonly stress?: number;
  /** For the other side, and who that is. */
  readonly dealt?: SeenDrain & { readonly to: string };
}

export function seenDrain(drain: SeenDrain, isSecret: boolean): SeenDrain {
  return isSecret || drain.amount === 0 ? { amount: drain.amount } : drain;
}

export function nameDrain({ amount, track }: SeenDrain): string {
  return amount === 0 ? "no drain" : `${amount} ${track ? `${track} ` : ""}drain`;
}

export function nameHit(hit: number): string {
  return hit > 0 ? `a hit of ${count(hit, "shift")}` : "no hit";
}

export function nameWorth({ drain, outcome, control, hit, stress, dealt }: Worth): string {
  const parts = [
    drain && nameDrain(drain),
    outcome && outcomeNames[outcome],
    control !== undefined && (control ? "control of the spirit" : "no control"),
    hit !== undefined && nameHit(hit),
    stress !== undefined && `${stress} stress`,
    dealt && dealt.amount > 0 && `${nameDrain(dealt)} for ${dealt.to}`,
  ];
  return parts.filter(Boolean).join(", ");
}
