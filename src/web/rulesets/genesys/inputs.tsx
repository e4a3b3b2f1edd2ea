import type { ReactNode } from "react";
import { wardsIn } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  dieNames,
  genesys,
  situationFields,
  sourceOf,
  symbolNames,
  type Trait,
  type View,
} from "../../../rulesets/genesys/index.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Die } from "./die.js";
import { SymbolCounts } from "./symbol.js";

/** What the controls that are made from schemas need, for any action. */
export type InputProps = Pick<BuilderProps, "command" | "actor" | "set">;

/** The inputs that take an effect in play, which is picked by its name and bearers. */
const namingEffects = ["effect", "injury", "magic", "ward"];

/** The plain controls for some of a command's inputs. */
export function Inputs({ keys, command, actor, set }: InputProps & { keys: readonly string[] }): ReactNode {
  const view = useView(genesys);
  const { fields, move } = findCampaignAction(genesys, command.action);
  // A campaign leaves an action's inputs without defaults, but the one that applies should show as picked.
  const withDefaults = { ...fields, ...fieldsWhere(move.action?.fields ?? {}, (key) => !(key in move.fields)) };
  const suggestions = move.suggest?.(view, actor);
  const bearersOf = (on: readonly string[]): string => on.flatMap((id) => view.character(id)?.name ?? []).join(", ");
  const effectChips = (key: string): ReactNode => {
    const effects =
      key === "ward" ? wardsIn(view) : view.effects().filter(({ id }) => suggestions?.[key]?.includes(id));
    if (effects.length === 0 && !fields[key]?.required) return null;
    return (
      <Chips key={key} label={fields[key]?.label ?? key}>
        {effects.map(({ id, name, on }) => (
          <Chip
            key={id}
            pressed={id === command[key]}
            detail={bearersOf(on)}
            onPress={() => set({ [key]: id === command[key] ? undefined : id })}
          >
            {name}
          </Chip>
        ))}
        {effects.length === 0 && <small>There is none just now.</small>}
      </Chips>
    );
  };
  return (
    <>
      {keys.filter((key) => namingEffects.includes(key)).map(effectChips)}
      <FieldControls
        fields={fieldsWhere(withDefaults, (key) => keys.includes(key) && !namingEffects.includes(key))}
        values={command}
        suggestions={suggestions}
        onChange={set}
      />
    </>
  );
}

/** For a command that is aimed at characters or else at one of some other things. Picking one lets go of the rest. */
export function aimingAtOne(set: InputProps["set"], others: readonly string[]): InputProps["set"] {
  const cleared = { at: [], ...Object.fromEntries(others.map((key) => [key, undefined])) };
  return (patch) =>
    set(Object.keys(cleared).some((key) => patch[key] !== undefined) ? { ...cleared, ...patch } : patch);
}

/** An input that matters only while the character with this id has a trait, or else nothing. */
export function keyWhile(view: View, id: string | undefined, trait: Trait, key: string): string[] {
  const character = view.character(id);
  return character && sourceOf(view, character, trait) ? [key] : [];
}

export const situationKeys = Object.keys(situationFields);

/** What the table does to this one check, and a key to the art. Both are folded away. */
export function Situation({ also = [], ...props }: InputProps & { also?: readonly string[] }): ReactNode {
  const { ruleset, rights } = useTable();
  const { fields } = findCampaignAction(ruleset, props.command.action);
  const keys = [...also, ...situationKeys].filter((key) => rights.isGm || key !== "gmStoryPoint");
  const given = keys.filter((key) => props.command[key]).map((key) => fields[key]?.label);
  const summary = (
    <span>
      Situation <small>{given.join(", ") || "Boosts, setbacks, upgrades and story points"}</small>
    </span>
  );
  return (
    <div>
      <Disclosure summary={summary}>
        <Inputs {...props} keys={keys} />
      </Disclosure>
      <Disclosure summary="Key to the dice">
        <ul className="genesys-key">
          {dieNames.map((die) => (
            <li key={die}>
              <Die die={die} /> {inWords(die)}
            </li>
          ))}
          {symbolNames.map((symbol) => (
            <li key={symbol}>
              <SymbolCounts amounts={[[symbol, 1]]} named />
            </li>
          ))}
        </ul>
      </Disclosure>
    </div>
  );
}
