import type { ReactNode } from "react";
import { spell } from "../../../rulesets/fate/campaign/moves/spell.js";
import type { Fate } from "../../../rulesets/fate/index.js";
import { intents } from "../../../rulesets/fate/mechanics/effects.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { RollBuilder, rollKeys } from "./roll-builder.js";

const attackKeys = ["track", "attackElement"];

function SpellBuilder(props: BuilderProps<Fate, "spell">): ReactNode {
  const { command, set } = props;
  const attackFields = fieldsWhere(spell.fields, (key) => attackKeys.includes(key));
  return (
    <RollBuilder
      {...props}
      skill={String(command.using ?? spell.fields.using.fallback)}
      offered={intents.map(({ id }) => id)}
      forAttack={<FieldControls fields={attackFields} values={command} onChange={set} />}
    />
  );
}

export const spellBuilder: Builder<Fate, "spell"> = { keys: [...rollKeys, ...attackKeys], View: SpellBuilder };
