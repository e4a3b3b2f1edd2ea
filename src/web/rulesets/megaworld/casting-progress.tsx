import type { ReactNode } from "react";
import { makeDuration } from "../../../engine/basics/duration.js";
import { actionsOf } from "../../../rulesets/megaworld/campaign/casting-time.js";
import type { MegaEffect } from "../../../rulesets/megaworld/campaign/shapes.js";
import { useCommands, useTable } from "../../table/context.js";
import { Chip } from "../../ui/chips.js";
import { Pips } from "../../ui/gauges.js";

/** A spell's actions so far, or the way to the end of a ritual. */
export function CastingProgress({ casting }: { casting: MegaEffect }): ReactNode {
  const { state, rights } = useTable();
  const { clock } = state;
  const { begin } = useCommands();
  const actions = actionsOf(casting, clock.turn);
  if (actions) {
    return (
      <p>
        <small aria-hidden="true">Actions</small>
        <Pips label="Actions spent" value={actions.spent} max={actions.all} />
      </p>
    );
  }
  const due = casting.ends.find((expiry) => expiry.at === "time");
  if (!due || !rights.isGm) return null;
  const span = makeDuration(due.seconds - clock.seconds);
  return (
    <Chip detail={`lets ${span} pass`} onPress={() => begin({ action: "pass-time", span })}>
      Finish the ritual
    </Chip>
  );
}
