import type { ReactNode } from "react";
import { type Fields, fieldsUnder, type RuleSet } from "../../api/engine.js";
import { type Entries, nameField, packsOf, sheetKeys } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { TextInput } from "../ui/inputs.js";

/** All that can be edited of a character. */
export function characterFields({ campaign: { shapes } }: RuleSet): Fields {
  return { name: nameField, ...shapes.sheet, ...shapes.status };
}

interface Props {
  /** The sheet before this edit. It decides which entries are up front, so that none moves while it is typed in. */
  readonly start: Entries;
  /** The name and the sheet's entries. */
  readonly values: Entries;
  readonly hasFixedKind?: boolean;
  onChange(patch: Entries): void;
}

export function SheetForm({ start, values, hasFixedKind, onChange }: Props): ReactNode {
  const { ruleset, state } = useTable();
  const fields = fieldsUnder(ruleset.campaign.shapes.sheet, packsOf(state));
  const keys = sheetKeys(ruleset, { sheet: { ...start, kind: values.kind } });
  const controls = (keep: (key: string) => boolean): ReactNode => (
    <FieldControls fields={fieldsWhere(fields, keep)} values={values} onChange={onChange} />
  );
  return (
    <>
      <TextInput label="Name" value={String(values.name ?? "")} onChange={(name) => onChange({ name })} />
      {controls((key) => keys.includes(key) && !(key === "kind" && hasFixedKind))}
      {keys.length < Object.keys(fields).length && (
        <Disclosure className="card" summary="More entries">
          {controls((key) => !keys.includes(key))}
        </Disclosure>
      )}
    </>
  );
}
