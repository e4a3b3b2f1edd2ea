import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { type LeylineError, roughly } from "../../api/engine.js";
import { own, turnOf } from "../../api/table.js";
import { CollapseRisk, SuggestButton } from "../advice/counsel.js";
import { writeDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { lastActionKey } from "../table/flow.js";
import { Button, Icon } from "../ui/buttons.js";
import { showCharts } from "./outlook.js";
import { enemiesOf, oneRollCleared, type PartProps, passesTurn, targetsOf } from "./use-command.js";

const mostSentences = 4;

/** The end of an outcome, where what matters most is usually told. */
function gistOf(outcome: readonly string[]): string {
  return `${outcome.length > mostSentences ? "… " : ""}${outcome.slice(-mostSentences).join(" ")}`;
}

/** One whole percentage, and what is at stake. It opens the charts. */
function Lead({ offer, forecast }: PartProps): ReactNode {
  const { screen } = useTable();
  const odds = forecast.odds as Readonly<Record<string, unknown>>;
  const measures = offer.move.action?.measures ?? {};
  const names = [...(screen.headline ?? []), ...Object.keys(measures)];
  const name = names.find((one) => measures[one]?.kind === "chance" && one in odds);
  const { cost, effect } = screen.stakes?.(forecast) ?? {};
  return (
    <button type="button" className="lead quiet" aria-description="Shows the charts" onClick={showCharts}>
      {name && (
        <span className="chance">
          <b>{roughly(odds[name] as number)}</b> {measures[name]?.label.toLowerCase()}
        </span>
      )}
      <span className="stakes">
        {effect && <span>{effect}</span>} {cost && <span className="cost">{cost}</span>}{" "}
        {!(name || cost || effect) && "The odds"}
      </span>
      <Icon of={ChartColumn} />
    </button>
  );
}

/** An input that is still blank is no fault, and gets a prompt. */
function Refusal({
  refusal: { code, field = "", brief },
  offer,
}: Pick<PartProps, "offer"> & { refusal: LeylineError }): ReactNode {
  const label = offer.fields[field]?.label;
  if (code === "missing-value" && label)
    return <p className="muted">{field === "at" ? "Pick a target." : `Fill in “${label}”.`}</p>;
  return <p className="refusal">{label ? `${label}: ${brief}` : brief}</p>;
}

/** The headline odds and the main action, within reach of a thumb. */
export function RollBar(props: PartProps): ReactNode {
  const { offer, command, forecast, set } = props;
  const { begin } = useCommands();
  const table = useTable();
  const { rights, state } = table;
  const { odds, preview, refusal } = forecast;
  // What a stand-in makes impossible may well be possible with the real character.
  const isGuessed = targetsOf(command).some((id) => !rights.knows(id));
  const rolls = odds
    ? Object.keys(offer.rolls).length > 0
    : preview?.status === "waiting" && (preview.pending.kind === "roll" || offer.move.rolls !== undefined);
  const targets = targetsOf(command).flatMap((id) => own(state.characters, id) ?? []);
  const play = async (typed: boolean): Promise<void> => {
    const meant = passesTurn(offer) ? { ...command, turn: turnOf(state.clock) } : command;
    if (!(await begin(meant, { typed }))) return;
    set(oneRollCleared(table, offer));
    if (targets.some((target) => enemiesOf(table, command.as).includes(target)))
      writeDraft(lastActionKey(table.name, command.as), offer.id);
  };
  return (
    <div className="roll-bar">
      <div role="status">
        {odds && <Lead {...props} />}
        {preview?.status === "finished" && <p className="foreseen">{gistOf(preview.outcome)}</p>}
        {refusal && <Refusal refusal={refusal} offer={offer} />}
      </div>
      <CollapseRisk {...props} />
      <div className="row even">
        <SuggestButton {...props} />
        {refusal?.code === "illegal" && rights.isGm && (
          <Button label="The GM allows it" onClick={() => set({ override: true })} />
        )}
        {rolls && <Button label="Enter my dice" onClick={() => play(true)} />}
        {refusal && isGuessed && <Button label="Try it anyway" onClick={() => play(false)} />}
        <Button
          look="primary"
          label={rolls || (refusal && offer.move.action) ? "Roll" : "Do it"}
          detail={targets.length > 1 ? `${targets.length} characters` : targets[0] && `at ${targets[0].name}`}
          disabled={refusal !== undefined}
          onClick={() => play(false)}
        />
      </div>
    </div>
  );
}
