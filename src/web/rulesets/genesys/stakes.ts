import { castingCost, countHarm, type Genesys } from "../../../rulesets/genesys/index.js";
import type { Forecast } from "../../screen.js";

/** What a spell costs, and what a roll does on average if it succeeds. */
export function stakes(forecast: Forecast<Genesys>): { cost?: string; effect?: string } {
  // The measures of a weapon attack and of Medicine are among a spell's.
  const { odds, setup } = forecast as Forecast<Genesys, "spell">;
  const cost = setup?.strainTrack && `Costs ${countHarm(castingCost, setup.strainTrack)}`;
  if (!odds || odds.success === 0) return { cost };
  const given = ({ mean }: { mean?: number }): number => Math.round((mean ?? 0) / odds.success);
  const { wounds, strainDealt, woundsHealed, reduction } = odds;
  if (strainDealt?.mean) return { cost, effect: `About ${countHarm(given(strainDealt), "strain")}` };
  if (wounds) return { cost, effect: wounds.mean ? `About ${countHarm(given(wounds), "wounds")}` : "Stopped by soak" };
  if (woundsHealed) return { cost, effect: `Heals about ${countHarm(given(woundsHealed), "wounds")}` };
  return { cost, effect: reduction && `About ${given(reduction)} off each hit` };
}
