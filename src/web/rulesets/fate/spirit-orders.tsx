import type { ReactNode } from "react";
import type { Command } from "../../../campaign/commands.js";
import type { Spirit } from "../../../rulesets/fate/campaign/traits.js";
import { useCommands } from "../../table/context.js";

/** What is most often asked of a spirit, one tap each. */
export function SpiritOrders({ spirit: { id, name, status } }: { spirit: Spirit }): ReactNode {
  const { begin } = useCommands();
  const isHeld = status.controller !== undefined;
  const button = (words: string, command: Command): ReactNode => (
    <button type="button" className="chip" onClick={() => begin(command)}>
      {words}
    </button>
  );
  return (
    <fieldset className="chips screen-only" aria-label={name}>
      {isHeld && status.services > 0 && button("Spend a service", { action: "order", at: id })}
      {status.materialized
        ? button("Go astral", { action: "materialize", as: id, end: true })
        : button("Materialize", { action: "materialize", as: id })}
      {isHeld && !status.independent && button("Make Independent", { action: "independent", at: id })}
      {button(isHeld ? "Release" : "It flees", { action: "dismiss", at: id })}
    </fieldset>
  );
}
