import type { ReactNode } from "react";
import { type Cortex, cortex, hindrance, sustainersOf } from "../../../rulesets/cortex/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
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
    note: inWords(one.holding.by),
    forbidden: hindrance(view, caster, one),
    pressed: sustain === one.holding.by && (holder === undefined || isNamed([String(holder)], one)),
    patch: { sustain: one.holding.by, holder: one.id },
  }));
  const unheld = [
    { name: "Decide after the roll", by: undefined },
    { name: "Concentration", by: "concentration" },
  ].map(({ name, by }) => ({ name, pressed: sustain === by, patch: { sustain: by, holder: undefined } }));
  return <OptionChips {...props} label="Sustain" options={[...unheld, ...holders]} />;
}
