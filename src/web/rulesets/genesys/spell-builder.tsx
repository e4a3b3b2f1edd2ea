import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  dispel,
  effectTable,
  findSpell,
  type Genesys,
  genesys,
  magicSkillOf,
  powerCatalog,
  repertoireOf,
  type Spell,
  settledFor,
  settledKeys,
  skills,
  usualSkill,
} from "../../../rulesets/genesys/index.js";
import { Targets } from "../../play/pickers.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { EffectPicker } from "./effect-picker.js";
import { aimingAtOne, type InputProps, Inputs, keyWhile, Situation, situationKeys } from "./inputs.js";
import { Pool } from "./pool.js";
import { SummonsPicker } from "./summons-picker.js";

const circumstances = ["focus", "handsFull", "silenced", "distracted"];
const closeQuarters = ["engaged", "allyEngaged"];
/** What is said of one spell, and means nothing for the next. */
const particulars = ["effects", "creature", "weapon", "about", "magic", "ward", ...closeQuarters, ...settledKeys];

function aimKeys({ id, takes }: Spell): string[] {
  if (id === dispel.id) return ["magic", "ward"];
  return takes === "horizon" ? ["about"] : [];
}

function optionsOf(spells: readonly Spell[]): ReactNode {
  return spells.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

function SpellBuilder(props: BuilderProps<Genesys, "spell">): ReactNode {
  const { command, actor: caster } = props;
  const { set }: InputProps = props;
  const table = useTable();
  const view = useView(genesys);
  if (!caster) return null;
  const { packs } = view;
  const { known, others } = repertoireOf(view, caster);
  // An adept's command need not name their one spell.
  const named = lookUp([...known, ...others], String(command.spell ?? (known.length === 1 ? known[0]?.id : "")));
  const spell = named && findSpell(view, caster, named.id);
  const targets = targetsOf(command);
  const onOthers = targets.some((id) => id !== caster.id);
  const skill = skills.find((one) => one === command.skill) ?? (spell && usualSkill(caster, spell, onOthers));
  const own = spell ? effectTable(spell, skill, packs) : [];
  const chosen = [command.effects ?? []]
    .flat()
    .flatMap((typed) => lookUp([...own, ...powerCatalog.under(packs)], String(typed)) ?? []);
  // A power stays on offer when a mystic adept turns their Augment on someone else, so that it can be taken off.
  const offered = [...new Set([...own, ...chosen])];

  const barred = others.filter((one) => table.rights.isGm || one === named);
  // A Mask with a target is a disguise, which the campaign says for itself.
  const asked = spell ? [...aimKeys(spell), ...settledFor(spell, chosen)] : [];
  if (spell?.hostile === "combat") asked.push(...keyWhile(view, targets[0], "holy", "antithesis"));
  const keys = asked.filter((key) => key !== "disguise" || targets.length === 0);
  const setAim = aimingAtOne(set, ["magic", "ward"]);
  const aim: BuilderProps["set"] = (patch) => setAim({ ...patch, disguise: undefined });
  const targetPicker = (
    <Targets offer={findCampaignAction(table.ruleset, command.action)} command={command} set={aim} />
  );

  function pickSpell(id: string): void {
    const cleared = Object.fromEntries(particulars.map((key) => [key, undefined]));
    set(aimed(table, { ...command, ...cleared, spell: id }, targets));
  }

  return (
    <>
      <div className="genesys-tray">
        <select aria-label="Spell" value={spell?.id ?? ""} onChange={({ target }) => pickSpell(target.value)}>
          {!spell && <option value="">Pick a spell</option>}
          {optionsOf(known)}
          {barred.length > 0 && <optgroup label="Only if the GM allows it">{optionsOf(barred)}</optgroup>}
        </select>
        <Pool {...props} />
      </div>
      {spell?.on === "summon" ? (
        <>
          <SummonsPicker {...props} />
          <Disclosure summary="Or a copy of someone" startsOpen={targets.length > 0}>
            {targetPicker}
          </Disclosure>
        </>
      ) : (
        (targets.length > 0 || (magicSkillOf(caster) !== "qi" && spell?.on !== "caster")) && targetPicker
      )}
      {spell && (
        <>
          <EffectPicker key={spell.id} {...props} {...{ spell, skill, offered, chosen }} />
          <Inputs {...props} keys={keys} set={setAim} />
        </>
      )}
      <Situation {...props} also={[...circumstances, ...(spell?.hostile === "combat" ? closeQuarters : [])]} />
    </>
  );
}

export const spellBuilder: Builder<Genesys, "spell"> = {
  keys: ["spell", "at", ...particulars, ...circumstances, ...situationKeys],
  View: SpellBuilder,
};
