import { type ReactNode, useState } from "react";
import type { Fields } from "../../api/engine.js";
import { type CampaignAction, type Command, viewOf } from "../../api/table.js";
import { useCommands, useTable } from "../table/context.js";
import { FieldControls } from "../ui/field-control.js";

interface MoveForm {
  readonly controls: ReactNode;
  /** Whether anything has been entered since it was last sent. */
  readonly isFilled: boolean;
  submit(at?: readonly string[]): Promise<boolean>;
}

/** The inputs of one of the GM's moves, for a page that is about something else. */
export function useMoveForm({ id, move, summary }: CampaignAction, fields: Fields = move.fields): MoveForm {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  // Each sending gets fresh controls, so that no box still holds what was sent.
  const [[values, sent], setValues] = useState<[Command, number]>([{}, 0]);
  return {
    isFilled: Object.values(values).some(Boolean),
    async submit(at): Promise<boolean> {
      const isDone = await begin({ ...values, action: id, at });
      if (isDone) setValues([{}, sent + 1]);
      return isDone;
    },
    controls: (
      <>
        <p className="muted">{summary}</p>
        <FieldControls
          key={sent}
          fields={fields}
          values={values}
          suggestions={move.suggest?.(viewOf(ruleset, state))}
          onChange={(patch) => setValues([{ ...values, ...patch }, sent])}
        />
      </>
    ),
  };
}
