import type { ReactNode } from "react";
import { castFields } from "../../../rulesets/megaworld/campaign/declaration.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Improvised } from "./improvised.js";
import { ItemPicker } from "./item-picker.js";
import type { CastProps } from "./reading.js";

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
