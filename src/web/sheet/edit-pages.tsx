import type { ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import type { Character, CharacterDocument } from "../../api/engine.js";
import { type Command, type Entries, freeCharacterId, own } from "../../api/table.js";
import { useActor } from "../play/use-command.js";
import { readDraft, useDraft, writeDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { Button } from "../ui/buttons.js";
import { inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls } from "../ui/field-control.js";
import { Page } from "../ui/heading.js";
import { Select } from "../ui/inputs.js";
import { type Changes, editingOf, noChanges } from "./changes.js";
import { FirstConflict, SaveBar, useCheck } from "./save-bar.js";
import { characterFields, SheetForm } from "./sheet-form.js";

function Editor({ character: { id, name, sheet, status } }: { character: Character }): ReactNode {
  const { name: campaign, ruleset } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useDraft<Changes>(`${campaign}/sheet/${id}`);
  const editing = editingOf(characterFields(ruleset), { name, ...sheet, ...status }, draft);
  const change = (patch: Entries): boolean => setDraft(editing.changed(patch));
  // The name stands in where nothing is edited yet, so that the sheet is checked from the start.
  const command = { action: "edit-character", at: id, ...editing.changed(draft ? {} : { name }) };
  const check = useCheck(id, command);
  async function save(override?: true): Promise<void> {
    if (draft && !(await begin({ ...command, override }))) return;
    setDraft(undefined);
    navigate(`/sheet/${id}`, { replace: true });
  }
  return (
    <Page title={`Edit ${name}`} layout="editor">
      <SheetForm start={sheet} values={editing.shown} onChange={change} />
      <Disclosure className="card" summary="Their state in play">
        <FieldControls fields={ruleset.campaign.shapes.status} values={editing.shown} onChange={change} />
      </Disclosure>
      {draft && <Button look="quiet" label="Discard my changes" onClick={() => setDraft(undefined)} />}
      {editing.conflicts.length > 0 ? (
        <div className="roll-bar">
          <FirstConflict editing={editing} onSettle={setDraft} />
        </div>
      ) : (
        <SaveBar check={check} onSave={save} />
      )}
    </Page>
  );
}

export function EditSheetPage({ id }: { id: string }): ReactNode {
  const { state, rights } = useTable();
  const character = own(state.characters, id);
  return character && rights.plays(id) ? <Editor character={character} /> : <Redirect to="/table" replace />;
}

function aimAt(campaign: string, action: string, actor: string | undefined, target: string): void {
  for (const as of [actor, undefined]) {
    const key = actionKey(campaign, "draft", { action, as });
    const command = readDraft<Command>(key);
    if (command) writeDraft(key, { ...command, at: [target] });
  }
}

interface Model extends Pick<CharacterDocument, "name" | "sheet" | "favorites"> {
  readonly id: string;
  /** What a copy is called at first, for one of the examples. */
  readonly called?: string;
}

/** Whom a new character of this kind can be a copy of: those that this device plays, and the game's examples. */
function useModels(kind: string): Model[] {
  const { ruleset, state, rights } = useTable();
  const present = Object.values(state.characters).filter(({ id }) => rights.plays(id));
  const examples = ruleset.campaign.sample.characters.map((one) => ({
    ...one,
    id: `example ${one.id}`,
    name: `Example: ${one.name}`,
    called: one.name,
  }));
  return [...present, ...examples].filter(({ sheet }) => sheet.kind === kind);
}

/** A new character is blank, unless somebody is picked to copy. They may be the target of `action`. */
function NewSheet({ kind, action }: { kind: string; action?: string }): ReactNode {
  const { name: campaign, ruleset, state, idTag } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const [actor, pickActor] = useActor();
  const [draft, setDraft] = useDraft<Changes & { readonly copies?: string }>(`${campaign}/new/${kind}`);
  const models = useModels(kind);
  const model = models.find(({ id }) => id === draft?.copies);
  const title = `New ${inWords(kind).toLowerCase()}`;
  const start = { kind, ...model?.sheet };
  const editing = editingOf(characterFields(ruleset), { name: model?.called ?? title, ...start }, draft);
  const { name, ...sheet } = editing.shown;
  const id = freeCharacterId(ruleset, state, String(name), idTag);
  const command = { action: "load-character", document: { id, name, sheet, favorites: model?.favorites } };
  const check = useCheck(id, command);
  const favorites = Object.keys(model?.favorites ?? {});
  async function save(override?: true): Promise<void> {
    if (!(await begin({ ...command, override }))) return;
    setDraft(undefined);
    if (action) aimAt(campaign, action, actor?.id, id);
    // A kind that casts is likely to be played next, and any other to be a target.
    else if (models.some((one) => Object.keys(one.favorites ?? {}).length > 0)) pickActor(id);
    navigate(action ? `/do/${action}` : "/", { replace: true });
  }
  return (
    <Page title={title} layout="editor">
      <p className="muted">{ruleset.campaign.kinds[kind]?.summary}</p>
      {models.length > 0 && (
        <Select
          label="Start from"
          help={favorites.length > 0 ? `The copy also gets these favorites: ${favorites.join(", ")}.` : undefined}
          value={model?.id ?? ""}
          empty="A blank sheet"
          options={models}
          onChange={(copies) => setDraft({ ...noChanges, ...draft, copies })}
        />
      )}
      <SheetForm
        start={start}
        values={editing.shown}
        hasFixedKind
        onChange={(patch) => setDraft({ ...draft, ...editing.changed(patch) })}
      />
      {draft && <Button look="quiet" label="Discard my changes" onClick={() => setDraft(undefined)} />}
      <SaveBar check={check} onSave={save} />
    </Page>
  );
}

export function NewSheetPage(props: { kind: string; action?: string }): ReactNode {
  const { kinds } = useTable().ruleset.campaign;
  return own(kinds, props.kind) ? <NewSheet {...props} /> : <Redirect to="/table" replace />;
}
