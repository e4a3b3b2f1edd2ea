import type { ReactNode } from "react";
import { own } from "../../campaign/events.js";
import { useCommands, useTable } from "./context.js";

/** Whose turn it is. Tapping a name gives them the turn. */
export function TurnStrip(): ReactNode {
  const { clock, characters } = useTable().state;
  const { begin } = useCommands();
  return (
    <fieldset className="turns row tight">
      <legend>{clock.round > 0 ? `Round ${clock.round}` : "Nobody is taking turns"}</legend>
      <div className="chips scroll">
        {clock.order.map((id) => (
          <button
            type="button"
            key={id}
            className={clock.acted.includes(id) ? "chip acted" : "chip"}
            aria-current={id === clock.turn || undefined}
            onClick={() => id === clock.turn || begin({ action: "next-turn", at: id })}
          >
            {own(characters, id)?.name}
          </button>
        ))}
      </div>
      <button type="button" onClick={() => begin({ action: "next-turn" })}>
        {clock.round > 0 ? "Next turn" : "Start turns"}
      </button>
    </fieldset>
  );
}
