import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Field, type Fields, isRecord, keyIn } from "../../api/engine.js";
import { spelled, valueInWords } from "../../api/table.js";
import { Button, IconButton } from "./buttons.js";
import { inWords } from "./chips.js";
import { TextInput, Toggle } from "./inputs.js";
import { Modifiers } from "./modifiers.js";
import { AddOne, type ControlProps, examplesOf, nameOf, OneOf } from "./picks.js";
import { Stepper } from "./stepper.js";

function Several({ field, item, value, suggestions, onChange }: ControlProps & { item: Field }): ReactNode {
  const items: unknown[] = [value ?? []].flat();
  const nested = item.control.kind === "group";
  const [typed, setTyped] = useState("");
  const isInBox = typed.trim() !== "" && items.at(-1) === typed.trim();
  const listed = isInBox ? items.slice(0, -1) : items;
  const type = (text: string): void => {
    setTyped(text);
    onChange(text.trim() === "" ? listed : [...listed, text.trim()]);
  };
  return (
    <fieldset className="group">
      <legend>{field.label}</legend>
      <small>{field.help}</small>
      {listed.map((one, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: equal items may repeat, so their place is their identity.
        <div className="entry" key={index}>
          {nested ? (
            <FieldControl field={item} value={one} onChange={(next) => onChange(items.with(index, next))} />
          ) : (
            <span>{nameOf(item, String(one))}</span>
          )}
          <IconButton
            icon={X}
            look="quiet"
            label={`Remove ${nested ? `${item.label} ${index + 1}` : nameOf(item, String(one))}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      {nested ? (
        <Button label={`Add to ${field.label}`} onClick={() => onChange([...items, {}])} />
      ) : (
        <AddOne
          field={item}
          label={`Add to ${field.label}`}
          suggestions={suggestions}
          typed={isInBox ? typed : ""}
          onType={type}
          onEnter={() => setTyped("")}
          onAdd={(one) => onChange(items.toSpliced(listed.length, 0, one))}
        />
      )}
    </fieldset>
  );
}

function firstValue({ control, fallback }: Field): unknown {
  if (control.kind === "integer") return fallback ?? Math.max(control.min, Math.min(1, control.max));
  return control.kind === "choice" ? (fallback ?? control.options[0]?.id) : control.kind === "group" ? {} : null;
}

function Dictionary({ field, entry, name, value, onChange }: ControlProps & { entry: Field; name: Field }): ReactNode {
  const entries = isRecord(value) ? value : {};
  const labelOf = (key: string): string => inWords(nameOf(name, key));
  const without = (key?: string): object =>
    Object.fromEntries(Object.entries(entries).filter(([other]) => other !== key));
  // `adds` is the entry that the text has made. Text that names an earlier entry makes none.
  const [box, setBox] = useState<{ typed: string; adds?: string }>({ typed: "" });
  const inBox = box.adds !== undefined && Object.hasOwn(entries, box.adds) ? box.adds : undefined;
  const type = (typed: string): void => {
    const others = without(inBox);
    const adds = typed.trim() === "" || keyIn(others, typed.trim()) ? undefined : typed.trim();
    setBox({ typed, adds });
    onChange(adds ? { ...others, [adds]: inBox ? entries[inBox] : firstValue(entry) } : others);
  };
  const row = (key: string): ReactNode => (
    <div className="entry" key={key}>
      <FieldControl
        field={{ ...entry, label: labelOf(key), help: "" }}
        value={entries[key]}
        onChange={(next) => onChange({ ...entries, [key]: next ?? null })}
      />
      <IconButton icon={X} look="quiet" label={`Remove ${labelOf(key)}`} onClick={() => onChange(without(key))} />
    </div>
  );
  // The entry that is being typed comes after its box, which then stays where it is.
  const adder = (
    <AddOne
      key=""
      field={name}
      label={`Add to ${field.label}`}
      typed={box.adds === inBox ? box.typed : ""}
      onType={type}
      onEnter={() => setBox({ typed: "" })}
      onAdd={(key) => keyIn(entries, key) || onChange({ ...entries, [key]: firstValue(entry) })}
    />
  );
  return (
    <fieldset className="group">
      <legend>{field.label}</legend>
      <small>{field.help}</small>
      {[...Object.keys(without(inBox)).map(row), adder, inBox !== undefined && row(inBox)]}
    </fieldset>
  );
}

/** The control for any field, from its own description. */
export function FieldControl(props: ControlProps): ReactNode {
  const { field, onChange } = props;
  const value = props.value ?? undefined;
  const { control, label, help, fallback } = field;
  if (control.kind === "text" && control.on) return <Modifiers {...props} on={control.on} />;
  if (field.repeats) return <Several {...props} item={field} />;
  if (control.kind === "choice" || props.suggestions?.length) return <OneOf {...props} />;
  switch (control.kind) {
    case "integer": {
      const [shown, usual] = [value, fallback].map((one) => (one === undefined ? undefined : Number(one)));
      return (
        <Stepper {...{ label, help, onChange }} min={control.min} max={control.max} value={shown} fallback={usual} />
      );
    }
    case "toggle":
      return <Toggle label={label} help={help} value={value === true} onChange={(on) => onChange(on || undefined)} />;
    case "text":
      return (
        <TextInput
          label={label}
          help={help}
          value={String(value ?? "")}
          long={control.long}
          placeholder={fallback?.toString()}
          suggestions={examplesOf(field)}
          onChange={(typed) => onChange(typed || undefined)}
        />
      );
    case "list":
      return <Several {...props} item={control.item} />;
    case "dictionary":
      return <Dictionary {...props} entry={control.value} name={control.key} />;
    case "group":
      return <Group {...props} fields={control.fields} />;
    default:
      return null;
  }
}

function Group({ field, fields: all, value, onChange }: ControlProps & { fields: Fields }): ReactNode {
  const values = isRecord(value) ? value : {};
  const { label } = field;
  const fields = fieldsWhere(all, (key) => !all[key]?.unlisted);
  const filled = Object.entries(values).filter(([key, one]) => key in fields && one && spelled(one) !== "none");
  // One that was just added starts open, to be filled in.
  const [startsOpen] = useState(Object.keys(values).length === 0);
  return (
    <details className="nested" open={startsOpen}>
      <summary>
        <span>
          {label} <small>{valueInWords(field, Object.fromEntries(filled), String)}</small>
        </span>
      </summary>
      <fieldset aria-label={label} className="stack">
        <FieldControls fields={fields} values={values} onChange={(patch) => onChange({ ...values, ...patch })} />
      </fieldset>
    </details>
  );
}

interface ControlsProps {
  readonly fields: Fields;
  readonly values: Readonly<Record<string, unknown>>;
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
  onChange(patch: Record<string, unknown>): void;
}

export function FieldControls({ fields, values, suggestions, onChange }: ControlsProps): ReactNode {
  return Object.entries(fields).map(([key, field]) => (
    <FieldControl
      key={key}
      field={field}
      value={values[key]}
      suggestions={suggestions?.[key]}
      onChange={(value) => onChange({ [key]: value })}
    />
  ));
}

/** The fields whose keys pass `keep`. */
export function fieldsWhere(fields: Fields, keep: (key: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => keep(key)));
}
