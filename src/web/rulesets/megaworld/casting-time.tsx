import type { ReactNode } from "react";
import { count } from "../../../api/engine.js";
import { speeds, usualActions } from "../../../rulesets/megaworld/index.js";
import { Chip } from "../../ui/chips.js";
import { Toggle } from "../../ui/inputs.js";
import type { CastCommand } from "./reading.js";
import { type CastProps, chanceOf, taskNumberOf, useVariations } from "./reading.js";

function paceOf(actions: number): string {
  if (actions === usualActions) return "usual";
  return actions < usualActions ? "haste" : "care";
}

/** Haste and care, each with the task number and the chance that it would give. */
export function CastingTime({ command, set }: CastProps): ReactNode {
  const patchFor = (actions: number): CastCommand => ({
    actions: actions === usualActions ? undefined : actions,
    reaction: undefined,
  });
  const forecasts = useVariations(
    command,
    speeds.map((actions) => [actions, patchFor(actions)]),
  );
  const chosen = command.reaction ? undefined : Number(command.actions ?? usualActions);
  return (
    <fieldset>
      <legend>Actions to cast</legend>
      <div className="chips megaworld-speeds">
        {speeds.map((actions) => (
          <Chip
            key={actions}
            pressed={actions === chosen}
            detail={
              <>
                TN {taskNumberOf(forecasts[actions])} <b>{chanceOf(forecasts[actions]) ?? "–"}</b>
              </>
            }
            onPress={() => set(patchFor(actions))}
          >
            <b aria-hidden="true">{actions}</b>
            <span className="unseen">{count(actions, "action")},</span> {paceOf(actions)}
          </Chip>
        ))}
      </div>
      <Toggle
        label="As a reaction"
        help="If the GM allows: one action, without haste."
        value={command.reaction === true}
        onChange={(on) => set({ reaction: on || undefined, actions: undefined })}
      />
    </fieldset>
  );
}
