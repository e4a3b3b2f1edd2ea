import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { makeDocument } from "../../campaign/documents.js";
import { own } from "../../campaign/events.js";
import type { Command } from "../../campaign/request.js";
import { download } from "../files.js";
import { DropZone } from "../import/drop-zone.js";
import { useReview } from "../import/review.js";
import { previewOf } from "../play/forecast.js";
import { useCommands, useTable } from "../table/context.js";
import { messageOf, Problem } from "../ui/notice.js";

// The parsers are loaded only when a file is written or read.

export function DownloadSheet({ id }: { id: string }): ReactNode {
  const { ruleset, state } = useTable();
  const character = own(state.characters, id);
  async function save(): Promise<void> {
    const { makeSheetFile } = await import("../../table/sheet-file.js");
    if (character) download(`${id}.yaml`, [makeSheetFile(ruleset, makeDocument(ruleset, character))]);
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
  const [, navigate] = useLocation();
  const [, setReview] = useReview();
  const [refused, setRefused] = useState<{ problem: string; overridable?: Command }>();
  async function load(file: File): Promise<void> {
    try {
      const { readFile } = await import("../import/read-file.js");
      const picked = await readFile(file, table.ruleset);
      if (picked.kind === "character") {
        setReview({ imported: picked.imported, ...picked.imported.character });
        return navigate("/import");
      }
      const command = { action: "load-character", document: picked.document };
      const { refusal } = previewOf(table, command);
      setRefused(
        refusal && {
          problem: `${file.name}: ${refusal.message}`,
          overridable: refusal.code === "illegal" && table.rights.isGm ? command : undefined,
        },
      );
      if (!refusal) await begin(command);
    } catch (error) {
      setRefused({ problem: messageOf(error) });
    }
  }
  const override = async (): Promise<void> => {
    if (await begin({ ...refused?.overridable, override: true })) setRefused(undefined);
  };
  return (
    <div className="stack">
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
      <DropZone
        label="Or load a sheet from a file"
        help="Pick or drop a sheet saved as YAML. The Shadowrun games also take Chummer5 files, GURPS takes GCS, and Genesys takes Foundry VTT."
        onFile={load}
      />
    </div>
  );
}
