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
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { type CastProps, gist, type Patch, useVariations, whyNot } from "./variations.js";

interface FociProps extends Pick<CastProps, "command" | "set"> {
  readonly owner: Person;
  readonly purpose: Purpose;
}

const places = [
  { place: "cast", words: "On the cast" },
  { place: "drain", words: "On drain" },
  { place: "none", words: "Hold it" },
];

function patchFor({ id, type }: Focus, place: string): Patch {
  if (type === "power") return { powerFocusOn: place };
  return place === "none" ? { focus: "none", focusOn: undefined } : { focus: id, focusOn: place };
}

/** For each focus that suits, the roll that it is to aid. */
export function Foci({ owner, purpose, command, set }: FociProps): ReactNode {
  const foci = fociFor(useView(gurps), owner, purpose);
  const free = foci.filter(({ used }) => !used);
  const forecasts = useVariations(
    command,
    free.flatMap((focus) => places.map(({ place }) => [`${focus.id}/${place}`, patchFor(focus, place)] as const)),
  );
  const plain = free.filter(({ type }) => type !== "power");
  const chosen = command.focus === undefined ? plain[0] : lookUp(plain, String(command.focus));
  const placed = fociUsed(
    { focus: chosen?.rating ?? 0, powerFocus: free.find(({ type }) => type === "power")?.rating ?? 0 },
    { focusOn: command.focusOn ?? "cast", powerFocusOn: command.powerFocusOn } as FocusOrders,
    ["cast", "drain"],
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
    return (
      <div key={focus.id} className="gurps-foci">
        <Chips label={label}>
          {places.map(({ place, words }) => (
            <Chip
              key={place}
              pressed={place === current}
              detail={gist(forecasts[`${focus.id}/${place}`], "success", "drain")}
              forbidden={whyNot(forecasts[`${focus.id}/${place}`])}
              onPress={() => place === current || set(patchFor(focus, place))}
            >
              {words}
            </Chip>
          ))}
        </Chips>
      </div>
    );
  });
}
