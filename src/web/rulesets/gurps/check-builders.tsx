import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { type Gurps, rollables, traitOf } from "../../../rulesets/gurps/index.js";
import type { BuilderProps } from "../../screen.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Stepper } from "../../ui/stepper.js";
import { TargetSum } from "./target-sum.js";

const mostModifier = 20;

export function CheckBuilder({ actor, command, forecast, set }: BuilderProps<Gurps, "check">): ReactNode {
  if (!actor) return null;
  const all = rollables(actor).flatMap((one) => {
    const level = one.trait ? traitOf(actor, one.trait) : one.skill;
    return level === undefined ? [] : { ...one, level };
  });
  const chosen = command.skill === undefined ? lookUp(all, String(command.trait ?? "")) : undefined;
  return (
    <>
      <Chips label="Roll against">
        {all.map((one) => (
          <Chip key={one.name} pressed={one === chosen} onPress={() => set({ trait: one.name, skill: undefined })}>
            {inWords(one.name)} {one.level}
          </Chip>
        ))}
      </Chips>
      <Stepper
        label="Modifier"
        help="Under 0 is harder"
        min={-mostModifier}
        max={mostModifier}
        value={command.modifier === undefined ? undefined : Number(command.modifier)}
        fallback={0}
        onChange={(modifier) => set({ modifier })}
      />
      <TargetSum forecast={forecast} on="check" />
    </>
  );
}

export function FirstAidBuilder({ command, forecast, set }: BuilderProps<Gurps, "first-aid">): ReactNode {
  return (
    <>
      <Chips label="Care">
        <Chip pressed={!command.bandage} detail="heals 1d, with a roll" onPress={() => set({ bandage: undefined })}>
          First Aid
        </Chip>
        <Chip pressed={command.bandage === true} detail="heals 1, for sure" onPress={() => set({ bandage: true })}>
          Only bandage
        </Chip>
      </Chips>
      <TargetSum forecast={forecast} on="check" />
    </>
  );
}
