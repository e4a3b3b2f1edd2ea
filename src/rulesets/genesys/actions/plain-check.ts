import type { Plan } from "../../../engine/ruleset.js";
import type { Check } from "../dice/pool.js";
import { type checkMeasures, checkOdds, describeRoll, type Rolled, rollCheck } from "../dice/roll.js";
import type { Price } from "../grants.js";
import { describeSpending, mishap, type Offer, type Spending, spend, spendingOf } from "../spending/menu.js";

export interface CheckResult extends Rolled, Spending {
  /** Only a spell has a cost. */
  readonly strain: 0;
}

interface PlainCheck {
  readonly title: string;
  readonly check: Check;
  readonly spends: readonly Offer[];
  readonly mishaps?: readonly Offer[];
  /** What the player has to spend besides advantage and triumph. */
  budget?(rolled: Rolled): Price;
  /** What the roll means, for the outcome. */
  verdict?(rolled: Rolled): string;
}

/** A check that is not a spell: the roll, then the player's spends, then the GM's. */
export function plainCheck({
  title,
  check,
  spends,
  mishaps = [],
  budget,
  verdict,
}: PlainCheck): Plan<CheckResult, typeof checkMeasures> {
  return {
    title,
    chance: rollCheck(check, "Check").step((rolled) =>
      spend(rolled, spends, budget?.(rolled)).step((player) =>
        mishap(rolled, mishaps).map((gm): CheckResult => ({ ...rolled, strain: 0, ...spendingOf(player, gm) })),
      ),
    ),
    describe: (result) => [describeRoll(result), ...(verdict ? [verdict(result)] : []), ...describeSpending(result)],
    kernel: (math) => checkOdds(math, check).figures,
  };
}
