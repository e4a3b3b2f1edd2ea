import { memo, type ReactNode, useState } from "react";
import { type Measures, type Odds, signed, type WordedLine } from "../../api/engine.js";
import { changesOf } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { Chip, Chips, toggled } from "../ui/chips.js";
import { useSettled } from "../ui/spare-time.js";
import { figureText, OddsCharts } from "./charts.js";
import { type PartProps, targetsOf } from "./use-command.js";
import { Changes, Outcome, Working } from "./working.js";

/** Waives a line's modifiers or adds one, where the line is a number that the table can adjust. */
function LineAdjuster({ line, offer, command: { adjustments }, set }: PartProps & { line: WordedLine }): ReactNode {
  const { on } = line;
  if (on === undefined || !offer.adjustable?.[on]) return null;
  const given: string[] = Array.isArray(adjustments) ? adjustments : [];
  const chip = (adjustment: string, words: string): ReactNode => (
    <Chip
      key={adjustment}
      pressed={given.includes(adjustment)}
      onPress={() => set({ adjustments: toggled(given, adjustment) })}
    >
      {words}
    </Chip>
  );
  return (
    <Chips label="The table's call">
      {line.modifiers
        ?.filter(({ rule }) => rule !== "adjustment")
        .map(({ source, amount }) => chip(`${on}:${-amount}:${source} waived`, `Waive ${source}`))}
      {[-2, -1, 1, 2].map((amount) => chip(`${on}:${amount}:GM's call`, signed(amount)))}
    </Chips>
  );
}

const chartsId = "charts";

export function showCharts(): void {
  const charts = document.querySelector<HTMLDetailsElement>(`#${chartsId}`);
  charts?.setAttribute("open", "");
  charts?.scrollIntoView({ block: "start" });
}

function Charts({ odds, measures }: { odds: Odds["odds"]; measures: Measures<never> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const figures = Object.entries(measures).filter(([name, { kind }]) => kind !== "grid" && name in odds);
  return (
    <details id={chartsId} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Exact figures and charts</summary>
      <dl className="figures">
        {figures.map(([name, measure]) => (
          <div key={name}>
            <dt>{measure.label}</dt>
            <dd data-measure={name}>{figureText(measure, odds[name])}</dd>
          </div>
        ))}
      </dl>
      {isOpen && <OddsCharts odds={odds} measures={measures} />}
    </details>
  );
}

const Details = memo(function Details(props: PartProps): ReactNode {
  const { offer, command, forecast } = props;
  const { ruleset, rights } = useTable();
  const { working, preview, odds } = forecast;
  if (forecast.refusal) return null;
  return (
    <section className="outlook card stack" aria-labelledby="outlook">
      <h2 id="outlook">{forecast.odds ? "The roll and its odds" : "What would happen"}</h2>
      {targetsOf(command).some((id) => !rights.knows(id)) && <small>The target's numbers here are your guess.</small>}
      {preview?.status === "finished" && <Outcome outcome={preview.outcome} />}
      {preview?.status === "finished" && <Changes changes={changesOf(ruleset, preview.state, preview.events)} />}
      <Working working={working} controlsFor={(line) => line.modifiers && <LineAdjuster line={line} {...props} />} />
      {preview?.status === "waiting" && (
        <p className="muted">The rest hangs on a {preview.pending.kind === "roll" ? "roll" : "choice"}.</p>
      )}
      {odds && <Charts odds={odds} measures={offer.move.action?.measures ?? {}} />}
    </section>
  );
});

/** The working and the charts of a command, or what it would do. They follow the headline odds. */
export function Outlook({ parts }: { parts: PartProps }): ReactNode {
  return <Details {...useSettled(parts)} />;
}
