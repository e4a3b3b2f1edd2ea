import type { ReactNode } from "react";
import { type Cortex, cortex, hindrance, nameOf, sustainersOf } from "../../../rulesets/cortex/index.js";
import type { BuilderProps, ChoiceProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { CortexDie } from "./die.js";
import { OptionChips } from "./option-chips.js";
import { isNamed } from "./picks.js";

/** Naming a holder before the roll has the suggested assignment fit it. */
export function SustainPicker(props: BuilderProps<Cortex, "spell">): ReactNode {
  const { actor: caster, command } = props;
  const view = useView(cortex);
  if (!caster) return null;
  const { sustain, holder } = command;
  const holders = sustainersOf(view, caster).map((one) => ({
    name: one.name ?? one.id,
    rank: one.rank,
    note: one.spirit ? "for a service" : `holds up to a ${nameOf(one.rank)}`,
    forbidden: hindrance(view, caster, one),
    pressed: sustain === one.holding.by && (holder === undefined || isNamed([String(holder)], one)),
    patch: { sustain: one.holding.by, holder: one.id },
  }));
  const unheld = [
    { name: "Decide after the roll", by: undefined },
    { name: "Concentration", by: "concentration", note: "its die joins pools against you" },
  ].map(({ name, by, note }) => ({ name, note, pressed: sustain === by, patch: { sustain: by, holder: undefined } }));
  return <OptionChips {...props} label="Sustain" options={[...unheld, ...holders]} />;
}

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
