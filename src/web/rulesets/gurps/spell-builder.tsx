import type { ReactNode } from "react";
import { Link } from "wouter";
import { lookUp } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  attributes,
  type Gurps,
  gurps,
  isHostile,
  knowledgeOf,
  knownSpells,
  type Person,
  type Spell,
  spellsOpenTo,
  traitNames,
  usualForce,
} from "../../../rulesets/gurps/index.js";
import { useWorkingAhead } from "../../play/forecast.js";
import { Targets } from "../../play/pickers.js";
import { Trailing } from "../../play/trailing.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Defenders } from "./defenders.js";
import { Foci } from "./foci.js";
import { ForceDial } from "./force-dial.js";
import { KarmaAhead } from "./karma.js";
import { PickRow } from "./odds-chips.js";
import { gistOf } from "./spell-gist.js";
import { Stakes } from "./stakes.js";
import { listOf } from "./variations.js";

export const shotKeys = ["range", "speed", "size", "object", "hitLocation", "modifier"] as const;

interface PickerProps extends Pick<BuilderProps<Gurps, "spell">, "command" | "set"> {
  readonly caster: Person;
  readonly current?: Spell;
}

/** Inputs that were set for one spell, and would be wrong for the next. */
const cleared = Object.fromEntries(
  ["force", "focus", "focusOn", "attribute", "object", "hitLocation", "damageType", "severity", "karmaRolls"].map(
    (key) => [key, undefined],
  ),
);

function SpellPicker({ caster, current, command, set }: PickerProps): ReactNode {
  const table = useTable();
  const spells = knownSpells(useView(gurps), caster.sheet);

  // An enemy stays the target of another attack, but is never warded, nor a patient attacked.
  function patchFor(spell: Spell): typeof command {
    if (spell.id === current?.id) return {};
    const staysHostile = current !== undefined && isHostile(current) && isHostile(spell);
    const at = staysHostile ? targetsOf(command).slice(0, spell.area ? undefined : 1) : [];
    return { ...cleared, spell: spell.id, at, defenders: staysHostile ? listOf(command.defenders) : undefined };
  }
  function picking(spell: Spell): typeof command {
    const next = { ...command, ...patchFor(spell) };
    return isHostile(spell) && targetsOf(next).length === 0 ? { ...next, at: aimed(table, next).at } : next;
  }
  useWorkingAhead(command, spells, picking);

  if (spells.length === 0) {
    return (
      <p className="notice row spread">
        {caster.name} knows no spells.
        <Link className="button" href={`/sheet/${caster.id}/edit`}>
          Edit
        </Link>
      </p>
    );
  }
  const options = spells.map((spell) => ({
    id: spell.id,
    name: spell.name,
    pressed: spell.id === current?.id,
    patch: patchFor(spell),
    meanwhile: `skill ${knowledgeOf(caster.sheet, spell)?.skill}`,
    onPress: () => set(picking(spell)),
  }));
  return <PickRow label="Spell" command={command} options={options} />;
}

export function SpellBuilder(props: BuilderProps<Gurps, "spell">): ReactNode {
  const { actor: caster, command, set } = props;
  const view = useView(gurps);
  const offer = findCampaignAction(useTable().ruleset, "spell");
  if (!caster) return null;
  const spell = lookUp(spellsOpenTo(view, caster.sheet), String(command.spell ?? ""));
  const known = spell && knowledgeOf(caster.sheet, spell);
  const picker = <SpellPicker caster={caster} current={spell} {...props} />;
  if (!spell) return picker;

  const usual = known && usualForce(view, caster, known);
  const learned = known ? `Known at ${known.force}` : "Not learned";
  const given = shotKeys.filter((key) => command[key]).map((key) => `${offer.fields[key]?.label} ${command[key]}`);
  return (
    <>
      {picker}
      <Trailing subject={spell.id}>
        <ForceDial help={learned} usual={usual} {...props} />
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
        <small>{gistOf(spell)}</small>
        <Foci owner={caster} purpose={{ spell }} {...props} />
        <Defenders {...props} />
        <div className="gurps-folds">
          <Stakes caster={caster} stuns={spell.stun} highest={known?.force} usual={usual} {...props} />
          <Disclosure summary="Range, size and aim" note={given.join(", ")}>
            <FieldControls
              fields={fieldsWhere(offer.fields, (key) => shotKeys.some((one) => one === key))}
              values={command}
              onChange={set}
            />
          </Disclosure>
          <KarmaAhead owner={caster} damages={spell.damage !== undefined} {...props} />
        </div>
      </Trailing>
    </>
  );
}
