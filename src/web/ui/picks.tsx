import { type ReactNode, useState } from "react";
import { type Field, lookUp, type Named } from "../../api/engine.js";
import { Chip, Chips, inWords, isLongId } from "./chips.js";
import { EntryBox, Select, TextInput } from "./inputs.js";

export interface ControlProps {
  readonly field: Field;
  readonly value: unknown;
  /** Names to offer for a free-text field. */
  readonly suggestions?: readonly string[];
  onChange(value: unknown): void;
}

const mostChips = 6;
const other = { id: "…", name: "Other…" };

function named(options: readonly Named[]): { id: string; name: string }[] {
  return options.map(({ id, name }) => ({ id, name: inWords(name ?? id) }));
}

/** What a field's value is called on screen. */
export function nameOf({ control }: Field, value: string): string {
  return (control.kind === "choice" && named(control.options).find(({ id }) => id === value)?.name) || value;
}

function optionsOf({ control }: Field, suggestions: readonly string[] = []): readonly Named[] {
  return control.kind === "choice" ? control.options : suggestions.map((id) => ({ id }));
}

/** Chips for a few names, and a list for many. Where they are only suggestions, any other name can be typed. */
export function OneOf({ field, value, suggestions, onChange }: ControlProps): ReactNode {
  const options = optionsOf(field, suggestions);
  const shown = String(value ?? field.fallback ?? "");
  const known = lookUp(options, shown)?.id;
  const [wantsOther, setWantsOther] = useState(false);
  const typing = wantsOther || (shown !== "" && known === undefined);
  const current = typing ? other.id : (known ?? "");
  const all = [...named(options), ...(field.control.kind === "choice" && !typing ? [] : [other])];
  const pick = (id: string): void => {
    setWantsOther(id === other.id);
    onChange(id === other.id || id === "" ? undefined : id);
  };
  return (
    <>
      {all.length > mostChips ? (
        <Select label={field.label} help={field.help} value={current} options={all} empty="–" onChange={pick} />
      ) : (
        <Chips label={field.label}>
          {all.map(({ id, name }) => (
            <Chip key={id} pressed={id === current} onPress={() => pick(id === current && !field.required ? "" : id)}>
              {name}
            </Chip>
          ))}
        </Chips>
      )}
      {typing && (
        <TextInput
          label={`${field.label}, typed`}
          value={String(value ?? "")}
          onChange={(typed) => [setWantsOther(true), onChange(typed || undefined)]}
        />
      )}
    </>
  );
}

export function examplesOf({ control }: Field): readonly string[] {
  if (control.kind !== "text") return [];
  return control.examples.some(isLongId) ? control.examples.map(inWords) : control.examples;
}

interface AddProps extends Pick<ControlProps, "field" | "suggestions"> {
  readonly label: string;
  /** The text in its box. The value has it from the first letter on, so that Save or a reload cannot drop it. */
  readonly typed: string;
  onType(typed: string): void;
  /** The text is finished, and the box is to be cleared. */
  onEnter(): void;
  onAdd(name: string): void;
}

/** Adds one name to a list or a dictionary. */
export function AddOne({ field, label, suggestions = [], typed, onType, onEnter, onAdd }: AddProps): ReactNode {
  const list = { value: "", empty: "Choose…", options: named(optionsOf(field, suggestions)), onChange: onAdd };
  if (field.control.kind === "choice") return <Select label={label} {...list} />;
  return (
    <>
      {suggestions.length > 0 && <Select label={`Pick for ${field.label}`} {...list} />}
      <EntryBox label={label} suggestions={examplesOf(field)} value={typed} onChange={onType} onEnter={onEnter} />
    </>
  );
}
