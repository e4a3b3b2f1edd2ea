import { HeartCrack, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { forceFields } from "../../../rulesets/gurps/index.js";
import { useWorkingAhead } from "../../play/forecast.js";
import { Icon } from "../../ui/buttons.js";
import { Stepper } from "../../ui/stepper.js";
import { TargetSum } from "./target-sum.js";
import type { CastProps } from "./variations.js";

interface DialProps extends CastProps {
  readonly help: string;
  /** The Force that holds while the command names none. */
  readonly usual?: number;
}

const { control } = forceFields.force;
const highestForce = control.kind === "integer" ? control.max : Number.POSITIVE_INFINITY;

/** The Force, with the two things that it decides: the number to roll against, and what drain comes out of. */
export function ForceDial({ help, usual, command, forecast, set }: DialProps): ReactNode {
  useWorkingAhead(command, [1, -1], (by) => ({ ...command, force: Number(command.force ?? usual ?? 0) + by }));
  const track = forecast.odds?.drain?.track;
  const isPhysical = track === "injury";
  return (
    <div className={isPhysical ? "gurps-force physical" : "gurps-force"}>
      <Stepper
        label="Force"
        help={help}
        min={1}
        max={highestForce}
        value={command.force === undefined ? undefined : Number(command.force)}
        fallback={usual}
        onChange={(force) => set({ force })}
      />
      <div className="gurps-reading" aria-live="polite" aria-atomic="true">
        <TargetSum forecast={forecast} on="cast" />
        {track && (
          <p className="gurps-track">
            <Icon of={isPhysical ? HeartCrack : Wind} />
            {isPhysical ? "Drain is now physical: it costs hit points" : "Drain costs fatigue"}
          </p>
        )}
      </div>
    </div>
  );
}
