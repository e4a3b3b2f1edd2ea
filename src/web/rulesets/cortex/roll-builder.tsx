import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import type { Cortex } from "../../../rulesets/cortex/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { DifficultyPicker } from "./difficulty-picker.js";
import { PlainFields } from "./plain-fields.js";
import { PoolBuilder } from "./pool-builder.js";
import type { PlainRollId } from "./setup.js";
import { useSetup } from "./setup.js";

/** A roll without magic: a test, an attack or a recovery. */
export function RollBuilder(props: BuilderProps<Cortex, PlainRollId>): ReactNode {
  const { command, set } = props;
  const offer = findCampaignAction(useTable().ruleset, command.action);
  const setup = useSetup(props);
  return (
    <div className="stack cortex-builder">
      <Targets offer={offer} command={command} set={set} />
      <PoolBuilder {...props} use={offer.id === "attack" ? "attack" : "test"} setup={setup} />
      {"difficulty" in offer.fields && targetsOf(command).length === 0 && (
        <DifficultyPicker {...props} isContest={false} />
      )}
      <PlainFields {...props} keys={["name", "asset"]} />
    </div>
  );
}
