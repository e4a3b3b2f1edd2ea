import { Check, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { roughly } from "../../../engine/actions/charts.js";
import type { RerollDetail } from "../../../rulesets/gurps/mechanics/karma.js";
import type { ChoiceProps } from "../../screen.js";

export function KarmaChoice({ question, answer }: ChoiceProps<RerollDetail>): ReactNode {
  const { detail } = question;
  return (
    <ul className="options gurps-karma">
      {question.options.map(({ id, label }) => (
        <li key={id}>
          <button type="button" data-option={id} onClick={() => answer(id)}>
            {id === "karma" ? <Dices /> : <Check />}
            <span>
              {label}
              {id === "karma" && detail && (
                <small>{`${roughly(detail.chance)} to get ${detail.wanted} ${detail.rolled}`}</small>
              )}
            </span>
            {id === question.suggested && <span className="tag ruling">suggested</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
