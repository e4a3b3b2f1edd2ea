import type { ReactNode } from "react";
import { Link } from "wouter";
import {
  type Gurps,
  gurps,
  isHostile,
  knowledgeOf,
  type Person,
  type Spell,
  spellsOpenTo,
} from "../../../rulesets/gurps/index.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip } from "../../ui/chips.js";
import { PickRow } from "./pick-row.js";
import { gist, listOf, useVariations, whyNot } from "./variations.js";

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

export function SpellPicker({ caster, current, command, set }: PickerProps): ReactNode {
  const table = useTable();
  const spells = spellsOpenTo(useView(gurps), caster.sheet).filter((spell) => knowledgeOf(caster.sheet, spell));

  // An enemy stays the target of another attack, but is never warded, nor a patient attacked.
  function patchFor(spell: Spell): typeof command {
    if (spell.id === current?.id) return {};
    const staysHostile = current !== undefined && isHostile(current) && isHostile(spell);
    const at = staysHostile ? targetsOf(command).slice(0, spell.area ? undefined : 1) : [];
    return { ...cleared, spell: spell.id, at, defenders: staysHostile ? listOf(command.defenders) : undefined };
  }
  function pick(spell: Spell): void {
    const next = { ...command, ...patchFor(spell) };
    set(isHostile(spell) && targetsOf(next).length === 0 ? { ...next, at: aimed(table, next).at } : next);
  }
  const forecasts = useVariations(
    command,
    spells.map((spell) => [spell.id, patchFor(spell)]),
  );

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
  return (
    <PickRow label="Spell" picked={current?.id}>
      {spells.map((spell) => {
        const forecast = forecasts[spell.id];
        return (
          <Chip
            key={spell.id}
            pressed={spell.id === current?.id}
            detail={
              forecast?.odds ? gist(forecast, "success", "drain") : `skill ${knowledgeOf(caster.sheet, spell)?.skill}`
            }
            forbidden={whyNot(forecast)}
            onPress={() => pick(spell)}
          >
            {spell.name}
          </Chip>
        );
      })}
    </PickRow>
  );
}
