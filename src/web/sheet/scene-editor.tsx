import { type ReactNode, useState } from "react";
import { useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { FieldControls } from "../ui/field-control.js";
import { Card } from "../ui/heading.js";
import { type Changes, editingOf } from "./changes.js";
import { FirstConflict } from "./conflicts.js";

export function SceneEditor(): ReactNode {
  const { name, ruleset, state } = useTable();
  const { begin } = useCommands();
  const [draft, setDraft] = useDraft<Changes>(`${name}/scene-changes`);
  // Each edit gets a fresh form, so that no box still holds a name that has been saved.
  const [edit, setEdit] = useState(0);
  const fields = ruleset.campaign.shapes.scene;
  if (Object.keys(fields).length === 0) return null;
  const editing = editingOf(fields, state.scene, draft);
  const close = (): void => {
    setDraft(undefined);
    setEdit(edit + 1);
  };
  const save = async (): Promise<void> => {
    if (await begin({ action: "edit-scene", values: editing.values, base: editing.base })) close();
  };
  return (
    <Card title="The scene">
      <FieldControls
        key={edit}
        fields={fields}
        values={editing.shown}
        onChange={(patch) => setDraft(editing.changed(patch))}
      />
      <FirstConflict fields={fields} editing={editing} onSettle={setDraft} />
      <Button look="primary" label="Save the scene" disabled={!draft || editing.conflicts.length > 0} onClick={save} />
      {draft && <Button look="quiet" label="Discard my changes" onClick={close} />}
    </Card>
  );
}
