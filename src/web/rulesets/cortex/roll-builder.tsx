import type { ReactNode } from "react";
import { findCampaignAction } from "../../../api/table.js";
import { type Cortex, cortex } from "../../../rulesets/cortex/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { DifficultyPicker } from "./difficulty-picker.js";
import { PackAssets } from "./pack-chips.js";
import { PlainFields } from "./plain-fields.js";
import { PoolBuilder } from "./pool-builder.js";
import { useSetup } from "./pool-tray.js";

const uses = { conjure: "Conjuration", attack: "attack", test: "test", recover: "test" } as const;

/** A roll that has no purpose to pick: conjuring, a test, an attack or a recovery. */
export function RollBuilder(props: BuilderProps<Cortex, keyof typeof uses>): ReactNode {
  const { command, set } = props;
  const offer = findCampaignAction(cortex, command.action);

  return (
    <div className="stack cortex-builder">
      {offer.move.at && <Targets offer={offer} command={command} set={set} />}
      <PoolBuilder {...props} use={uses[command.action ?? "test"]} setup={useSetup(props)} />
      {"packAssets" in offer.fields && <PackAssets {...props} />}
      {"difficulty" in offer.fields && targetsOf(command).length === 0 && (
        <DifficultyPicker {...props} isContest={false} />
      )}
      <PlainFields {...props} keys={["name", "asset"]} />
    </div>
  );
}
