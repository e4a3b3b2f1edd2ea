import { Minus, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { IconButton } from "./buttons.js";

interface StepperProps {
  readonly label: string;
  readonly help?: string;
  readonly min: number;
  readonly max: number;
  readonly value: number | undefined;
  /** What holds while it is empty. */
  readonly fallback?: number;
  onChange(value: number | undefined): void;
}

export function Stepper({ label, help, min, max, value, fallback, onChange }: StepperProps): ReactNode {
  const id = useId();
  const step = (by: number): void => onChange(Math.min(max, Math.max(min, (value ?? fallback ?? 0) + by)));
  return (
    <div className="field inline">
      <label htmlFor={id}>
        {label}
        {help && <small aria-hidden="true">{help}</small>}
      </label>
      <div className="stepper">
        <IconButton icon={Minus} label={`Lower ${label}`} onClick={() => step(-1)} />
        <input
          id={id}
          type="number"
          aria-label={label}
          aria-description={help}
          min={min}
          max={max}
          value={value ?? ""}
          placeholder={String(fallback ?? "–")}
          onChange={({ target }) => onChange(target.value === "" ? undefined : Number(target.value))}
        />
        <IconButton icon={Plus} label={`Raise ${label}`} onClick={() => step(1)} />
      </div>
    </div>
  );
}
