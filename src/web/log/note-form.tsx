import type { ReactNode } from "react";
import { useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { TextInput } from "../ui/inputs.js";

/** The GM says with each note who reads it, so that no switch is left in the wrong place. */
export function NoteForm({ onDone }: { onDone(): void }): ReactNode {
  const { name, rights } = useTable();
  const { begin } = useCommands();
  const [text = "", setText] = useDraft<string>(`${name}/note`);
  async function write(secret?: true): Promise<void> {
    if (!(await begin({ action: "note", text, secret }))) return;
    setText(undefined);
    onDone();
  }
  const disabled = text.trim() === "";
  return (
    <section className="card stack">
      <TextInput label="Note" help="It goes in the log and the recap." long value={text} onChange={setText} />
      <div className="row even">
        {rights.isGm && <Button label="Keep it secret" disabled={disabled} onClick={() => write(true)} />}
        <Button label="Tell everyone" disabled={disabled} onClick={() => write()} />
      </div>
    </section>
  );
}
