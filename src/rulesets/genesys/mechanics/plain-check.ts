import type { Plan } from "../../../engine/actions/action.js";
import { about, type Sentence } from "../../../engine/facts/facts.js";
import type { Line } from "../../../engine/facts/working.js";
import type { Price } from "../content/grants.js";
import type { Check } from "../dice/pool.js";
import { type checkMeasures, checkOdds, describeRoll, type Rolled, rollCheck } from "../dice/roll.js";
import type { Tally } from "../dice/symbols.js";
import { describeSpending, mishap, type Offer, type Spending, spend, spendingOf } from "./spending/menu.js";

export interface CheckResult extends Rolled, Spending {
  /** Only a spell has a cost. */
  readonly strain: 0;
}

interface PlainCheck {
  readonly title: string;
  readonly check: Check;
  spends(rolled: Rolled): readonly Offer[];
  readonly mishaps?: readonly Offer[];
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
  check,
  spends,
  mishaps = [],
  budget,
  leftForGm = (rolled) => rolled,
  explain = () => [],
  verdict,
}: PlainCheck): Plan<CheckResult, typeof checkMeasures> {
  return {
    title: about("caster", title),
    chance: rollCheck(check, "Check")
      .explain(explain)
      .step((rolled) =>
        spend(check, rolled, spends(rolled), budget?.(rolled)).step((player) =>
          mishap(leftForGm(rolled), mishaps).map(
            (gm): CheckResult => ({ ...rolled, strain: 0, ...spendingOf(player, gm) }),
          ),
        ),
      ),
    describe: (result) => [
      about("caster", describeRoll(result)),
      ...(verdict ? [verdict(result)] : []),
      ...describeSpending(result),
    ],
    kernel: (math) => checkOdds(math, check).figures,
  };
}
