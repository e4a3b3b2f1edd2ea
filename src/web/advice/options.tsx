import type { ReactNode } from "react";
import { type Advice, type AdviceOption, describeSearch, describeTriggers, optionFigures } from "../../api/advice.js";
import { Disclosure } from "../ui/disclosure.js";
import { dotsAt, Plot, type Point } from "./plot.js";

interface OptionsProps {
  readonly advice: Advice;
  onPick(option: AdviceOption): void;
}

const mostOthers = 20;

function pointOf({ stakes, effect }: AdviceOption): Point[] {
  return effect !== undefined && Number.isFinite(effect) ? [{ x: stakes.cost ?? 0, y: effect }] : [];
}

function Frontier({ advice, unbeaten, onPick }: OptionsProps & { unbeaten: readonly AdviceOption[] }): ReactNode {
  const points = advice.options.flatMap(pointOf);
  return (
    <Plot across={advice.cost} up={advice.effect} points={points}>
      {(place) => (
        <>
          <path className="beaten" d={dotsAt(points.map(place))} />
          {unbeaten
            .flatMap((option, index) => pointOf(option).map((point) => ({ ...place(point), option, index })))
            .reverse()
            .map(({ x, y, option, index }) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: each mark has a button of the same number below.
              <g key={option.label} className="unbeaten" onClick={() => onPick(option)}>
                <circle cx={x} cy={y} r={9} />
                <text x={x} y={y + 4} textAnchor="middle">
                  {index + 1}
                </text>
              </g>
            ))}
        </>
      )}
    </Plot>
  );
}

function OptionList({ advice, options, onPick }: OptionsProps & { options: readonly AdviceOption[] }): ReactNode {
  return (
    <ol className="options">
      {options.map((option, index) => {
        const [[goal, figure] = [], ...others] = optionFigures(advice, option);
        const triggers = describeTriggers(option.stakes);
        return (
          <li key={option.label}>
            <button type="button" onClick={() => onPick(option)}>
              <span className="row">
                {option.unbeaten && <span className="place">{index + 1}</span>}
                <strong>{option.label}</strong>
                <span className="figure">
                  <b>{figure}</b> <small>{goal}</small>
                </span>
              </span>
              <small className="stakes">
                {others.map(([label, value]) => (
                  <span key={label}>
                    {label} <b>{value}</b>{" "}
                  </span>
                ))}
              </small>
              {triggers && <small>Can pay for: {triggers}</small>}
              <small className="warned">{option.warnings.join(" ")}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** The options that no other beats, as a chart and as buttons that load them, and then the best of the rest. */
export function Options({ advice, onPick }: OptionsProps): ReactNode {
  const unbeaten = advice.options.filter((option) => option.unbeaten);
  const others = advice.options.filter((option) => !option.unbeaten).slice(0, mostOthers);
  return (
    <>
      <Frontier advice={advice} unbeaten={unbeaten} onPick={onPick} />
      <p className="muted" role="status">
        {describeSearch(advice)} {unbeaten.length > 0 && "No other beats these. Tap one to load it."}
      </p>
      {unbeaten.length > 0 && <OptionList advice={advice} options={unbeaten} onPick={onPick} />}
      {others.length > 0 && (
        <Disclosure summary="The best of the rest">
          <OptionList advice={advice} options={others} onPick={onPick} />
        </Disclosure>
      )}
      <small>{advice.repeating}</small>
    </>
  );
}
