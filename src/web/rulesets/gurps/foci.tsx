import { type ReactNode, useEffect } from "react";
import { lookUp, signed } from "../../../api/engine.js";
import {
  type Focus,
  type FocusOrders,
  fociFor,
  fociUsed,
  gurps,
  type Person,
  type Purpose,
} from "../../../rulesets/gurps/index.js";
import { useTable, useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { OddsChips } from "./odds-chips.js";
import type { CastProps, Patch } from "./variations.js";

interface FociProps extends Pick<CastProps, "command" | "set"> {
  readonly owner: Person;
  readonly purpose: Purpose;
}

const places = { cast: "On the cast", drain: "On drain", none: "Hold it" };

function patchFor({ id, type }: Focus, place: string): Patch {
  if (type === "power") return { powerFocusOn: place };
  return place === "none" ? { focus: "none", focusOn: undefined } : { focus: id, focusOn: place };
}

/** For each focus that suits, the roll that it is to aid. */
export function Foci({ owner, purpose, command, set }: FociProps): ReactNode {
  const foci = fociFor(useView(gurps), owner, purpose);
  const free = foci.filter(({ used }) => !used);

  const plain = free.filter(({ type }) => type !== "power");
  const chosen = command.focus === undefined ? plain[0] : lookUp(plain, String(command.focus));
  const placed = fociUsed(
    { focus: chosen?.rating ?? 0, powerFocus: free.find(({ type }) => type === "power")?.rating ?? 0 },
    { focusOn: command.focusOn ?? "cast", powerFocusOn: command.powerFocusOn } as FocusOrders,
  );

  // Only the GM can place a power focus that is not free, so a player's order lapses with it.
  const { isGm } = useTable().rights;
  const hasLapsed = !isGm && command.powerFocusOn !== undefined && free.every(({ type }) => type !== "power");
  useEffect(() => {
    if (hasLapsed) set({ powerFocusOn: undefined });
  }, [hasLapsed, set]);

  return foci.map((focus) => {
    const isPower = focus.type === "power";
    const label = `${inWords(focus.id)}, a ${signed(focus.rating)} ${isPower ? "power focus" : "focus"}`;
    if (focus.used) {
      const isAskedFor = isPower ? command.powerFocusOn !== undefined : command.focus === focus.id;
      return (
        <p key={focus.id} className="muted row spread">
          {label}, has aided a roll this turn.
          {isAskedFor && (
            <button type="button" onClick={() => set({ [isPower ? "powerFocusOn" : "focus"]: undefined })}>
              Do without
            </button>
          )}
        </p>
      );
    }
    const current = (isPower ? placed.powerFocus : focus === chosen ? placed.focus : undefined) ?? "none";
    const options = Object.entries(places).map(([id, name]) => {
      const patch = patchFor(focus, id);
      return { id, name, pressed: id === current, patch, onPress: () => id === current || set(patch) };
    });
    return (
      <div key={focus.id} className="gurps-foci">
        <OddsChips label={label} command={command} options={options} />
      </div>
    );
  });
}
