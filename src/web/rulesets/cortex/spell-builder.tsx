import type { ReactNode } from "react";
import { lookUp, type Named } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  assetsOf,
  type Cortex,
  type CortexCharacter,
  changeableOn,
  cortex,
  isLasting,
  noDie,
  purposes,
  slotCatalog,
  usualPurpose,
} from "../../../rulesets/cortex/index.js";
import { useWorkingAhead } from "../../play/forecast.js";
import { Targets } from "../../play/pickers.js";
import { Trailing } from "../../play/trailing.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { TextInput } from "../../ui/inputs.js";
import { type ChipOption, OptionChips } from "./option-chips.js";
import { isNamed } from "./picks.js";
import { PoolBuilder, useSetup } from "./pool-builder.js";
import { DifficultyPicker, PackAssets, PlainFields, PolicyPicker } from "./roll-builder.js";
import { SustainPicker } from "./sustaining.js";
import { drainHelp, purposeHelp } from "./teaching.js";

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

  function repurposed(next: string): typeof command {
    if (next === purpose) return command;
    const fresh = { ...command, ...Object.fromEntries(tiedToPurpose.map((key) => [key, undefined])), purpose: next };
    return next === "attack" ? { ...fresh, at: aimed(table, fresh, targets).at } : fresh;
  }
  useWorkingAhead(command, purposes, repurposed);

  const name = (
    <TextInput
      label={creates ? "What it creates" : "Name of the spell"}
      value={String(command.name ?? "")}
      onChange={(typed) => set({ name: typed || undefined })}
    />
  );
  return (
    <div className="stack cortex-builder">
      <Targets offer={findCampaignAction(table.ruleset, command.action)} command={command} set={set} />
      <div className="cortex-purposes">
        <Chips label="Purpose" scroll>
          {purposes.map((one) => (
            <Chip key={one} pressed={one === purpose} onPress={() => set(repurposed(one))}>
              {inWords(one)}
            </Chip>
          ))}
        </Chips>
        <small>
          {purposeHelp[purpose]} {props.actor && drainHelp(props.actor)}
        </small>
      </div>
      <Trailing subject={purpose}>
        {creates && <PlainFields {...props} keys={["trait"]} />}
        {creates && name}
        {changes && <SubjectPicker {...props} />}
        <PoolBuilder {...props} use="Sorcery" setup={setup} />
        <PackAssets {...props} />
        <ExtraSlots {...props} />
        <DifficultyPicker {...props} isContest={purpose === "attack" || setup?.opposition.kind === "defenders"} />
        {creates && trait === "asset" && targets.length === 0 && <PlainFields {...props} keys={["place"]} />}
        {(!isLasting({ purpose, trait, rating: noDie }) || command.sustain !== undefined) && (
          <SustainPicker {...props} />
        )}
        {!creates && !changes && name}
        <PolicyPicker {...props} />
      </Trailing>
    </div>
  );
}

/** The die that a spell is to enhance or diminish, from those on its target and on the place. */
function SubjectPicker(props: BuilderProps<Cortex, "spell">): ReactNode {
  const { command } = props;
  const view = useView(cortex);
  const { rights } = useTable();
  const owner = view.character(targetsOf(command)[0] ?? command.as);
  // Anyone may be hurt, though a player does not know how badly one of the GM's is.
  const diceOn = (bearer?: CortexCharacter): (Named & Pick<ChipOption, "rank">)[] => {
    const dice = changeableOn(view, bearer);
    if (!bearer || rights.knows(bearer.id)) return dice;
    return [...(command.purpose === "diminish" ? [{ id: "stress" }] : []), ...dice.filter(({ id }) => id !== "stress")];
  };
  const optionsOn = (bearer?: CortexCharacter): ChipOption[] =>
    diceOn(bearer).map((die) => ({
      name: bearer ? die.id : `${die.id}, on the place`,
      rank: die.rank,
      pressed: isNamed([String(command.name)], die) && Boolean(command.place) === !bearer,
      patch: { name: die.id, place: bearer ? undefined : true },
    }));
  const options = [...(owner ? optionsOn(owner) : []), ...optionsOn()];
  if (options.length === 0)
    return (
      <p className="muted">{`${owner?.name} has nothing to ${command.purpose}${owner && !rights.knows(owner.id) ? " that you know of" : ""}.`}</p>
    );
  return <OptionChips {...props} label={`What to ${command.purpose}`} options={options} />;
}

function ExtraSlots({ command, set }: BuilderProps<Cortex, "spell">): ReactNode {
  const slots = slotCatalog.under(useView(cortex).packs);
  if (slots.length === 0) return null;
  return (
    <Chips label="Extra slot" scroll>
      {slots.map(({ id, name }) => (
        <Chip
          key={id}
          pressed={command.slot === id}
          onPress={() => set({ slot: command.slot === id ? undefined : id })}
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}
