import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { blockCatalogOf, isRecord, LeylineError, orRefusal } from "../../api/engine.js";
import { asWritten, replacedBy, viewOf } from "../../api/table.js";
import { DropZone } from "../import/drop-zone.js";
import { type Review, useReview } from "../import/review.js";
import { useTable } from "../table/context.js";
import { LinkButton } from "../ui/buttons.js";
import { inWords } from "../ui/chips.js";
import { useTask } from "../ui/notice.js";

function LoadSheet(): ReactNode {
  const { ruleset, state, rights } = useTable();
  const [, navigate] = useLocation();
  const [, setReview] = useReview();
  const [run, problem] = useTask();
  function reviewOf(fileName: string, document: unknown): Review {
    const holder = isRecord(document) ? replacedBy(viewOf(ruleset, state), document) : undefined;
    const written = orRefusal(() => asWritten(ruleset, document, rights.plays(holder?.id) ? holder : undefined));
    if (written instanceof LeylineError) throw new LeylineError(written.code, `${fileName}: ${written.message}`);
    return written;
  }
  async function load(file: File): Promise<void> {
    const { readFile } = await import("../import/read-file.js");
    const picked = await readFile(file, ruleset);
    if (picked.kind === "character") setReview({ imported: picked.imported, ...picked.imported.character });
    else setReview(reviewOf(file.name, picked.document));
    navigate("/import");
  }
  return (
    <div className="stack">
      {problem}
      <DropZone
        label="Or load a sheet from a file"
        help="Pick or drop a sheet saved as YAML. The Shadowrun games also take Chummer5 files, GURPS takes GCS, and Genesys takes Foundry VTT."
        onFile={(file) => run(() => load(file))}
      />
    </div>
  );
}

export function AddCharacter(): ReactNode {
  const { ruleset } = useTable();
  const { kinds } = ruleset.campaign;
  return (
    <>
      <h2>Add a character</h2>
      <div className="chips">
        {blockCatalogOf(ruleset) && <LinkButton look="primary" label="From a stat block" href="/blocks" />}
        {Object.keys(kinds).map((kind) => (
          <LinkButton key={kind} label={inWords(kind)} href={`/new/${kind}`} />
        ))}
      </div>
      <LoadSheet />
    </>
  );
}
