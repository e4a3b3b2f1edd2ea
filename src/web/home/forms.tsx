import { type ReactNode, useId, useState } from "react";
import { games } from "../games.js";
import { Button } from "../ui/buttons.js";
import { Select, TextInput, Toggle } from "../ui/inputs.js";

interface NewCampaignProps {
  readonly label: string;
  onCreate(name: string, ruleset: string, sample: boolean): void;
}

export function NewCampaignForm({ label, onCreate }: NewCampaignProps): ReactNode {
  const [name, setName] = useState("Friday night");
  const [ruleset, setRuleset] = useState(games[0]?.id ?? "");
  const [sample, setSample] = useState(true);
  const create = (): void => onCreate(name, ruleset, sample);
  return (
    <>
      <TextInput label="Campaign name" value={name} onChange={setName} onEnter={create} />
      <Select label="Game" value={ruleset} options={games} onChange={setRuleset} />
      <Toggle label="Start with the sample characters" value={sample} onChange={setSample} />
      <Button look="primary" label={label} onClick={create} />
    </>
  );
}

/** `onEnter` takes the name of the campaign to open, once it is made. */
export function ImportForm({ onEnter }: { onEnter(opening: Promise<string>): Promise<void> }): ReactNode {
  const id = useId();
  const [file, setFile] = useState<File>();
  const [typed, setTyped] = useState<string>();
  const [busy, setBusy] = useState(false);
  const name = typed ?? file?.name.replace(/\.json$/i, "") ?? "";
  async function read(chosen: File): Promise<void> {
    setBusy(true);
    await onEnter(import("../library.js").then(({ restoreCampaign }) => restoreCampaign(name, chosen)));
    setBusy(false);
  }
  return (
    <>
      <div className="field">
        <label htmlFor={id}>Exported file</label>
        <input
          id={id}
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      </div>
      <TextInput label="Name for it" help="An import never replaces a campaign." value={name} onChange={setTyped} />
      <Button
        look="primary"
        label={busy ? "Checking…" : "Import"}
        disabled={!file || busy}
        onClick={() => file && read(file)}
      />
    </>
  );
}
