import type { ReactNode } from "react";
import { roughly } from "../../../api/engine.js";
import { type Cortex, nameOf, type Rank } from "../../../rulesets/cortex/index.js";
import { useForecasts } from "../../play/forecast.js";
import type { BuilderProps } from "../../screen.js";
import { Chip, Chips } from "../../ui/chips.js";
import { CortexDie } from "./die.js";

export type RollId = "spell" | "conjure" | "test" | "attack" | "recover";

/** For the builder of any command that rolls a pool. */
export type RollProps = BuilderProps<Cortex, RollId>;

/** A change to the command that one tap makes. */
export interface ChipOption {
  readonly name: string;
  readonly rank?: Rank;
  readonly pressed: boolean;
  readonly patch: Readonly<Record<string, unknown>>;
  /** Shown before the odds. */
  readonly note?: string;
  readonly forbidden?: string;
}

interface OptionChipsProps extends RollProps {
  readonly label: string;
  readonly options: readonly ChipOption[];
}

/** A row of chips. Each that is not pressed gives the chance of success with it, or why the rules forbid it. */
export function OptionChips({ label, options, command, forecast, set }: OptionChipsProps): ReactNode {
  const open = options.filter(({ pressed }) => !pressed);
  const forecasts = useForecasts<Cortex, RollId>(
    Object.fromEntries(open.map(({ name, patch }) => [name, { ...command, ...patch }])),
  );
  if (options.length === 0) return null;
  return (
    <Chips label={label} scroll>
      {options.map(({ name, rank, pressed, patch, note, forbidden }) => {
        const ahead = pressed ? forecast : forecasts[name];
        const refusal = !forecast.refusal && ahead?.refusal?.code === "illegal" ? ahead.refusal.problem : undefined;
        return (
          <Chip key={name} pressed={pressed} onPress={() => set(patch)}>
            <span className="cortex-option">
              {rank !== undefined && <CortexDie die={nameOf(rank)} />}
              <span>
                {name}{" "}
                <small className={(forbidden ?? refusal) ? "cortex-forbidden" : undefined}>
                  {forbidden ??
                    refusal ??
                    [note, ahead?.odds && roughly(ahead.odds.success)].filter(Boolean).join(" · ")}
                </small>
              </span>
            </span>
          </Chip>
        );
      })}
    </Chips>
  );
}
