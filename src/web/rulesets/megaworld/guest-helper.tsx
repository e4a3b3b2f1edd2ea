import { type ReactNode, useState } from "react";
import { count } from "../../../api/engine.js";
import { highestPower, highestSkill, type Sphere, shareOf, spheres } from "../../../rulesets/megaworld/index.js";
import { Stepper } from "../../ui/stepper.js";

export function GuestHelper({ sphere, onAdd }: { sphere: Sphere; onAdd(helper: string): void }): ReactNode {
  const [helper, setHelper] = useState({ power: 3, skill: 1, prime: 0 });
  const stepper = (key: keyof typeof helper, label: string, max: number): ReactNode => (
    <Stepper
      label={label}
      min={0}
      max={max}
      value={helper[key]}
      onChange={(value = 0) => setHelper({ ...helper, [key]: Math.min(max, Math.max(0, Math.trunc(value))) })}
    />
  );
  const { dice, kind } = shareOf(helper);
  return (
    <>
      {stepper("power", "Their Power", highestPower)}
      {stepper("skill", `Their ${spheres[sphere].name}`, highestSkill)}
      {sphere !== "prime" && stepper("prime", `Their ${spheres.prime.name}`, highestSkill)}
      <button type="button" onClick={() => onAdd([helper.power, helper.skill, helper.prime].join(":"))}>
        Add them: +{count(dice, "die", "dice")}, {kind}
      </button>
    </>
  );
}
