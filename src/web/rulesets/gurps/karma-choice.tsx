import { Check, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { roughly } from "../../../engine/actions/charts.js";
import { pools } from "../../../rulesets/gurps/dice/pools.js";
import { chanceOfBetter } from "../../../rulesets/gurps/mechanics/karma.js";
import type { ChoiceProps } from "../../screen.js";

function prospectOf({ question, working }: ChoiceProps): string | undefined {
  const roll = working.findLast((entry) => entry.kind === "roll");
  if (!roll || !(roll.dice.length in pools)) return undefined;
  const rolled = (roll.faces ?? [roll.text]).reduce((sum, face) => sum + Number(face), 0);
  const wanted = question.id === "reroll-damage" ? "high" : "low";
  const chance = chanceOfBetter(roll.dice.length as keyof typeof pools, rolled, wanted);
  return `${roughly(chance)} to get ${wanted === "high" ? "over" : "under"} ${rolled}`;
}

export function KarmaChoice(props: ChoiceProps): ReactNode {
  const { question, answer } = props;
  return (
    <ul className="options gurps-karma">
      {question.options.map(({ id, label }) => (
        <li key={id}>
          <button type="button" data-option={id} onClick={() => answer(id)}>
            {id === "karma" ? <Dices /> : <Check />}
            <span>
              {label}
              {id === "karma" && <small>{prospectOf(props)}</small>}
            </span>
            {id === question.suggested && <span className="tag ruling">suggested</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
