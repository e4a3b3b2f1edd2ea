import { type ReactNode, useState } from "react";
import { signed } from "../../../api/engine.js";
import { type Fate, ladder, readRung } from "../../../rulesets/fate/index.js";
import { useForecasts } from "../../play/forecast.js";
import type { BuilderProps } from "../../screen.js";
import type { LadderMove } from "./outcome-chances.js";
import { goodChance, OutcomeBar } from "./outcome-chances.js";

interface LadderProps extends BuilderProps<Fate, LadderMove> {
  readonly label: string;
  /** The input that a rung sets. */
  readonly input: "difficulty" | "force";
  readonly typed?: number | string;
  readonly lowest: number;
}

/** The rungs from `lowest` up, each with how a roll against it would go, and a box for any other number. */
export function Ladder({ label, input, typed, lowest, command, set }: LadderProps): ReactNode {
  const rungs = ladder.filter(({ value }) => value >= lowest).toReversed();
  const chosen = readRung(String(typed));
  const forecasts = useForecasts<Fate, LadderMove>(
    Object.fromEntries(rungs.map(({ value }) => [value, { ...command, [input]: value }])),
  );
  // A number on its way to two digits may pass a rung, and must stay in the box meanwhile.
  const [isTyping, setTyping] = useState(false);
  const isOnRung = rungs.some(({ value }) => value === chosen);

  const measured = Object.values(forecasts).map(goodChance).find(Boolean);
  return (
    <fieldset className="fate-ladder">
      <legend>
        {label} <small>{measured && `with the chance of ${measured.of}`}</small>
      </legend>
      <div>
        {rungs.map(({ value, name }) => (
          <button type="button" key={value} aria-pressed={value === chosen} onClick={() => set({ [input]: value })}>
            <span>{name}</span>{" "}
            <span className="fate-rung">
              <b>{input === "force" ? value : signed(value)}</b> <span>{goodChance(forecasts[value])?.chance}</span>
            </span>
            <OutcomeBar forecast={forecasts[value]} />
          </button>
        ))}
        <input
          type="number"
          aria-label={`${label} as a number`}
          placeholder="Other"
          value={isOnRung && !isTyping ? "" : (chosen ?? "")}
          onBlur={() => setTyping(false)}
          onChange={({ target }) => {
            setTyping(true);
            set({ [input]: target.value === "" ? undefined : Number(target.value) });
          }}
        />
      </div>
    </fieldset>
  );
}
