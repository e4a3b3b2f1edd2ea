import { count, roughly, type Shares } from "../../../api/engine.js";
import { type Cortex, spiritRules } from "../../../rulesets/cortex/index.js";
import type { Forecast, GameScreen } from "../../screen.js";

/** The likeliest value, leaving aside that there may be none. */
function likeliest(shares?: Shares): string | undefined {
  const values = Object.entries(shares?.distribution ?? {}).filter(([value]) => value !== "none" && value !== "0");
  return values.sort(([, one], [, other]) => other - one)[0]?.[0];
}

function costOf(odds: NonNullable<Forecast<Cortex, "spell" | "conjure">["odds"]>): string {
  const drain = likeliest(odds.drain);
  if (!drain) return "No Drain";
  const trauma = odds.trauma > 0 ? `, ${roughly(odds.trauma)} trauma` : "";
  return `${roughly(1 - (odds.drain.distribution.none ?? 0))} Drain, likely ${drain}${trauma}`;
}

export const stakes: GameScreen<Cortex>["stakes"] = (forecast) => {
  const { odds } = forecast as Forecast<Cortex, "spell" | "conjure" | "attack">;
  const die = likeliest(odds?.effect);
  if (!odds?.effect) return {};
  const service = forecast.working.some(({ rule }) => rule === spiritRules.spiritTasks.id) ? "1 service" : undefined;
  const cost = "drain" in odds ? costOf(odds) : service;
  if (!("services" in odds)) return { cost, effect: die && `Likely a ${die} effect` };
  const services = count(Number(likeliest(odds.services) ?? 0), "service");
  return { cost, effect: die && `Likely Force ${die.replace("+", "")}, ${services}` };
};
