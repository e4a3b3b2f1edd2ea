import type { ReactNode } from "react";
import { count, signed } from "../../../engine/facts/working.js";
import { currencies, type InvokeDetail, invokeBonus } from "../../../rulesets/fate/mechanics/invokes.js";
import { OptionList } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { Score } from "./score.js";

export function InvokeChoice(props: ChoiceProps<InvokeDetail>): ReactNode {
  const { question, answer } = props;
  const { detail } = question;
  if (!detail) return <OptionList {...props} />;
  const { offers, left } = detail;
  const others = question.options.filter(({ id }) => !offers.some((offer) => offer.id === id));
  return (
    <>
      <Score {...detail} />
      {[...new Set(offers.map(({ pays }) => pays))].map((currency) => (
        <fieldset key={currency} className="fate-invokes">
          <legend>Spend 1 of {count(left[currency], currencies[currency])}</legend>
          <div>
            {offers
              .filter(({ pays }) => pays === currency)
              .map(({ id, rerolls, brings }) => (
                <button type="button" key={id} data-option={id} onClick={() => answer(id)}>
                  <b>{rerolls ? "Reroll" : signed(invokeBonus)}</b> <small>{brings}</small>
                  {id === question.suggested && <span className="tag ruling">suggested</span>}
                </button>
              ))}
          </div>
        </fieldset>
      ))}
      <OptionList question={{ ...question, options: others }} answer={answer} />
    </>
  );
}
