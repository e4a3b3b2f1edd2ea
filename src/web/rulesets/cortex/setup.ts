import type { Cortex } from "../../../rulesets/cortex/index.js";
import type { RollSetup } from "../../../rulesets/cortex/mechanics/setup.js";
import { useForecasts } from "../../play/forecast.js";
import type { BuilderProps } from "../../screen.js";
export type PlainRollId = "test" | "attack" | "recover";

export type RollId = "spell" | "conjure" | PlainRollId;

/** For the builder of any command that rolls a pool. */
export type RollProps = BuilderProps<Cortex, RollId>;

/** The dice that a command would pick up. While the rules forbid it, they are those that the GM could allow. */
export function useSetup({ command, forecast }: RollProps): RollSetup | undefined {
  const isForbidden = forecast.refusal?.code === "illegal";
  const { allowed } = useForecasts<Cortex, RollId>(isForbidden ? { allowed: { ...command, override: true } } : {});
  return isForbidden ? allowed?.setup : forecast.setup;
}
