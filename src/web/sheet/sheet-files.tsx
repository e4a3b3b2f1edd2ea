import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { isRecord, LeylineError, orRefusal } from "../../api/engine.js";
import { asWritten, own, replacedBy, viewOf } from "../../api/table.js";
import { download } from "../files.js";
import { DropZone } from "../import/drop-zone.js";
import { type Review, useReview } from "../import/review.js";
import { useTable } from "../table/context.js";
import { messageOf, Problem } from "../ui/notice.js";

// The parsers are loaded only when a file is written or read.

export function DownloadSheet({ id }: { id: string }): ReactNode {
  const { ruleset, state } = useTable();
  const character = own(state.characters, id);
  async function save(): Promise<void> {
    const { sheetFileOf } = await import("../import/read-file.js");
    if (character) download(`${id}.yaml`, [sheetFileOf(ruleset, character)]);
  }
  return (
    <button type="button" onClick={save}>
      Save as YAML
    </button>
  );
}

export function LoadSheet(): ReactNode {
  const { ruleset, state, rights } = useTable();
  const [, navigate] = useLocation();
  const [, setReview] = useReview();
  const [problem, setProblem] = useState<string>();
  function reviewOf(fileName: string, document: unknown): Review {
    const holder = isRecord(document) ? replacedBy(viewOf(ruleset, state), document) : undefined;
    const written = orRefusal(() => asWritten(ruleset, document, rights.plays(holder?.id) ? holder : undefined));
    if (written instanceof LeylineError) throw new LeylineError(written.code, `${fileName}: ${written.message}`);
    return written;
  }
  async function load(file: File): Promise<void> {
    try {
      const { readFile } = await import("../import/read-file.js");
      const picked = await readFile(file, ruleset);
      if (picked.kind === "character") setReview({ imported: picked.imported, ...picked.imported.character });
      else setReview(reviewOf(file.name, picked.document));
      navigate("/import");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <div className="stack">
      {problem && <Problem>{problem}</Problem>}
      <DropZone
        label="Or load a sheet from a file"
        help="Pick or drop a sheet saved as YAML. The Shadowrun games also take Chummer5 files, GURPS takes GCS, and Genesys takes Foundry VTT."
        onFile={load}
      />
    </div>
  );
}
