import type { ReactNode } from "react";
import { belongings, type Character, type Field, isRecord } from "../../api/engine.js";
import { makeDocument, sheetKeys, spelled } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { inWords } from "../ui/chips.js";

function isSet(value: unknown): boolean {
  return value !== false && spelled(value) !== "none";
}

function Entry({ label, field, value }: { label: string; field?: Field; value: unknown }): ReactNode {
  const control = field?.control;
  const inner = (key: string): Field | undefined =>
    control?.kind === "group" ? control.fields[key] : control?.kind === "dictionary" ? control.value : undefined;
  return (
    <div className={isRecord(value) ? "compound" : undefined}>
      <dt>{label}</dt>
      <dd>
        {isRecord(value) ? (
          <dl className="entries">
            {Object.entries(value)
              .filter(([, one]) => control?.kind === "dictionary" || isSet(one))
              .map(([key, one]) => (
                <Entry
                  key={key}
                  label={control?.kind === "group" ? (inner(key)?.label ?? key) : inWords(key)}
                  field={inner(key)}
                  value={one}
                />
              ))}
          </dl>
        ) : (
          spelled(value)
        )}
      </dd>
    </div>
  );
}

/** A sheet's entries as a list, for a game that does not draw its own. */
export function PlainSheet({ character }: { character: Character }): ReactNode {
  const { ruleset } = useTable();
  const { sheet } = makeDocument(ruleset, character);
  const fields = ruleset.campaign.shapes.sheet;
  return (
    <dl className="card entries">
      {sheetKeys(ruleset, character)
        .filter((key) => isSet(sheet[key]) && !Object.values<Field | undefined>(belongings).includes(fields[key]))
        .map((key) => (
          <Entry key={key} label={fields[key]?.label ?? key} field={fields[key]} value={sheet[key]} />
        ))}
    </dl>
  );
}
