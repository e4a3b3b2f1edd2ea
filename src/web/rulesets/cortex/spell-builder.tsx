import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  assetsOf,
  type Cortex,
  cortex,
  isLasting,
  noDie,
  purposes,
  usualPurpose,
} from "../../../rulesets/cortex/index.js";
import { Targets } from "../../play/pickers.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { TextInput } from "../../ui/inputs.js";
import { DifficultyPicker } from "./difficulty-picker.js";
import { ExtraSlots, PackAssets } from "./pack-chips.js";
import { PlainFields } from "./plain-fields.js";
import { PoolBuilder } from "./pool-builder.js";
import { useSetup } from "./pool-tray.js";
import { SubjectPicker } from "./subject-picker.js";
import { SustainPicker } from "./sustain-picker.js";

/** What was said of one purpose would mislead under another. */
const tiedToPurpose = ["at", "name", "trait", "place", "difficulty", "sustain", "holder"];

export function SpellBuilder(props: BuilderProps<Cortex, "spell">): ReactNode {
  const { command, set } = props;
  const table = useTable();
  const view = useView(cortex);
  const setup = useSetup(props);
  const targets = targetsOf(command);
  const purpose =
    purposes.find((one) => one === command.purpose) ?? usualPurpose(targets.some((id) => id !== command.as));
  const creates = purpose === "create";
  const changes = purpose === "enhance" || purpose === "diminish";
  const assets = [...assetsOf(view, view.character(targets[0] ?? command.as)), ...assetsOf(view)];
  const isAsset = changes ? lookUp(assets, String(command.name)) : command.trait !== "complication";
  const trait = isAsset ? "asset" : "complication";

  function repurpose(next: string): void {
    if (next === purpose) return;
    const fresh = { ...command, ...Object.fromEntries(tiedToPurpose.map((key) => [key, undefined])), purpose: next };
    set(next === "attack" ? { ...fresh, at: aimed(table, fresh, targets).at } : fresh);
  }

  const name = (
    <TextInput
      label={creates ? "What it creates" : "Name of the spell"}
      value={String(command.name ?? "")}
      onChange={(typed) => set({ name: typed || undefined })}
    />
  );
  return (
    <div className="stack cortex-builder">
      <div className="cortex-purposes">
        <Chips label="Purpose" scroll>
          {purposes.map((one) => (
            <Chip key={one} pressed={one === purpose} onPress={() => repurpose(one)}>
              {inWords(one)}
            </Chip>
          ))}
        </Chips>
      </div>
      <Targets offer={findCampaignAction(table.ruleset, command.action)} command={command} set={set} />
      {creates && <PlainFields {...props} keys={["trait"]} />}
      {creates && name}
      {changes && <SubjectPicker {...props} />}
      <PoolBuilder {...props} use="Sorcery" setup={setup} />
      <PackAssets {...props} />
      <ExtraSlots {...props} />
      <DifficultyPicker {...props} isContest={purpose === "attack" || setup?.opposition.kind === "defenders"} />
      {creates && trait === "asset" && targets.length === 0 && <PlainFields {...props} keys={["place"]} />}
      {(!isLasting({ purpose, trait, rating: noDie }) || command.sustain !== undefined) && <SustainPicker {...props} />}
      {!creates && !changes && name}
    </div>
  );
}
