import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Redirect, useLocation } from "wouter";
import { sheetKeys } from "../../campaign/documents.js";
import { own } from "../../campaign/events.js";
import { freeCharacterId } from "../../campaign/ids.js";
import type { Command } from "../../campaign/request.js";
import { viewOf } from "../../campaign/view.js";
import type { Character } from "../../engine/state.js";
import { previewOf } from "../play/forecast.js";
import { useActor } from "../play/use-command.js";
import { useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { PageHeading } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";

type Entries = Readonly<Record<string, unknown>>;

/** Only what was changed, so that whatever else happens to the character meanwhile is kept. */
interface Changes {
  readonly name?: string;
  readonly values: Entries;
}

interface EditorProps {
  readonly title: string;
  readonly id: string;
  readonly draftKey: string;
  readonly start: Pick<Character, "name" | "sheet"> & Partial<Pick<Character, "status">>;
  readonly children?: ReactNode;
  commandFor(changes: Changes): Command;
  onSaved(): void;
}

/** The check of a sheet as it is being written: its running totals, and what the rules have against it. */
function SaveBar({ id, command, onSave }: { id: string; command: Command; onSave(command: Command): void }): ReactNode {
  const table = useTable();
  const { ruleset, screen } = table;
  const checked = useDeferredValue(command);
  const { refusal, character, details } = useMemo(() => {
    const strict = previewOf(table, checked);
    const { preview } = strict.refusal?.code === "illegal" ? previewOf(table, { ...checked, override: true }) : strict;
    const character = preview?.status === "finished" ? own(preview.state.characters, id) : undefined;
    const details =
      preview?.status === "finished" && character
        ? ruleset.campaign.portray(viewOf(preview.state), character).details
        : [];
    return { refusal: strict.refusal, character, details };
  }, [table, ruleset, checked, id]);
  return (
    <div className="roll-bar">
      <div role="status">
        {character && screen.SheetTally ? <screen.SheetTally character={character} /> : <small>{details[0]}</small>}
        {refusal && <p className="refusal">{refusal.message}</p>}
      </div>
      <div className="row even">
        {refusal?.code === "illegal" && (
          <button type="button" onClick={() => onSave({ ...command, override: true })}>
            The GM allows it
          </button>
        )}
        <button type="button" className="primary" disabled={refusal !== undefined} onClick={() => onSave(command)}>
          Save
        </button>
      </div>
    </div>
  );
}

function Editor({ title, id, draftKey, start, children, commandFor, onSaved }: EditorProps): ReactNode {
  const { campaign, ruleset } = useTable();
  const { begin } = useCommands();
  const [draft, setDraft] = useDraft<Changes>(`${campaign.name}/${draftKey}`);
  const changes = draft ?? { values: {} };
  const values = { ...start.sheet, ...start.status, ...changes.values };
  const { sheet, status } = ruleset.campaign.shapes;
  const keys = sheetKeys(ruleset, { sheet: { ...start.sheet, kind: changes.values.kind ?? start.sheet.kind } });
  const change = (patch: Entries): void => {
    const cleared = Object.entries(patch).map(([key, value]) => [key, value ?? null]);
    setDraft({ ...changes, values: { ...changes.values, ...Object.fromEntries(cleared) } });
  };
  const save = async (command: Command): Promise<void> => {
    if (!(await begin(command))) return;
    setDraft(undefined);
    onSaved();
  };
  return (
    <main className="page editor">
      <PageHeading title={title} />
      {children}
      <TextInput label="Name" value={changes.name ?? start.name} onChange={(name) => setDraft({ ...changes, name })} />
      <FieldControls
        fields={fieldsWhere(sheet, (key) => keys.includes(key) && (key !== "kind" || start.status !== undefined))}
        values={values}
        onChange={change}
      />
      {keys.length < Object.keys(sheet).length && (
        <Disclosure className="card" summary="More entries">
          <FieldControls fields={fieldsWhere(sheet, (key) => !keys.includes(key))} values={values} onChange={change} />
        </Disclosure>
      )}
      {start.status && (
        <Disclosure className="card" summary="Their state in play">
          <FieldControls fields={status} values={values} onChange={change} />
        </Disclosure>
      )}
      {draft && (
        <button type="button" className="quiet" onClick={() => setDraft(undefined)}>
          Discard my changes
        </button>
      )}
      <SaveBar id={id} command={commandFor(changes)} onSave={save} />
    </main>
  );
}

export function EditSheetPage({ id }: { id: string }): ReactNode {
  const character = own(useTable().state.characters, id);
  const [, navigate] = useLocation();
  if (!character) return <Redirect to="/table" replace />;
  return (
    <Editor
      title={`Edit ${character.name}`}
      id={id}
      draftKey={`sheet/${id}`}
      start={character}
      commandFor={({ name, values }) => ({
        action: "edit-character",
        at: id,
        name,
        values: { kind: character.sheet.kind, ...values },
      })}
      onSaved={() => navigate(`/sheet/${id}`, { replace: true })}
    />
  );
}

/** A new character starts as the sample's one of their kind, so there is no empty form to face. */
export function NewSheetPage({ kind }: { kind: string }): ReactNode {
  const { campaign, ruleset, state } = useTable();
  const [, navigate] = useLocation();
  const [, pickActor] = useActor();
  const { kinds, sample } = ruleset.campaign;
  const [draft] = useDraft<Changes>(`${campaign.name}/new/${kind}`);
  const model = sample.characters.find(({ sheet }) => sheet.kind === kind);
  if (!own(kinds, kind)) return <Redirect to="/table" replace />;
  const start = { name: `New ${inWords(kind).toLowerCase()}`, sheet: { kind, ...model?.sheet } };
  const id = freeCharacterId(draft?.name ?? start.name, state);
  return (
    <Editor
      title={start.name}
      id={id}
      draftKey={`new/${kind}`}
      start={start}
      commandFor={({ name = start.name, values }) => ({
        action: "load-character",
        document: { id, name, sheet: { ...start.sheet, ...values }, favorites: model?.favorites },
      })}
      onSaved={() => {
        if (model?.favorites) pickActor(id);
        navigate("/", { replace: true });
      }}
    >
      <p className="muted">{kinds[kind]?.summary}</p>
    </Editor>
  );
}
