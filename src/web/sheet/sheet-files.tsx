import { type ReactNode, useId, useState } from "react";
import type { Command } from "../../campaign/request.js";
import { download, piecesOf } from "../files.js";
import { previewOf } from "../play/forecast.js";
import { useCommands, useTable } from "../table/context.js";
import { messageOf, Problem } from "../ui/notice.js";

// The YAML library is loaded only when a file is written or read.

export function DownloadSheet({ id }: { id: string }): ReactNode {
  const { campaign, ruleset } = useTable();
  async function save(): Promise<void> {
    const { makeSheetFile } = await import("../../table/sheet-file.js");
    download(`${id}.yaml`, [makeSheetFile(ruleset, await campaign.sheet(id))]);
  }
  return (
    <button type="button" onClick={save}>
      Save as YAML
    </button>
  );
}

export function LoadSheet(): ReactNode {
  const table = useTable();
  const { begin } = useCommands();
  const id = useId();
  const [refused, setRefused] = useState<{ problem: string; overridable?: Command }>();
  async function load(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      const { parseSheetFile } = await import("../../table/sheet-file.js");
      const command = { action: "load-character", document: await parseSheetFile(file.name, piecesOf(file)) };
      const { refusal } = previewOf(table, command);
      setRefused(
        refusal && {
          problem: `${file.name}: ${refusal.message}`,
          overridable: refusal.code === "illegal" ? command : undefined,
        },
      );
      if (!refusal) await begin(command);
    } catch (error) {
      setRefused({ problem: messageOf(error) });
    }
    // So that the same file can be picked again once it is mended.
    input.value = "";
  }
  const override = async (): Promise<void> => {
    if (await begin({ ...refused?.overridable, override: true })) setRefused(undefined);
  };
  return (
    <div className="field stack">
      <label htmlFor={id}>Or load a sheet from a YAML file</label>
      <input id={id} type="file" accept=".yaml,.yml,.json" onChange={({ target }) => load(target)} />
      {refused && (
        <Problem>
          <span>{refused.problem}</span>
          {refused.overridable && (
            <button type="button" onClick={override}>
              The GM allows it
            </button>
          )}
        </Problem>
      )}
    </div>
  );
}
