import type { ReactNode } from "react";
import { gaugesOf, gurps, type Person } from "../../../rulesets/gurps/index.js";
import { useView } from "../../table/context.js";
import { TrackButton } from "../../table/track-button.js";
import { Gauges } from "../../ui/gauges.js";

export function Reserves({ person }: { person: Person }): ReactNode {
  return (
    <div className="gurps-tracks">
      <Gauges
        gauges={gaugesOf(useView(gurps), person)}
        control={(track) => <TrackButton of={person.id} track={track} />}
      />
    </div>
  );
}
