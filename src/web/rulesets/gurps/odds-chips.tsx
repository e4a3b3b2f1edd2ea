import { type ReactNode, useEffect, useRef } from "react";
import { decimal, roughly } from "../../../api/engine.js";
import { Chip, Chips } from "../../ui/chips.js";
import { type CastFigures, useVariations, type Variation, whyNot } from "./variations.js";

interface Option {
  readonly id: string;
  readonly name: string;
  readonly pressed: boolean;
  /** The change to the command whose odds the chip shows. */
  readonly patch: Variation;
  readonly shows?: readonly ("success" | "damage" | "drain")[];
  /** What holds the line of the odds until they are known. */
  readonly meanwhile?: string;
  onPress(): void;
}

interface ChipsProps {
  readonly label: string;
  readonly command: Variation;
  readonly options: readonly Option[];
  readonly scroll?: boolean;
}

function gist({ shows = ["success", "drain"], meanwhile = "–" }: Option, odds?: CastFigures): string {
  const parts = shows.flatMap((name) => {
    const figure = odds?.[name];
    if (figure === undefined) return [];
    return typeof figure === "number" ? roughly(figure) : `${name} ${decimal(Number(figure.mean.toFixed(1)))}`;
  });
  return parts.join(" · ") || meanwhile;
}

/** Chips that each say what they would make of the odds, or why the rules forbid them. */
export function OddsChips({ label, command, options, scroll }: ChipsProps): ReactNode {
  const forecasts = useVariations(command, options);
  return (
    <Chips label={label} scroll={scroll}>
      {options.map((option) => {
        const { id, name, pressed, onPress } = option;
        const detail = gist(option, forecasts[id]?.odds);
        return (
          <Chip key={id} forbidden={whyNot(forecasts[id])} {...{ detail, pressed, onPress }}>
            {name}
          </Chip>
        );
      })}
    </Chips>
  );
}

/** One line of them that keeps the picked one in sight, since a favorite can pick it from afar. */
export function PickRow(props: ChipsProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const picked = props.options.find(({ pressed }) => pressed)?.id;
  useEffect(() => {
    const chip = picked === undefined ? null : row.current?.querySelector('[aria-pressed="true"]');
    const line = chip?.parentElement;
    if (!chip || !line) return;
    const [inner, outer] = [chip.getBoundingClientRect(), line.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right) {
      line.scrollBy({ left: inner.left - outer.left - (outer.width - inner.width) / 2 });
    }
  }, [picked]);
  return (
    <div ref={row} className="gurps-picks">
      <OddsChips {...props} scroll />
    </div>
  );
}
