import { roughly, type Spread } from "../../../api/engine.js";
import { type Fate, playRules } from "../../../rulesets/fate/index.js";
import type { GameScreen } from "../../screen.js";

interface Odds {
  readonly stress?: Spread;
  readonly drain?: Spread;
  readonly dissipates?: number;
  readonly takenOut?: number;
}

/** What it comes to when there is any, as a whole number. */
function typical(spread?: Spread): number {
  return spread?.mean ? Math.round(spread.mean / (1 - (spread.distribution[0] ?? 0))) : 0;
}

function listed(...parts: (string | false | undefined | 0)[]): string | undefined {
  return parts.filter(Boolean).join(", ") || undefined;
}

export const stakes: GameScreen<Fate>["stakes"] = ({ odds, working }) => {
  const { stress, drain, dissipates, takenOut } = (odds ?? {}) as Odds;
  const track = drain?.track?.includes(" or ") ? "" : `${drain?.track} `;
  return {
    effect: listed(
      stress && (stress.mean > 0 ? `About ${typical(stress)} stress` : "No stress gets through"),
      dissipates && `${roughly(dissipates)} it dissipates`,
    ),
    cost: listed(
      typical(drain) && `Otherwise about ${typical(drain)} ${track}drain`,
      takenOut && `${roughly(takenOut)} taken out`,
      working.some(({ rule }) => rule === playRules.standingOrders.id) && "1 service",
    ),
  };
};
