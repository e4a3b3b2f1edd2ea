import type { ReactNode } from "react";
import { findCampaignAction } from "../../../api/table.js";
import { type Genesys, genesys } from "../../../rulesets/genesys/index.js";
import { previewOf } from "../../play/forecast.js";
import { Targets } from "../../play/pickers.js";
import { aimed } from "../../play/use-command.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { type Table, useCommands, useTable } from "../../table/context.js";
import { Button } from "../../ui/buttons.js";
import { Chip, Chips } from "../../ui/chips.js";
import { type InputProps, Inputs } from "./inputs.js";

const maneuvers = {
  move: ["Move", "One band, and out of cover"],
  aim: ["Aim", "A boost on the next attack"],
  cover: ["Take cover", "A setback on shots at you"],
  "guarded-stance": ["Guarded stance", "A setback on blows at you, and on yours"],
  assist: ["Assist", "A boost on an ally's next check"],
  prone: ["Drop prone", "Harder to shoot, easier to strike"],
  stand: ["Stand up", "No longer prone"],
  "take-off": ["Take off", "Out of reach of blows"],
  land: ["Land", "Back on the ground"],
  direct: ["Direct", "Your servants do as you say"],
  "move-fog": ["Move the fog", "By one band"],
  other: ["Something else", "Draw, reload or open a door"],
} as const;

type Use = keyof typeof maneuvers;

function isOpen(table: Table, as: string | undefined, to: Use): boolean {
  return previewOf(table, { action: "maneuver", as, to }).refusal?.code !== "illegal";
}

/** The maneuvers that go before an attack, each taken at a tap. */
export function QuickManeuvers({ as }: { as: string }): ReactNode {
  const table = useTable();
  const { begin } = useCommands();
  if (table.state.clock.turn !== as) return null;
  const uses = (["stand", "aim", "cover", "move"] as const).filter((to) => isOpen(table, as, to));
  return (
    uses.length > 0 && (
      <Chips label="A maneuver first" scroll>
        {uses.map((to) => (
          <Button key={to} label={maneuvers[to][0]} onClick={() => begin({ action: "maneuver", as, to })} />
        ))}
      </Chips>
    )
  );
}

function ManeuverBuilder(props: BuilderProps<Genesys, "maneuver">): ReactNode {
  const { command, set }: InputProps = props;
  const table = useTable();
  const picked = command.to ?? "move";
  // One who can take no maneuver at all sees them all, with the reason in the roll bar.
  const isBarred = !isOpen(table, command.as, "other");
  const uses = (Object.keys(maneuvers) as Use[]).filter(
    (to) => to === picked || isBarred || isOpen(table, command.as, to),
  );
  return (
    <>
      <fieldset aria-label="Maneuver" className="genesys-chips">
        {uses.map((to) => (
          <div key={to}>
            <Chip
              pressed={to === picked}
              detail={maneuvers[to][1]}
              onPress={() => set(aimed(table, { ...command, to, sturdy: undefined }))}
            >
              {maneuvers[to][0]}
            </Chip>
          </div>
        ))}
      </fieldset>
      {picked === "assist" && <Targets offer={findCampaignAction(genesys, "maneuver")} {...{ command, set }} />}
      <Inputs {...props} keys={picked === "cover" ? ["sturdy", "withAction"] : ["withAction"]} />
    </>
  );
}

export const maneuverBuilder: Builder<Genesys, "maneuver"> = {
  keys: ["at", "to", "sturdy", "withAction"],
  View: ManeuverBuilder,
};
