import type { ReactNode } from "react";
import { cortex, hindrance, nameOf, sustainersOf } from "../../../rulesets/cortex/index.js";
import type { ChoiceProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { CortexDie } from "./die.js";

/** The ways to keep a spell going, each holder with its die, and why any other holder cannot. */
export function HoldChoice({ question: { options, suggested, by }, answer }: ChoiceProps): ReactNode {
  const view = useView(cortex);
  const caster = view.character(by);
  if (!caster) return null;
  const holders = sustainersOf(view, caster);
  const unable = holders.filter((holder) => !options.some(({ id }) => id === holder.id));
  return (
    <ul className="options cortex-holders">
      {options.map(({ id, label }) => {
        const holder = holders.find((one) => one.id === id);
        return (
          <li key={id}>
            <button type="button" data-option={id} onClick={() => answer(id)}>
              <span className="cortex-option">
                {holder && <CortexDie die={nameOf(holder.rank)} />} {label}
              </span>
              {id === suggested && <span className="tag ruling">suggested</span>}
            </button>
          </li>
        );
      })}
      {unable.map((holder) => (
        <li key={holder.id} className="cortex-option cortex-unable">
          <CortexDie die={nameOf(holder.rank)} />
          {`${holder.name ?? holder.id} ${hindrance(view, caster, holder) ?? "is too small for this spell"}`}
        </li>
      ))}
    </ul>
  );
}
