import { memo, type ReactNode } from "react";
import { type CampaignAction, changesOf } from "../../api/table.js";
import type { BuilderProps } from "../screen.js";
import { useTable } from "../table/context.js";
import { LineAdjuster } from "./adjust.js";
import { OddsCharts } from "./charts.js";
import { targetsOf } from "./use-command.js";
import { Changes, Outcome, Working } from "./working.js";

/** The working and the charts of a command, or what it would do. */
export const Outlook = memo(function Outlook({
  offer,
  command,
  forecast,
  set,
}: BuilderProps & { offer: CampaignAction }): ReactNode {
  const { ruleset, rights } = useTable();
  const { working, preview, odds } = forecast;
  if (forecast.refusal) return null;
  return (
    <section className="outlook card stack" aria-labelledby="outlook">
      <h2 id="outlook">{forecast.odds ? "The roll and its odds" : "What would happen"}</h2>
      {targetsOf(command).some((id) => !rights.knows(id)) && <small>The target's numbers here are your guess.</small>}
      {preview?.status === "finished" && <Outcome outcome={preview.outcome} />}
      {preview?.status === "finished" && <Changes changes={changesOf(ruleset, preview.state, preview.events)} />}
      <Working
        working={working}
        controlsFor={(line) => line.modifiers && <LineAdjuster line={line} offer={offer} command={command} set={set} />}
      />
      {preview?.status === "waiting" && (
        <p className="muted">The rest hangs on a {preview.pending.kind === "roll" ? "roll" : "choice"}.</p>
      )}
      {odds && <OddsCharts odds={odds} measures={offer.move.action?.measures ?? {}} />}
    </section>
  );
});
