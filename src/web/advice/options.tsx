import type { ReactNode } from "react";
import {
  type Advice,
  type AdviceOption,
  briefFigureOf,
  describeSearch,
  describeTriggers,
  highlightsOf,
  optionFigures,
} from "../../api/advice.js";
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

interface Listed {
  readonly option: AdviceOption;
  readonly reason?: string;
}

/** Those without a reason are the chart's, and carry its numbers. */
function OptionList({ advice, listed, onPick }: OptionsProps & { listed: readonly Listed[] }): ReactNode {
  return (
    <ol className="options">
      {listed.map(({ option, reason }, index) => {
        const [[goal, figure] = [], ...others] = optionFigures(advice, option, briefFigureOf);
        const triggers = describeTriggers(option.stakes);
        return (
          <li key={option.label}>
            <button type="button" onClick={() => onPick(option)}>
              {reason && <small className="reason">{reason}</small>}
              <span className="row">
                {!reason && option.unbeaten && <span className="place">{index + 1}</span>}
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

/** A handful of options as buttons that load them. The chart and the longer list are folded away. */
export function Options({ advice, onPick }: OptionsProps): ReactNode {
  const highlights = highlightsOf(advice);
  const unbeaten = advice.options.filter((option) => option.unbeaten);
  const others = advice.options.filter((option) => !option.unbeaten).slice(0, mostOthers);
  return (
    <>
      <p className="muted" role="status">
        {describeSearch(advice)} {highlights.length > 0 && "Tap one to load it."}
      </p>
      {highlights.length > 0 && <OptionList advice={advice} listed={highlights} onPick={onPick} />}
      {advice.options.length > highlights.length && (
        <Disclosure summary="More options">
          <Frontier advice={advice} unbeaten={unbeaten} onPick={onPick} />
          <small>Nothing gives more for less than the numbered ones.</small>
          <OptionList advice={advice} listed={[...unbeaten, ...others].map((option) => ({ option }))} onPick={onPick} />
        </Disclosure>
      )}
      <small>{advice.repeating}</small>
    </>
  );
}
