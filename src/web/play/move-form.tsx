import { type ReactNode, useState } from "react";
import { type CampaignAction, type Command, viewOf } from "../../api/table.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";

interface Props {
  readonly offer: CampaignAction;
  readonly label: string;
  readonly at?: readonly string[];
}

/** The inputs of one of the GM's moves and its button, for a page that is about something else. */
export function MoveForm({ offer: { id, move, summary }, label, at }: Props): ReactNode {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  const [[values, round], setValues] = useState<[Command, number]>([{}, 0]);
  async function submit(): Promise<void> {
    if (await begin({ ...values, action: id, at })) setValues([{}, round + 1]);
  }
  return (
    <>
      <p className="muted">{summary}</p>
      <FieldControls
        key={round}
        fields={fieldsWhere(move.fields, (key) => !move.fields[key]?.oneRoll)}
        values={values}
        suggestions={move.suggest?.(viewOf(ruleset, state))}
        onChange={(patch) => setValues([{ ...values, ...patch }, round])}
      />
      <Button label={label} onClick={submit} />
    </>
  );
}
