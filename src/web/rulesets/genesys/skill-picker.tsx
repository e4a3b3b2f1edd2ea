import type { ReactNode } from "react";
import {
  type Character,
  difficultyNames,
  nameSkill,
  type SkillId,
  skillList,
  tagsOf,
} from "../../../rulesets/genesys/index.js";
import { Chip, Chips } from "../../ui/chips.js";
import { type InputProps, Inputs } from "./inputs.js";

/** The skills that a character has ranks in, and the others that need none. */
export function skillsOf({ sheet }: Character): { trained: SkillId[]; untrained: SkillId[] } {
  const ids = skillList.map(({ id }) => id);
  return {
    trained: ids.filter((id) => sheet.skills[id]),
    untrained: ids.filter((id) => !sheet.skills[id] && !tagsOf(id).includes("magic")),
  };
}

export function DifficultyChips({ value, onPick }: { value: unknown; onPick(name: string): void }): ReactNode {
  const picked = String(value ?? "average").toLowerCase();
  return (
    <Chips label="Difficulty" scroll>
      {difficultyNames.map((name, dice) => (
        <Chip
          key={name}
          pressed={[name.toLowerCase(), String(dice)].includes(picked)}
          onPress={() => onPick(name.toLowerCase())}
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

/** The skill of a plain check, and its difficulty unless it is opposed. */
export function SkillPicker({ roller, ...props }: InputProps & { roller: Character }): ReactNode {
  const { command, set } = props;
  return (
    <>
      <Chips label="Trained skills" scroll>
        {skillsOf(roller).trained.map((skill) => (
          <Chip key={skill} pressed={skill === command.skill} onPress={() => set({ skill })}>
            {nameSkill(skill)}
          </Chip>
        ))}
      </Chips>
      {command.against === undefined && (
        <DifficultyChips value={command.difficulty} onPick={(difficulty) => set({ difficulty })} />
      )}
      <Inputs {...props} keys={["skill"]} />
    </>
  );
}
