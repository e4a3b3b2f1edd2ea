import type { ReactNode } from "react";
import { signed } from "../../../engine/facts/working.js";
import { assensingSkill } from "../../../rulesets/fate/campaign/moves/checks.js";
import { mundaneSkillsFor } from "../../../rulesets/fate/campaign/suggestions.js";
import { ratingOf } from "../../../rulesets/fate/campaign/traits.js";
import { ordinaryIntents } from "../../../rulesets/fate/mechanics/ordinary.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { Chip, Chips } from "../../ui/chips.js";
import { RollBuilder, rollKeys } from "./roll-builder.js";
import { asFate } from "./use-fate.js";

const offered = ordinaryIntents.map(({ id }) => id);

function CheckBuilder(props: BuilderProps): ReactNode {
  const { command, actor, set } = props;
  const character = actor && asFate(actor);
  const chosen = String(command.skill ?? "");
  return (
    <>
      <Chips label="Skill" scroll>
        {mundaneSkillsFor(character).map((skill) => {
          const rating = character && ratingOf(character, skill);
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

export const checkBuilder: Builder = { keys: [...rollKeys, "skill"], View: CheckBuilder };

export const assenseBuilder: Builder = {
  keys: rollKeys,
  View: (props) => <RollBuilder {...props} skill={assensingSkill} offered={offered} />,
};
