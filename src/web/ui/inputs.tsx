import { Check, type LucideIcon, Plus } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { IconButton } from "./buttons.js";

interface Labeled {
  readonly label: string;
  readonly help?: string;
}

interface TextProps extends Labeled {
  readonly value: string;
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
  /** Gives it several lines. */
  readonly long?: boolean;
  /** What follows the box on its line. */
  readonly children?: ReactNode;
  onChange(value: string): void;
  onEnter?(): void;
}

export function TextInput(props: TextProps): ReactNode {
  const { label, help, value, placeholder, suggestions = [], children, onChange, onEnter } = props;
  const id = useId();
  const Box = props.long ? "textarea" : "input";
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {help && <small id={`${id}-help`}>{help}</small>}
      <div className="row tight">
        <Box
          id={id}
          {...(props.long ? { rows: 4 } : { type: "text" })}
          autoComplete="off"
          aria-describedby={help && `${id}-help`}
          list={suggestions.length > 0 ? `${id}-list` : undefined}
          value={value}
          placeholder={placeholder}
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !onEnter) return;
            event.preventDefault();
            onEnter();
          }}
        />
        {children}
      </div>
      <datalist id={`${id}-list`}>
        {[...new Set(suggestions)].map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </div>
  );
}

/** A box with a button, which does as Enter does. */
export function EntryBox({ icon = Plus, ...box }: TextProps & { icon?: LucideIcon; onEnter(): void }): ReactNode {
  return (
    <TextInput {...box}>
      <IconButton icon={icon} label={`Confirm: ${box.label}`} onClick={box.onEnter} />
    </TextInput>
  );
}

type AdderProps = Pick<TextProps, "label" | "help" | "placeholder" | "suggestions"> & { onAdd(typed: string): void };

/** A box whose text is handed over, and cleared, by its button or by Enter. */
export function Adder({ onAdd, ...text }: AdderProps): ReactNode {
  const [typed, setTyped] = useState("");
  const add = (): void => {
    if (typed.trim() !== "") onAdd(typed.trim());
    setTyped("");
  };
  return <EntryBox {...text} value={typed} onChange={setTyped} onEnter={add} />;
}

/** A box for an answer. Its text stays, in case the answer is refused or cannot be saved. */
export function TypedAnswer({ answer, ...box }: TextProps & { answer(text: string): void }): ReactNode {
  const text = box.value.trim();
  return <EntryBox {...box} icon={Check} onEnter={() => text !== "" && answer(text)} />;
}

interface SelectProps extends Labeled {
  readonly value: string;
  readonly options: readonly { readonly id: string; readonly name: string }[];
  /** The name of the empty value, if it can be empty. */
  readonly empty?: string;
  onChange(id: string): void;
}

export function Select({ label, help, value, options, empty, onChange }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {help && <small id={`${id}-help`}>{help}</small>}
      <select
        id={id}
        aria-describedby={help && `${id}-help`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {empty !== undefined && <option value="">{empty}</option>}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}

type ToggleProps = Labeled & { readonly value: boolean; onChange(on: boolean): void };

export function Toggle({ label, help, value, onChange }: ToggleProps): ReactNode {
  return (
    <label className="field inline toggle">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
    </label>
  );
}
