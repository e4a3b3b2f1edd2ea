import type { ReactNode } from "react";
import { castFields, guideTo, quotients } from "../../../rulesets/megaworld/index.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Toggle } from "../../ui/inputs.js";
import { ItemPicker } from "./items.js";
import type { CastProps } from "./reading.js";
import { chanceOf, useVariations } from "./reading.js";

/** The GM's call on a spell that is made up on the spot. */
function Improvised({ command, spell, set }: CastProps): ReactNode {
  const forecasts = useVariations(
    command,
    quotients.map(({ quotient }) => [quotient, { quotient }]),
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

const askedBy: Readonly<Record<string, keyof typeof castFields>> = { enhancement: "attribute", intellect: "object" };

/** What only some spells need to be told: the attribute, the object, the item, or how far reality bends. */
export function SpellSubject(props: CastProps): ReactNode {
  const { command, spell, set } = props;
  if (!spell) return null;
  const asked = spell.yields && askedBy[spell.yields];
  return (
    <>
      {command.spell === undefined && <Improvised {...props} />}
      <FieldControls fields={fieldsWhere(castFields, (key) => key === asked)} values={command} onChange={set} />
      <ItemPicker {...props} />
    </>
  );
}
