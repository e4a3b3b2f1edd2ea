import type { ReactNode } from "react";
import { type RankName, spiritDice } from "../../../rulesets/cortex/index.js";
import { Pips } from "../../ui/gauges.js";
import { CortexDie } from "./die.js";

interface SpiritProps {
  readonly force: RankName;
  /** Absent for a spirit that nobody conjured. */
  readonly services?: number;
  onService?(): void;
}

export function SpiritCard({ force, services, onService }: SpiritProps): ReactNode {
  return (
    <div className="stack cortex-spirit">
      <dl className="cortex-facts">
        <div>
          <dt>Force {force}, rolls</dt>
          <dd className="dice">
            {Array.from({ length: spiritDice }, (_, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
              <CortexDie key={index} die={force} />
            ))}
          </dd>
        </div>
        {services !== undefined && (
          <div>
            <dt>Services</dt>
            <dd>
              <b>{services}</b> {services > 0 && <Pips label="Services" value={services} />}
            </dd>
          </div>
        )}
      </dl>
      {onService && Boolean(services) && (
        <button type="button" className="screen-only" onClick={onService}>
          Use a service
        </button>
      )}
    </div>
  );
}
