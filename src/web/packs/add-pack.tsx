import { type ReactNode, useState } from "react";
import { loosely } from "../../api/engine.js";
import { listCatalogOf, needPack, type PackImport, wholeText } from "../../api/files.js";
import { contentsOf } from "../../api/table.js";
import { DropZone } from "../import/drop-zone.js";
import { piecesOf } from "../import/read-file.js";
import { previewOf } from "../play/forecast.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { focus } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";
import { Problem, useTask } from "../ui/notice.js";
import { PackContents } from "./contents.js";

function Review({ imported: { pack, notes }, onClose }: { imported: PackImport; onClose(): void }): ReactNode {
  const table = useTable();
  const { begin } = useCommands();
  const [name, setName] = useState(pack.name);
  const command = { action: "add-pack", pack: { ...pack, name } };
  const { refusal } = previewOf(table, command);
  const replaces = Object.values(table.state.packs ?? {}).some((other) => loosely(other.name) === loosely(name));
  const add = async (): Promise<void> => {
    if (await begin(command)) onClose();
  };
  return (
    <section className="stack" aria-label="Review">
      <h3 tabIndex={-1} ref={focus}>
        The file has {contentsOf(table.ruleset, pack)}
      </h3>
      <PackContents pack={pack} notes={notes} />
      <TextInput label="Name of the pack" value={name} onChange={setName} />
      {refusal && <Problem>{refusal.message}</Problem>}
      <Button
        look="primary"
        label={replaces ? "Replace the pack" : "Add the pack"}
        disabled={refusal !== undefined}
        onClick={add}
      />
      <Button look="quiet" label="Cancel" onClick={onClose} />
    </section>
  );
}

/** Takes a file, and shows what it would add before anything is saved. */
export function AddPack(): ReactNode {
  const { ruleset } = useTable();
  const [imported, setImported] = useState<PackImport>();
  const [run, problem] = useTask();
  async function read(file: File): Promise<void> {
    setImported(undefined);
    const text = await wholeText(file.name, piecesOf(file, "pack", "spells"));
    setImported(needPack(text, { ruleset, fileName: file.name }));
  }
  return (
    <>
      <DropZone
        label="Add a pack"
        help={`Pick or drop a pack in YAML or JSON${listCatalogOf(ruleset) ? ", or a spell list in CSV" : ""}.`}
        onFile={(file) => run(() => read(file))}
      />
      {problem}
      {imported && <Review imported={imported} onClose={() => setImported(undefined)} />}
    </>
  );
}
