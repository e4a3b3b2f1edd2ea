import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  attributes,
  type Gurps,
  gurps,
  knowledgeOf,
  makeDrainCode,
  spellsOpenTo,
  traitNames,
  usualForce,
} from "../../../rulesets/gurps/index.js";
import { Targets } from "../../play/pickers.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Defenders } from "./defenders.js";
import { Foci } from "./foci.js";
import { ForceDial } from "./force-dial.js";
import { KarmaAhead } from "./karma.js";
import { SpellPicker } from "./spell-picker.js";
import { Stakes } from "./stakes.js";

export const shotKeys = ["range", "speed", "size", "object", "hitLocation", "modifier"] as const;

export function SpellBuilder({ actor: caster, command, forecast, set }: BuilderProps<Gurps, "spell">): ReactNode {
  const view = useView(gurps);
  const offer = findCampaignAction(useTable().ruleset, "spell");
  if (!caster) return null;
  const spell = lookUp(spellsOpenTo(view, caster.sheet), String(command.spell ?? ""));
  const known = spell && knowledgeOf(caster.sheet, spell);
  const picker = <SpellPicker caster={caster} current={spell} command={command} set={set} />;
  if (!spell) return picker;

  const usual = known && usualForce(view, caster, known);
  const given = shotKeys.filter((key) => command[key]).map((key) => `${offer.fields[key]?.label} ${command[key]}`);
  return (
    <>
      {picker}
      <ForceDial
        help={`${known ? `Known at ${known.force}` : "Not learned"} · ${makeDrainCode(spell.drain)}`}
        usual={usual}
        {...{ command, forecast, set }}
      />
      <Targets offer={offer} command={command} set={set} />
      {spell.effect?.kind === "attribute" && (
        <Chips label="Attribute">
          {attributes.map((attribute) => (
            <Chip key={attribute} pressed={command.attribute === attribute} onPress={() => set({ attribute })}>
              {traitNames[attribute]}
            </Chip>
          ))}
        </Chips>
      )}
      <Foci owner={caster} purpose={{ spell }} command={command} set={set} />
      <Defenders caster={caster} command={command} set={set} />
      <div className="gurps-folds">
        <Stakes
          caster={caster}
          stuns={spell.stun}
          highest={known?.force}
          usual={usual}
          {...{ command, forecast, set }}
        />
        <Disclosure
          summary={
            <span>
              Range, size and aim <small>{given.join(", ")}</small>
            </span>
          }
        >
          <FieldControls
            fields={fieldsWhere(offer.fields, (key) => shotKeys.some((one) => one === key))}
            values={command}
            onChange={set}
          />
        </Disclosure>
        <KarmaAhead
          owner={caster}
          rolls={spell.damage ? ["cast", "damage", "drain"] : ["cast", "drain"]}
          {...{ command, set }}
        />
      </div>
    </>
  );
}
