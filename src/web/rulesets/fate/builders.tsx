import type { ReactNode } from "react";
import { signed } from "../../../engine/facts/working.js";
import { assensingSkill } from "../../../rulesets/fate/campaign/moves/checks.js";
import { spell } from "../../../rulesets/fate/campaign/moves/spell.js";
import { mundaneSkillsFor } from "../../../rulesets/fate/campaign/suggestions.js";
import { ratingOf } from "../../../rulesets/fate/campaign/traits.js";
import type { Fate } from "../../../rulesets/fate/index.js";
import { intents } from "../../../rulesets/fate/mechanics/effects.js";
import { ordinaryIntents } from "../../../rulesets/fate/mechanics/ordinary.js";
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
