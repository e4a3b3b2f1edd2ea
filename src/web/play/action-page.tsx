import { type ReactNode, useDeferredValue, useMemo, useRef } from "react";
import { Link } from "wouter";
import { type Offer, offersOf } from "../../campaign/moves/index.js";
import { viewOf } from "../../campaign/view.js";
import { changesOf } from "../../campaign/wording.js";
import { commonFields } from "../../engine/input.js";
import { RecentLog } from "../pages/log.js";
import type { BuilderProps } from "../screen.js";
import { useDraft } from "../storage.js";
import { CharacterStatus } from "../table/character-card.js";
import { useTable } from "../table/context.js";
import type { KeptDice } from "../table/flow.js";
import { TurnStrip } from "../table/turn-strip.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { PageHeading } from "../ui/heading.js";
import { LineAdjuster } from "./adjust.js";
import { OddsCharts } from "./charts.js";
import { forecastOf } from "./forecast.js";
import { ActionPicker, ActorPicker, Favorites, SaveFavorite, Targets } from "./pickers.js";
import { RollBar } from "./roll-bar.js";
import { useActor, useCommand } from "./use-command.js";
import { Changes, Outcome, Working } from "./working.js";

type PartProps = BuilderProps & { readonly offer: Offer };

/** The game's own builder where it has one, and a plain form for every input that is left. */
function Form(props: PartProps): ReactNode {
  const { offer, command, actor, forecast, set } = props;
  const { ruleset, screen, state } = useTable();
  const builder = screen.builders?.[offer.id];
  const covered = ["as", "at", "favorite", "save", "switches", ...(builder?.keys ?? [])];
  const fields = fieldsWhere({ ...offer.fields, ...commonFields(ruleset, offer) }, (key) => !covered.includes(key));
  // An input that was asked for stays in front once it is given, so that it does not move under the user's finger.
  const asked = useRef(new Set<unknown>()).current;
  if (forecast.refusal?.code === "missing-value") asked.add(forecast.refusal.field);
  const isUpFront = (key: string): boolean => asked.has(key) || (!builder && key in offer.move.fields);
  const hidden = Object.entries(fields).filter(([key]) => !isUpFront(key) && [command[key] ?? []].flat().length > 0);
  const controls = (upFront: boolean): ReactNode => (
    <FieldControls
      fields={fieldsWhere(fields, (key) => isUpFront(key) === upFront)}
      values={command}
      suggestions={offer.move.suggest?.(viewOf(state), actor)}
      onChange={set}
    />
  );
  return (
    <>
      {builder ? <builder.View {...props} /> : <p className="muted">{offer.summary}</p>}
      {offer.move.at && !builder?.keys.includes("at") && <Targets offer={offer} command={command} set={set} />}
      {controls(true)}
      <Disclosure
        summary={
          <span>
            More options <small>{hidden.map(([, { label }]) => label).join(", ")}</small>
          </span>
        }
      >
        {actor && !forecast.refusal && <SaveFavorite command={command} />}
        {controls(false)}
      </Disclosure>
    </>
  );
}

function Outlook({ offer, command, forecast, set }: PartProps): ReactNode {
  const { ruleset } = useTable();
  const { working, preview } = forecast;
  // The headline odds are painted first, and the charts follow.
  const odds = useDeferredValue(forecast.odds);
  if (forecast.refusal) return null;
  return (
    <section className="outlook card stack" aria-labelledby="outlook">
      <h2 id="outlook">{forecast.odds ? "The roll and its odds" : "What would happen"}</h2>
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
}

function KeptDiceNotice({ command }: Pick<BuilderProps, "command">): ReactNode {
  const [kept, setKept] = useDraft<KeptDice>(`${useTable().campaign.name}/kept`);
  if (!kept || kept.action !== command.action || kept.as !== command.as) return null;
  return (
    <p className="notice row spread">
      The dice of the last try are kept for this roll.
      <button type="button" onClick={() => setKept(undefined)}>
        Discard them
      </button>
    </p>
  );
}

function Workbench({ offer }: { offer: Offer }): ReactNode {
  const table = useTable();
  const [playing, pickActor] = useActor();
  const actor = offer.move.as ? playing : undefined;
  const [command, setCommand] = useCommand(offer, actor);
  const forecast = useMemo(() => forecastOf(table, command), [table, command]);
  const props: PartProps = { offer, command, actor, forecast, set: (patch) => setCommand({ ...command, ...patch }) };
  return (
    <main className="workbench">
      <PageHeading title={offer.move.name} hidden />
      <section className="builder stack" aria-label="Builder">
        {table.state.clock.round > 0 && <TurnStrip />}
        <div className="row even">
          {actor && <ActorPicker id={actor.id} onPick={pickActor} />}
          <ActionPicker offer={offer} />
        </div>
        {table.characters.length === 0 && (
          <Link className="button primary" href="/table">
            Add the first character
          </Link>
        )}
        {actor && <CharacterStatus id={actor.id} />}
        <KeptDiceNotice command={command} />
        <Favorites command={command} actor={actor} onPick={setCommand} />
        <Form key={`${offer.id}/${actor?.id}`} {...props} />
      </section>
      <Outlook key={offer.id} {...props} />
      <RollBar {...props} />
      <RecentLog />
    </main>
  );
}

export function ActionPage({ action }: { action: string }): ReactNode {
  const offers = offersOf(useTable().ruleset);
  const offer = offers.find(({ id }) => id === action) ?? (offers[0] as Offer);
  return <Workbench offer={offer} />;
}
