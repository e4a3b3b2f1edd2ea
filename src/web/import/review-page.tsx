import { type ReactNode, useMemo } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { sheetKeys } from "../../campaign/documents.js";
import { own } from "../../campaign/events.js";
import { freeCharacterId, slugOf } from "../../campaign/ids.js";
import type { Command } from "../../campaign/request.js";
import { count } from "../../engine/working.js";
import type { CharacterImport } from "../../importers/character.js";
import { noteHeadings, notesByHeading } from "../../importers/notes.js";
import { readRows } from "../../importers/read-rows.js";
import { useActor } from "../play/use-command.js";
import { withBlanks } from "../sheet/changes.js";
import { SaveBar } from "../sheet/edit-pages.js";
import { useCommands, useTable } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { PageHeading } from "../ui/heading.js";
import { TextInput, Toggle } from "../ui/inputs.js";
import { type Review, useReview } from "./review.js";

function Findings({ read, notes }: CharacterImport): ReactNode {
  return (
    <>
      <Disclosure className="card" summary="Read from the file">
        <dl className="entries import-read">
          {readRows(read).map(([label, text]) => (
            <div key={label} className={text.length > 24 ? "compound" : undefined}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
      {notesByHeading(notes).map(([heading, texts]) => (
        // The guesses are what needs checking.
        <details key={heading} className="card" open={heading === noteHeadings.guessed}>
          <summary>
            <span>
              {heading} <small>{count(texts.length, "note")}</small>
            </span>
          </summary>
          <ul className="import-notes">
            {[...new Set(texts)].map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

interface ProposalProps {
  readonly review: Review;
  onChange(review: Review | undefined): void;
}

function Spirits({ review, onChange }: ProposalProps): ReactNode {
  return Object.entries(review.imported.character.spirits ?? {}).map(([name, spirit]) => {
    const others = Object.fromEntries(Object.entries(review.spirits ?? {}).filter(([other]) => other !== name));
    return (
      <Toggle
        key={name}
        label={`Bring ${name}`}
        help={`It joins the table at Force ${spirit.sheet.force}, and owes ${count(spirit.services, "service")}.`}
        value={own(review.spirits ?? {}, name) !== undefined}
        onChange={(comes) => onChange({ ...review, spirits: comes ? { ...others, [name]: spirit } : others })}
      />
    );
  });
}

function Proposal({ review, onChange }: ProposalProps): ReactNode {
  const { ruleset, state, rights, idTag } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const [, pickActor] = useActor();
  const { imported, name, sheet, spirits, replaces = false } = review;
  const { character } = imported;
  const namesake = Object.values(state.characters).find(
    (one) => rights.plays(one.id) && [one.id, slugOf(one.name)].includes(slugOf(name)),
  );
  const id = replaces && namesake ? namesake.id : freeCharacterId(name, state, idTag);
  const command = useMemo(
    () => ({ action: "load-character", document: { ...character, id, name, sheet, spirits } }),
    [character, id, name, sheet, spirits],
  );
  const keys = sheetKeys(ruleset, { sheet: { ...character.sheet, kind: sheet.kind } });
  const controls = (usual: boolean): ReactNode => (
    <FieldControls
      fields={fieldsWhere(ruleset.campaign.shapes.sheet, (key) => keys.includes(key) === usual)}
      values={sheet}
      onChange={(patch) => onChange({ ...review, sheet: { ...sheet, ...withBlanks(patch) } })}
    />
  );
  async function confirm(confirmed: Command): Promise<void> {
    if (!(await begin(confirmed))) return;
    const casts = Object.keys(character.favorites ?? {}).length > 0;
    if (casts) pickActor(id);
    navigate(casts ? "/" : "/table", { replace: true });
    onChange(undefined);
  }
  return (
    <main className="page editor">
      <PageHeading title={`Import ${character.name}`} />
      <p className="muted">Check the guesses and correct the sheet. Nothing is saved until you confirm.</p>
      <Findings {...imported} />
      <h2>Proposed sheet</h2>
      <TextInput label="Name" value={name} onChange={(name) => onChange({ ...review, name })} />
      {namesake && (
        <Toggle
          label={`Update ${namesake.name}`}
          help="Someone of this name is at the table. They get this sheet, and keep their state in play."
          value={replaces}
          onChange={(replaces) => onChange({ ...review, replaces })}
        />
      )}
      {id !== namesake?.id && <Spirits review={review} onChange={onChange} />}
      {controls(true)}
      <Disclosure className="card" summary="More entries">
        {controls(false)}
      </Disclosure>
      <Link className="button quiet" href="/table" replace onClick={() => onChange(undefined)}>
        Cancel the import
      </Link>
      <SaveBar id={id} command={command} label="Confirm" onSave={confirm} />
    </main>
  );
}

export default function ReviewPage(): ReactNode {
  const [review, setReview] = useReview();
  return review ? <Proposal review={review} onChange={setReview} /> : <Redirect to="/table" replace />;
}
