import { Minus, Plus } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { signed } from "../../../engine/facts/working.js";
import { type Dimension, type Row, scales } from "../../../rulesets/megaworld/content/scales.js";
import type { Slope } from "../../../rulesets/megaworld/mechanics/slopes.js";
import { inWords } from "../../ui/chips.js";

interface SliderProps {
  readonly dimension: Dimension;
  readonly row: Row;
  /** Nothing while the casting is refused. */
  readonly slope?: Slope;
  onChange(row: Row): void;
}

function nameOf(dimension: Dimension, { name, step }: Row): string {
  return dimension === "area" && step === 0 ? "one target" : name;
}

/** One column of the table. Its track shows how the dice would fare on each row. */
export function ScaleSlider({ dimension, row, slope, onChange }: SliderProps): ReactNode {
  const rows = scales[dimension];
  const plateau = slope?.plateau;
  const moveTo = (step: number): void => onChange(rows[step] ?? row);
  const flat = plateau && (plateau.step === 0 ? "only sixes on any row" : `only sixes from ${plateau.name}`);
  return (
    <div className="megaworld-slider">
      <button type="button" className="icon" aria-label={`Lower ${dimension}`} onClick={() => moveTo(row.step - 1)}>
        <Minus />
      </button>
      <div>
        <p aria-hidden="true">
          {inWords(dimension)} <b>{nameOf(dimension, row)}</b> <span>{signed(row.step)}</span>
        </p>
        <div className="megaworld-slope">
          {rows.map(({ step }) => (
            <span
              key={step}
              data-flat={(plateau && step >= plateau.step) || undefined}
              style={{ "--share": slope?.shares[step] ?? 0 } as CSSProperties}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={inWords(dimension)}
          aria-valuetext={`${nameOf(dimension, row)}, adds ${row.step}`}
          aria-description={flat}
          title={flat && inWords(flat)}
          max={rows.length - 1}
          value={row.step}
          onChange={({ target }) => moveTo(target.valueAsNumber)}
        />
      </div>
      <button type="button" className="icon" aria-label={`Raise ${dimension}`} onClick={() => moveTo(row.step + 1)}>
        <Plus />
      </button>
    </div>
  );
}
