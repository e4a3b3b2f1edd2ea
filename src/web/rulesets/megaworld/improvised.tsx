import type { ReactNode } from "react";
import { guideTo, quotients } from "../../../rulesets/megaworld/content/spells.js";
import { useForecasts } from "../../play/forecast.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Toggle } from "../../ui/inputs.js";
import { type CastProps, chanceOf } from "./reading.js";

/** The GM's call on a spell that is made up on the spot. */
export function Improvised({ command, spell, set }: CastProps): ReactNode {
  const forecasts = useForecasts(
    Object.fromEntries(quotients.map(({ quotient }) => [quotient, { ...command, quotient }])),
  );
  return (
    <>
      <Chips label="Reality is">
        {quotients.map(({ quotient, reality }) => (
          <Chip
            key={quotient}
            pressed={quotient === spell?.quotient}
            detail={`×${quotient} · ${chanceOf(forecasts[quotient]) ?? "–"}`}
            onPress={() => set({ quotient })}
          >
            {inWords(reality)}
          </Chip>
        ))}
      </Chips>
      {spell && <small>{guideTo(spell.quotient)}</small>}
      <Toggle
        label="It deals damage"
        value={command.damaging === true}
        onChange={(on) => set({ damaging: on || undefined })}
      />
    </>
  );
}
