import type { ReactNode } from "react";
import { signed } from "../../../api/engine.js";
import {
  assensingSkill,
  type Fate,
  intents,
  mundaneSkillsFor,
  ordinaryIntents,
  ratingOf,
  spell,
} from "../../../rulesets/fate/index.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { Chip, Chips } from "../../ui/chips.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { RollBuilder, rollKeys } from "./roll-builder.js";

const offered = ordinaryIntents.map(({ id }) => id);

function CheckBuilder(props: BuilderProps<Fate, "check">): ReactNode {
  const { command, actor, set } = props;

  const chosen = String(command.skill ?? "");
  return (
    <>
      <Chips label="Skill" scroll>
        {mundaneSkillsFor(actor).map((skill) => {
          const rating = actor && ratingOf(actor, skill);
          return (
            <Chip key={skill} pressed={skill === chosen} onPress={() => set({ skill, stunts: undefined })}>
              {skill} {rating !== undefined && signed(rating)}
            </Chip>
          );
        })}
      </Chips>
      <RollBuilder {...props} skill={chosen} offered={offered} />
    </>
  );
}

export const checkBuilder: Builder<Fate, "check"> = { keys: [...rollKeys, "skill"], View: CheckBuilder };

export const assenseBuilder: Builder<Fate, "assense"> = {
  keys: rollKeys,
  View: (props) => <RollBuilder {...props} skill={assensingSkill} offered={offered} />,
};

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
