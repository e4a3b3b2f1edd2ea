import type { Plan } from "../../../engine/actions/action.js";
import { about, type Sentence } from "../../../engine/facts/facts.js";
import type { Line } from "../../../engine/facts/working.js";
import type { Price } from "../content/grants.js";
import { type checkMeasures, checkOdds } from "../dice/kernel.js";
import type { Check } from "../dice/pool.js";
import type { RollName } from "../dice/roll.js";
import { describeRoll, type Rolled, rollCheck } from "../dice/roll.js";
import type { Tally } from "../dice/symbols.js";
import { describeSpending, mishap, type Spending, type SpendOption, spend, spendingOf } from "./spending/menu.js";

export interface CheckResult extends Rolled, Spending {
  /** Only a spell has a cost. */
  readonly strain: 0;
}

export type CheckPlan = Plan<CheckResult, typeof checkMeasures, { readonly check: Check }>;

interface PlainCheck {
  readonly title: Sentence;
  /** The roll's id and label, where it is not the command's own check. */
  readonly roll?: RollName;
  readonly check: Check;
  spends(rolled: Rolled): readonly SpendOption[];
  readonly mishaps?: readonly SpendOption[];
  /** What the player has to spend besides advantage and triumph. */
  budget?(rolled: Rolled): Price;
  /** What the GM has to spend, where the roll itself has used some of it. */
  leftForGm?(rolled: Rolled): Tally;
  /** Working that follows from the roll. */
  explain?(rolled: Rolled): readonly Line[];
  /** What the roll means, for the outcome. */
  verdict?(rolled: Rolled): Sentence;
}

/** A check that is not a spell: the roll, then the player's spends, then the GM's. */
export function plainCheck({
  title,
  roll = { id: "check", label: "Check" },
  check,
  spends,
  mishaps = [],
  budget,
  leftForGm = (rolled) => rolled,
  explain = () => [],
  verdict,
}: PlainCheck): CheckPlan {
  return {
    title,
    setup: { check },
    chance: rollCheck(check, roll)
      .explain(explain)
      .step((rolled) =>
        spend(check.roller, rolled, spends(rolled), budget?.(rolled)).step((player) =>
          mishap(leftForGm(rolled), mishaps).map(
            (gm): CheckResult => ({ ...rolled, strain: 0, ...spendingOf(player, gm) }),
          ),
        ),
      ),
    describe: (result) => [
      about(check.roller, describeRoll(result)),
      ...(verdict ? [verdict(result)] : []),
      ...describeSpending(result, check.roller),
    ],
    kernel: (math) => checkOdds(math, check).figures,
  };
}
