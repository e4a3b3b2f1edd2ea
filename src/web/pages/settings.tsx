import { lazy, type ReactNode, useState } from "react";
import { TableSettings } from "../seat/table-settings.js";
import { type Changes, editingOf } from "../sheet/changes.js";
import { FirstConflict } from "../sheet/save-bar.js";
import { useDraft } from "../storage.js";
import { CampaignStorage } from "../table/backup.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { Card, Page } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { OnDemand } from "../ui/on-demand.js";

const Homebrew = lazy(() => import("../packs/homebrew.js"));

export function sceneChangesKey(campaign: string): string {
  return `${campaign}/scene-changes`;
}

export function SceneEditor({ title, leftOut = [] }: { title: string; leftOut?: readonly string[] }): ReactNode {
  const { name, ruleset, state } = useTable();
  const { begin } = useCommands();
  const [draft, setDraft] = useDraft<Changes>(sceneChangesKey(name));
  // Each edit gets a fresh form, so that no box still holds a name that has been saved.
  const [edit, setEdit] = useState(0);
  const fields = fieldsWhere(ruleset.campaign.shapes.scene, (key) => !leftOut.includes(key));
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
    <Card title={title}>
      <FieldControls
        key={edit}
        fields={fields}
        values={editing.shown}
        onChange={(patch) => setDraft(editing.changed(patch))}
      />
      <FirstConflict editing={editing} onSettle={setDraft} />
      <Button look="primary" label="Save the scene" disabled={!draft || editing.conflicts.length > 0} onClick={save} />
      {draft && <Button look="quiet" label="Discard my changes" onClick={close} />}
    </Card>
  );
}

function Switches(): ReactNode {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  return (
    <Card title="Table switches">
      {ruleset.switches.map(({ id, says, otherwise }) => (
        <Toggle
          key={id}
          label={inWords(id)}
          help={`${says} Off: ${otherwise}`}
          value={state.switches.includes(id)}
          onChange={(on) => begin({ action: "set-switches", [on ? "on" : "off"]: [id] })}
        />
      ))}
    </Card>
  );
}

export function SettingsPage(): ReactNode {
  const { rights, local } = useTable();
  const [theme = "system", setTheme] = useDraft<string>("theme");
  return (
    <Page title="Settings">
      {rights.isGm && <SceneEditor title="The scene" />}
      {rights.isGm && <Switches />}
      <OnDemand>
        <Homebrew />
      </OnDemand>
      {local ? <CampaignStorage {...local} /> : <TableSettings />}
      <section className="card">
        <Chips label="Theme">
          {["system", "dark", "light"].map((id) => (
            <Chip key={id} pressed={id === theme} onPress={() => setTheme(id)}>
              {inWords(id)}
            </Chip>
          ))}
        </Chips>
      </section>
    </Page>
  );
}
