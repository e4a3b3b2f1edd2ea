import type { ReactNode } from "react";
import type { BuilderProps } from "../../screen.js";
import { DifficultyPicker } from "./difficulty-picker.js";
import { PackAssets } from "./pack-chips.js";
import { PlainFields } from "./plain-fields.js";
import { PoolBuilder } from "./pool-builder.js";
import { useRehearsal } from "./table.js";

export function ConjureBuilder(props: BuilderProps): ReactNode {
  const rehearsal = useRehearsal(props.command);
  return (
    <div className="stack cortex-builder">
      <PoolBuilder {...props} use="Conjuration" rehearsal={rehearsal} />
      <PackAssets {...props} />
      <DifficultyPicker {...props} isContest={false} />
      <PlainFields {...props} keys={["name"]} />
    </div>
  );
}
