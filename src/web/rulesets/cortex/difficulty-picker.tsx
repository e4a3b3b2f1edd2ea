import type { ReactNode } from "react";
import { difficulties } from "../../../rulesets/cortex/index.js";
import { inWords } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { OptionChips } from "./option-chips.js";
import { PlainFields } from "./plain-fields.js";
import type { RollProps } from "./pool-tray.js";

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
