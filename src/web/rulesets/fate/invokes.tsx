import type { ReactNode } from "react";
import { count, signed } from "../../../api/engine.js";
import {
  aspectsToInvoke,
  currencies,
  type Fate,
  fate,
  type InvokeDetail,
  invoke,
  invokeBonus,
} from "../../../rulesets/fate/index.js";
import { OptionList } from "../../play/choice.js";
import type { Builder, BuilderProps, ChoiceProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Score } from "./roll-outcome.js";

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

/** The plain form, without the GM's own free invokes for a player. */
function InvokeBuilder({ command, actor, set }: BuilderProps<Fate, "invoke">): ReactNode {
  const { isGm } = useTable().rights;
  const aspect = aspectsToInvoke(useView(fate), actor);
  const fields = fieldsWhere(invoke.fields, (key) => isGm || key !== "gm");
  return (
    <>
      <p className="muted">{invoke.summary}</p>
      <FieldControls fields={fields} values={command} suggestions={{ aspect }} onChange={set} />
    </>
  );
}

export const invokeBuilder: Builder<Fate, "invoke"> = { keys: Object.keys(invoke.fields), View: InvokeBuilder };
