import { type ReactNode, useEffect, useRef } from "react";
import { own, turnOf } from "../../api/table.js";
import { Button } from "../ui/buttons.js";
import { useCommands, useTable } from "./context.js";

/** Whose turn it is. Tapping a name gives them the turn, and so brings a hidden character into the order. */
export function TurnStrip(): ReactNode {
  const { state, rights } = useTable();
  const { clock, characters } = state;
  const { begin } = useCommands();
  const pass = (at?: string): Promise<boolean> => begin({ action: "next-turn", at, turn: turnOf(clock) });
  const current = own(characters, clock.turn ?? "");
  const lurking = Object.values(characters).filter(({ id, shown }) => shown === "hidden" && !clock.order.includes(id));
  const strip = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the strip follows the turn.
  useEffect(() => {
    const chip = strip.current?.querySelector<HTMLElement>("[aria-current]");
    if (chip) strip.current?.scrollTo({ left: chip.offsetLeft - strip.current.offsetLeft });
  }, [clock.turn]);
  return (
    <fieldset className="turns row tight">
      <legend>
        {clock.round > 0 ? `Round ${clock.round}${current ? `: ${current.name}` : ""}` : "Nobody is taking turns"}
      </legend>
      <div className="chips scroll" ref={strip}>
        {clock.order.map((id) => (
          <button
            type="button"
            key={id}
            className={clock.acted.includes(id) ? "chip acted" : "chip"}
            aria-current={id === clock.turn || undefined}
            aria-disabled={!rights.isGm || undefined}
            onClick={() => id === clock.turn || !rights.isGm || pass(id)}
          >
            {own(characters, id)?.name}
          </button>
        ))}
        {clock.round > 0 &&
          lurking.map(({ id, name }) => (
            <button type="button" key={id} className="chip acted" onClick={() => pass(id)}>
              {name} (hidden)
            </button>
          ))}
      </div>
      {rights.plays(current?.id) && (
        <Button
          label={!rights.isGm ? "End my turn" : clock.round > 0 ? "Next turn" : "Start turns"}
          onClick={() => pass()}
        />
      )}
    </fieldset>
  );
}
