import type { ReactNode } from "react";
import { signed } from "../../../engine/facts/working.js";
import type { SpiritTraits } from "../../../rulesets/fate/content/spirits.js";
import { Pips } from "../../ui/gauges.js";

interface StatsProps {
  readonly traits: SpiritTraits;
  /** The services that are still owed. */
  readonly services: number;
  readonly others: readonly (readonly [label: string, value: string | number])[];
}

/** The head of a spirit's card: its Force in a seal, its services as pips, and its ratings. */
export function SpiritStats({ traits, services, others }: StatsProps): ReactNode {
  return (
    <div className="fate-spirit">
      <p className="fate-seal">
        <small>Force</small> <b>{traits.force}</b>
      </p>
      <dl className="fate-facts">
        <div>
          <dt>Services</dt>
          <dd>
            <Pips label="Services" value={services} max={Math.max(services, traits.services)} />
          </dd>
        </div>
        {[["Will", signed(traits.will)], ...others].map(([label, value]) => (
          <div key={`${label}${value}`}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
