import type { ReactNode } from "react";
import type { Cortex } from "../../../rulesets/cortex/index.js";
import type { BuilderProps } from "../../screen.js";
import { DifficultyPicker } from "./difficulty-picker.js";
import { PackAssets } from "./pack-chips.js";
import { PlainFields } from "./plain-fields.js";
import { PoolBuilder } from "./pool-builder.js";
import { useSetup } from "./setup.js";

export function ConjureBuilder(props: BuilderProps<Cortex, "conjure">): ReactNode {
  const setup = useSetup(props);
  return (
    <div className="stack cortex-builder">
      <PoolBuilder {...props} use="Conjuration" setup={setup} />
      <PackAssets {...props} />
      <DifficultyPicker {...props} isContest={false} />
      <PlainFields {...props} keys={["name"]} />
    </div>
  );
}
