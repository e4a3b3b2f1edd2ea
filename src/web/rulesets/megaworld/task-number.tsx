import { Minus, Plus } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { signed } from "../../../api/engine.js";
import {
  countFaces,
  type Dimension,
  diceRules,
  dimensions,
  megaworld,
  nameFaces,
  type Row,
  type Slope,
  scales,
  slopeOf,
  switches,
  usualActions,
} from "../../../rulesets/megaworld/index.js";
import { useWorkingAhead } from "../../play/forecast.js";
import { useView } from "../../table/context.js";
import { IconButton } from "../../ui/buttons.js";
import { inWords } from "../../ui/chips.js";
import { Die } from "./dice.js";
import { type CastProps, rowIn, taskNumberOf } from "./reading.js";

const plateauRules = [diceRules.sixes.id, switches.steepDifficulty.id];

function describeLimits(slope: (dimension: Dimension) => Slope | undefined): string {
  const limits = dimensions.flatMap((dimension) => {
    const plateau = slope(dimension)?.plateau;
    return plateau ? `${dimension} ${plateau.name}` : [];
  });
  if (limits.length === 0) return "The taller a bar, the more faces succeed there.";
  return `Only sixes succeed along the dots: from ${limits.join(", or ")}.`;
}

/** The task number, the faces that beat it, and the three sliders that make it. */
export function TaskNumber({ command, forecast, spell, set }: CastProps): ReactNode {
  const view = useView(megaworld);
  const rows = { range: rowIn(command, "range"), area: rowIn(command, "area"), duration: rowIn(command, "duration") };
  const nextRows = dimensions.flatMap((one) =>
    [1, -1].map((by) => ({ [one]: scales[one][rows[one].step + by]?.name })),
  );
  useWorkingAhead(command, nextRows, (patch) => ({ ...command, ...patch }));
  const threshold = forecast.setup?.threshold;
  const isPaced = command.action === "spell" && !command.reaction;
  const actions = isPaced ? Number(command.actions ?? usualActions) : usualActions;
  const pricing = spell && { rows, quotient: spell.quotient, actions, literal: view.isOn(switches.literalFormula) };
  const slope = (dimension: Dimension): Slope | undefined =>
    threshold === undefined ? undefined : pricing && slopeOf(pricing, threshold, dimension);
  const plateau = forecast.working.find(({ rule, tone }) => tone === "warning" && plateauRules.includes(rule));
  return (
    <section className="megaworld-task" aria-label="Task number">
      <div className="row spread">
        <p className="row">
          <b>{taskNumberOf(forecast)}</b>
          <small>Task number</small>
        </p>
        {threshold !== undefined && (
          <span className="dice" role="img" aria-label={nameFaces(threshold)}>
            {Array.from({ length: countFaces(threshold).sides }, (_, index) => String(index + 1)).map((face) => (
              <Die key={face} die="d6" face={face} threshold={threshold} />
            ))}
          </span>
        )}
      </div>
      {dimensions.map((dimension) => (
        <ScaleSlider
          key={dimension}
          dimension={dimension}
          row={rows[dimension]}
          slope={slope(dimension)}
          onChange={({ name }) => set({ [dimension]: name })}
        />
      ))}
      <small className={plateau && "megaworld-warning"}>{plateau?.text ?? describeLimits(slope)}</small>
    </section>
  );
}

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
function ScaleSlider({ dimension, row, slope, onChange }: SliderProps): ReactNode {
  const rows = scales[dimension];
  const plateau = slope?.plateau;
  const moveTo = (step: number): void => onChange(rows[step] ?? row);
  const flat = plateau && (plateau.step === 0 ? "only sixes on any row" : `only sixes from ${plateau.name}`);
  return (
    <div className="megaworld-slider">
      <IconButton icon={Minus} label={`Lower ${dimension}`} onClick={() => moveTo(row.step - 1)} />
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
      <IconButton icon={Plus} label={`Raise ${dimension}`} onClick={() => moveTo(row.step + 1)} />
    </div>
  );
}
