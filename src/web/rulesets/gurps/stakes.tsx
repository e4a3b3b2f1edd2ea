import type { ReactNode } from "react";
import type { Person } from "../../../rulesets/gurps/campaign/shapes.js";
import { gurps } from "../../../rulesets/gurps/index.js";
import { BarChart } from "../../play/charts.js";
import { targetsOf } from "../../play/use-command.js";
import { useTable, useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { ForceTable } from "./force-table.js";
import { damageBars, drainBars } from "./harm-bars.js";
import type { CastProps } from "./variations.js";

interface StakesProps extends CastProps {
  readonly caster: Person;
  /** The damage goes to fatigue. */
  readonly stuns?: boolean;
  readonly usual?: number;
  /** The highest Force that is worth comparing, where there is a limit. */
  readonly highest?: number;
}

/** What the cast may do to its target and to its caster, at this Force and at those near it. */
export function Stakes({ caster, stuns, usual, highest, command, forecast, set }: StakesProps): ReactNode {
  const target = useView(gurps).character(targetsOf(command)[0]);
  const isGuessed = !useTable().rights.knows(target?.id ?? "");
  const { damage, drain } = forecast.odds ?? {};
  return (
    <Disclosure className="gurps-stakes" summary="Compare Force and risk">
      <ForceTable force={Number(command.force ?? usual ?? 1)} {...{ highest, command, set }} />
      {damage && target && (
        <BarChart
          caption={`Damage to ${target.name}${isGuessed ? ", if unhurt and as you guess" : ""}`}
          bars={damageBars(
            damage,
            isGuessed ? { ...target, status: { ...target.status, injury: 0 } } : target,
            stuns ? "fatigue" : "injury",
          )}
          full={1}
        />
      )}
      {drain && (
        <BarChart
          caption={`Drain on ${caster.name}'s ${drain.track === "injury" ? "hit points" : "fatigue"}`}
          bars={drainBars(drain, caster)}
          full={1}
        />
      )}
    </Disclosure>
  );
}
