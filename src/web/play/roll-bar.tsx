import type { ReactNode } from "react";
import { type CampaignAction, own, turnOf } from "../../api/table.js";
import { CollapseRisk, SuggestButton } from "../advice/counsel.js";
import { writeDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { lastActionKey } from "../table/flow.js";
import { Button } from "../ui/buttons.js";
import { figureText } from "./charts.js";
import { enemiesOf, oneRollCleared, type PartProps, passesTurn, targetsOf } from "./use-command.js";

const mostFigures = 4;

const mostSentences = 4;

/** The end of an outcome, where what matters most is usually told. */
function gistOf(outcome: readonly string[]): string {
  return `${outcome.length > mostSentences ? "… " : ""}${outcome.slice(-mostSentences).join(" ")}`;
}

function Figures({ offer, odds }: { offer: CampaignAction; odds: Readonly<Record<string, unknown>> }): ReactNode {
  const { screen } = useTable();
  const measures = offer.move.action?.measures ?? {};
  const names = screen.headline?.some((name) => name in odds) ? screen.headline : Object.keys(measures);
  const shown = names.flatMap((name) => {
    const measure = measures[name];
    return measure && measure.kind !== "grid" && name in odds ? [{ name, measure }] : [];
  });
  return (
    <dl className="figures">
      {shown.slice(0, mostFigures).map(({ name, measure }) => (
        <div key={name}>
          <dt>{measure.label}</dt>
          <dd data-measure={name}>{figureText(measure, odds[name])}</dd>
        </div>
      ))}
    </dl>
  );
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
  const fieldLabel = refusal?.field && offer.fields[refusal.field]?.label;
  return (
    <div className="roll-bar">
      <div role="status">
        {odds && <Figures offer={offer} odds={odds} />}
        {preview?.status === "finished" && <p className="foreseen">{gistOf(preview.outcome)}</p>}
        {refusal && <p className="refusal">{`${fieldLabel ? `${fieldLabel}: ` : ""}${refusal.problem}`}</p>}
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
