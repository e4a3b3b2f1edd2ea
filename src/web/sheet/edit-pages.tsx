import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Redirect, useLocation } from "wouter";
import { sheetKeys } from "../../campaign/documents.js";
import { own } from "../../campaign/events.js";
import { freeCharacterId } from "../../campaign/ids.js";
import { packsOf } from "../../campaign/packs.js";
import type { Command } from "../../campaign/request.js";
import { viewOf } from "../../campaign/view.js";
import { fieldsUnder } from "../../engine/packs.js";
import type { Character } from "../../engine/state.js";
import { previewOf } from "../play/forecast.js";
import { useActor } from "../play/use-command.js";
import { readDraft, useDraft, writeDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { PageHeading } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";
import { type Entries, rebased, withBlanks } from "./changes.js";

/** Only what was changed, so that whatever else happens to the character meanwhile is kept. */
interface Changes {
  readonly name?: string;
  readonly values: Entries;
  /** What each of `values` was edited from. */
  readonly base?: Entries;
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

interface SaveProps {
  readonly id: string;
  readonly command: Command;
  readonly label?: string;
  onSave(command: Command): void;
}

/** The check of a sheet as it is being written: its running totals, and what the rules have against it. */
export function SaveBar({ id, command, label = "Save", onSave }: SaveProps): ReactNode {
  const table = useTable();
  const { ruleset, screen, rights } = table;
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
        {refusal && (
          <p className="refusal">
            {[refusal.field?.split(".").slice(1).map(inWords).join(" › "), refusal.problem].filter(Boolean).join(": ")}
          </p>
        )}
      </div>
      <div className="row even">
        {refusal?.code === "illegal" && rights.isGm && (
          <button type="button" onClick={() => onSave({ ...command, override: true })}>
            The GM allows it
          </button>
        )}
        <button type="button" className="primary" disabled={refusal !== undefined} onClick={() => onSave(command)}>
          {label}
        </button>
      </div>
    </div>
  );
}

function Editor({ title, id, draftKey, start, children, commandFor, onSaved }: EditorProps): ReactNode {
  const { name: campaign, ruleset, state } = useTable();
  const { begin } = useCommands();
  const [draft, setDraft] = useDraft<Changes>(`${campaign}/${draftKey}`);
  const current: Entries = { ...start.sheet, ...start.status };
  const edited = Object.entries(draft?.values ?? {}).map(([key, value]) => [
    key,
    rebased(draft?.base?.[key], value, current[key]) ?? null,
  ]);
  const changes: Changes = { name: draft?.name, values: Object.fromEntries(edited), base: current };
  const values = { ...current, ...changes.values };
  const { status } = ruleset.campaign.shapes;
  const sheet = fieldsUnder(ruleset.campaign.shapes.sheet, packsOf(state));
  const keys = sheetKeys(ruleset, { sheet: { ...start.sheet, kind: changes.values.kind ?? start.sheet.kind } });
  const change = (patch: Entries): boolean =>
    setDraft({ ...changes, values: { ...changes.values, ...withBlanks(patch) } });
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
  const { state, rights } = useTable();
  const character = own(state.characters, id);
  const [, navigate] = useLocation();
  if (!character || !rights.plays(id)) return <Redirect to="/table" replace />;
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

function aimAt(campaign: string, action: string, actor: string | undefined, target: string): void {
  for (const as of [actor, undefined]) {
    const key = actionKey(campaign, "draft", { action, as });
    const command = readDraft<Command>(key);
    if (command) writeDraft(key, { ...command, at: [target] });
  }
}

/** A new character starts as the sample's one of their kind, so there is no empty form to face. They may be the target of `action`. */
export function NewSheetPage({ kind, action }: { kind: string; action?: string }): ReactNode {
  const { name: campaign, ruleset, state, idTag } = useTable();
  const [, navigate] = useLocation();
  const [actor, pickActor] = useActor();
  const { kinds, sample } = ruleset.campaign;
  const [draft] = useDraft<Changes>(`${campaign}/new/${kind}`);
  const model = sample.characters.find(({ sheet }) => sheet.kind === kind);
  if (!own(kinds, kind)) return <Redirect to="/table" replace />;
  const start = { name: `New ${inWords(kind).toLowerCase()}`, sheet: { kind, ...model?.sheet } };
  const id = freeCharacterId(draft?.name ?? start.name, state, idTag);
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
        if (action) aimAt(campaign, action, actor?.id, id);
        else if (model?.favorites) pickActor(id);
        navigate(action ? `/do/${action}` : "/", { replace: true });
      }}
    >
      <p className="muted">{kinds[kind]?.summary}</p>
    </Editor>
  );
}
