import type { ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import { type Character, count } from "../../api/engine.js";
import {
  type CharacterImport,
  noteHeadings,
  notesByHeading,
  readRows,
  type SheetUpdate,
  underPacks,
  updateOf,
} from "../../api/files.js";
import { freeCharacterId, packsOf, slugOf } from "../../api/table.js";
import { useActor } from "../play/use-command.js";
import { editingOf } from "../sheet/changes.js";
import { SaveBar, useCheck } from "../sheet/save-bar.js";
import { characterFields, SheetForm } from "../sheet/sheet-form.js";
import { type Table, useCommands, useTable } from "../table/context.js";
import { LinkButton } from "../ui/buttons.js";
import { toggled } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { Page } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { Differences, NoteList, Notes } from "./differences.js";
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
          <Notes notes={texts} />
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
  const { spirits = {}, leftBehind = [] } = review;
  return Object.entries(spirits).map(([name, spirit]) => (
    <Toggle
      key={name}
      label={`Bring ${name}`}
      help={`It joins the table at Force ${spirit.sheet.force}, and owes ${count(spirit.services, "service")}.`}
      value={!leftBehind.includes(name)}
      onChange={() => onChange({ ...review, leftBehind: toggled(leftBehind, name) })}
    />
  ));
}

/** The character that a file may be about, of those that this device plays. */
function matchOf({ state, rights }: Table, { id = "", name, corrections }: Review): Character | undefined {
  const played = Object.values(state.characters).filter((one) => rights.plays(one.id));
  const called = (name: unknown): Character | undefined =>
    played.find((one) => one.name === name || [one.id, slugOf(one.name)].includes(slugOf(String(name)) || " "));
  return played.find((one) => one.id === slugOf(id)) ?? called(corrections?.values.name ?? name) ?? called(name);
}

/** The sheet that the file gives, before any correction. */
function proposedBy({ ruleset }: Table, { imported, sheet, favorites = {} }: Review, known?: Character): SheetUpdate {
  if (imported && known) return updateOf(ruleset, imported, known);
  return { sheet: { ...known?.sheet, ...sheet }, favorites, kept: [] };
}

function Proposal({ review, onChange }: ProposalProps): ReactNode {
  const table = useTable();
  const { ruleset, state, idTag } = table;
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const [, pickActor] = useActor();
  const { corrections, leftBehind = [] } = review;
  const match = matchOf(table, review);
  // A sheet that was saved from Leyline is known by its id. An id alone may be a stranger's, from another campaign.
  const isSame = review.id !== undefined && match?.name === review.name && match.id.startsWith(slugOf(review.id));
  const { replaces = isSame } = review;
  const known = replaces ? match : undefined;
  const imported = review.imported && underPacks(ruleset, review.imported, packsOf(state), known);
  const { favorites, kept, ...proposed } = proposedBy(table, { ...review, ...imported?.character, imported }, known);
  const editing = editingOf(characterFields(ruleset), { name: review.name, ...proposed.sheet }, corrections);
  const { name, ...sheet } = editing.shown;
  const id = known?.id ?? freeCharacterId(ruleset, state, match || !review.id ? String(name) : review.id, idTag);
  const spirits = Object.entries(review.spirits ?? {}).filter(([spirit]) => !leftBehind.includes(spirit));
  const command = {
    action: "load-character",
    document: { id, name, sheet, favorites, spirits: Object.fromEntries(spirits) },
  };
  const check = useCheck(id, command);
  async function confirm(override?: true): Promise<void> {
    if (!(await begin({ ...command, override }))) return;
    const casts = Object.keys(review.favorites ?? {}).length > 0;
    if (casts) pickActor(id);
    navigate(casts ? "/" : "/table", { replace: true });
    onChange(undefined);
  }
  return (
    <Page title={`Import ${review.name}`} layout="editor">
      <p className="muted">
        {imported ? "Check the guesses and correct the sheet." : "Check the sheet."} Nothing is saved until you confirm.
      </p>
      {match && (
        <Toggle
          label={`Update ${match.name}`}
          help="They get this sheet, and keep their state in play. Otherwise a new character is added."
          value={replaces}
          onChange={(replaces) => onChange({ ...review, replaces })}
        />
      )}
      {known && check.character && <Differences before={known} after={check.character} />}
      <NoteList title="It keeps" notes={kept} />
      <NoteList title="Favorites that it breaks" notes={check.broken ?? []} />
      {imported && <Findings {...imported} />}
      <h2>Proposed sheet</h2>
      {!known && <Spirits review={review} onChange={onChange} />}
      <SheetForm
        start={proposed.sheet}
        values={editing.shown}
        onChange={(patch) => onChange({ ...review, corrections: editing.changed(patch) })}
      />
      <LinkButton look="quiet" label="Cancel the import" href="/table" replace onClick={() => onChange(undefined)} />
      <SaveBar check={{ ...check, broken: [] }} label="Confirm" onSave={confirm} />
    </Page>
  );
}

export default function ReviewPage(): ReactNode {
  const [review, setReview] = useReview();
  return review ? <Proposal review={review} onChange={setReview} /> : <Redirect to="/table" replace />;
}
