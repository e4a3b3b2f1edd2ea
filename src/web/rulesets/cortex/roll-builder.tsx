import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { Targets } from "../../play/pickers.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { DifficultyPicker } from "./difficulty-picker.js";
import { PlainFields } from "./plain-fields.js";
import { PoolBuilder } from "./pool-builder.js";
import { useRehearsal } from "./table.js";

/** A roll without magic: a test, an attack or a recovery. */
export function RollBuilder(props: BuilderProps): ReactNode {
  const { command, set } = props;
  const offer = findCampaignAction(useTable().ruleset, command.action);
  const rehearsal = useRehearsal(command);
  return (
    <div className="stack cortex-builder">
      <Targets offer={offer} command={command} set={set} />
      <PoolBuilder {...props} use={offer.id === "attack" ? "attack" : "test"} rehearsal={rehearsal} />
      {"difficulty" in offer.fields && !rehearsal.isContest && <DifficultyPicker {...props} isContest={false} />}
      <PlainFields {...props} keys={["name", "asset"]} />
    </div>
  );
}
