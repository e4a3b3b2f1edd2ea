import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { type Command, findCampaignAction } from "../../../api/table.js";
import {
  assetCatalog,
  type Cortex,
  cortex,
  difficulties,
  policies,
  spiritTypesFor,
} from "../../../rulesets/cortex/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, inWords, toggled } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { OptionChips, type RollProps } from "./option-chips.js";
import { PoolBuilder, useSetup } from "./pool-builder.js";
import { policyHelp } from "./teaching.js";

const uses = { conjure: "Conjuration", attack: "attack", test: "test", recover: "test" } as const;

/** A roll that has no purpose to pick: conjuring, a test, an attack or a recovery. */
export function RollBuilder(props: BuilderProps<Cortex, keyof typeof uses>): ReactNode {
  const { command, set } = props;
  const offer = findCampaignAction(cortex, command.action);

  return (
    <div className="stack cortex-builder">
      {offer.move.at && <Targets offer={offer} command={command} set={set} />}
      {command.action === "conjure" && <SpiritPicker {...props} />}
      <PoolBuilder {...props} use={uses[command.action ?? "test"]} setup={useSetup(props)} />
      {"packAssets" in offer.fields && <PackAssets {...props} />}
      {"difficulty" in offer.fields && targetsOf(command).length === 0 && (
        <DifficultyPicker {...props} isContest={false} />
      )}
      <PlainFields {...props} keys={["name", "asset"]} />
      {"policy" in offer.fields && <PolicyPicker {...props} />}
    </div>
  );
}

/** The plain form's controls for those of `keys` that the action has. */
export function PlainFields({ keys, command, actor, set }: RollProps & { keys: readonly string[] }): ReactNode {
  const view = useView(cortex);
  const { fields, move } = findCampaignAction(cortex, command.action);
  return (
    <FieldControls
      fields={fieldsWhere(fields, (key) => keys.includes(key))}
      values={command}
      suggestions={move.suggest?.(view, actor)}
      onChange={set}
    />
  );
}

/** Against a defender there is no difficulty to pick, though one that is set stays in view, as it takes their place. */
export function DifficultyPicker({ isContest, ...props }: RollProps & { isContest: boolean }): ReactNode {
  const difficulty = "difficulty" in props.command ? props.command.difficulty : undefined;
  if (isContest && difficulty === undefined) return null;
  const named = difficulties.map(({ name, dice }) => ({
    name: inWords(name),
    note: dice,
    pressed: difficulty === name || difficulty === dice,
    patch: { difficulty: name },
  }));
  const usual = { name: "Usual", pressed: difficulty === undefined, patch: { difficulty: undefined } };
  const isTyped = ![usual, ...named].some(({ pressed }) => pressed);
  return (
    <div>
      <OptionChips
        {...props}
        label={isContest ? "In place of the defender's traits" : "Difficulty"}
        options={[usual, ...named]}
      />
      <Disclosure summary={`Other dice, or a number${isTyped ? `: ${difficulty}` : ""}`}>
        <PlainFields {...props} keys={["difficulty"]} />
      </Disclosure>
    </div>
  );
}

export function PackAssets({ command, set }: RollProps): ReactNode {
  const assets = assetCatalog.under(useView(cortex).packs);
  const named = [("packAssets" in command && command.packAssets) || []].flat().map(String);
  if (assets.length === 0) return null;
  return (
    <Chips label="Assets from packs" scroll>
      {assets.map(({ id, name, die }) => (
        <Chip
          key={id}
          pressed={named.includes(id)}
          detail={die}
          onPress={() => set({ packAssets: toggled(named, id) })}
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

function SpiritPicker({ command, actor, set }: RollProps): ReactNode {
  const types = spiritTypesFor(useView(cortex), actor);
  const { spirit, name }: Command = command;
  const picked = lookUp(types, String(spirit ?? name));
  return (
    <div>
      <Chips label="Spirit" scroll>
        {types.map((type) => (
          <Chip key={type.id} pressed={type === picked} onPress={() => set({ spirit: type.name, name: undefined })}>
            {type.name}
          </Chip>
        ))}
      </Chips>
      <small>{picked?.summary} Your effect die is its Force, and it rolls three of those.</small>
    </div>
  );
}

export function PolicyPicker(props: RollProps): ReactNode {
  const { command } = props;
  const picked = lookUp(policies, String("policy" in command && command.policy)) ?? policies[0];
  const options = policies.map((one) => ({
    name: inWords(one.id),
    note: policyHelp[one.id],
    pressed: one === picked,
    patch: { policy: one === policies[0] ? undefined : one.id },
  }));
  return (
    <Disclosure
      summary={
        <span>
          Sharing out the dice <small>Suggests {policyHelp[picked?.id ?? ""]}</small>
        </span>
      }
    >
      <OptionChips {...props} label="What to suggest" options={options} />
    </Disclosure>
  );
}
