import type { ReactNode } from "react";
import { numeral, total } from "../../../api/engine.js";
import type { Forecast } from "../../screen.js";

type Props = { readonly forecast: Pick<Forecast, "working"> };

const ownRolls: readonly unknown[] = ["cast", "attack", "check"];

/** The number to roll against, term by term. */
export function TargetSum({ forecast, on, after }: Props & { on: string; after?: string }): ReactNode {
  const terms = forecast.working.find((line) => line.on === on)?.modifiers;
  return (
    terms && (
      <p className="gurps-sum">
        {terms.length > 1 &&
          terms.map(({ source, amount }, index) => (
            <span key={`${source}${amount}`}>
              {index > 0 && (amount < 0 ? "− " : "+ ")}
              <b>{index > 0 ? Math.abs(amount) : numeral(amount)}</b> {source}{" "}
            </span>
          ))}
        <span>
          {terms.length > 1 ? "=" : "Roll"} <strong>{numeral(total(terms))}</strong> or under
        </span>
        {after && <span>{after}</span>}
      </p>
    )
  );
}

export function TargetNumber({ forecast }: Props): ReactNode {
  const terms = forecast.working.find(({ on }) => ownRolls.includes(on))?.modifiers;
  return terms && <b className="gurps-target">{numeral(total(terms))}</b>;
}
