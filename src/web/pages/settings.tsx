import { lazy, type ReactNode } from "react";
import { TableKeeping } from "../seat/keeping.js";
import { withBlanks } from "../sheet/changes.js";
import { useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { FieldControls } from "../ui/field-control.js";
import { PageHeading } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { OnDemand } from "../ui/on-demand.js";
import { Keeping } from "./keeping.js";

const Homebrew = lazy(() => import("../packs/homebrew.js"));

function Scene(): ReactNode {
  const { name, ruleset, state } = useTable();
  const { begin } = useCommands();
  const [changes = {}, setChanges] = useDraft<Record<string, unknown>>(`${name}/scene`);
  const fields = ruleset.campaign.shapes.scene;
  if (Object.keys(fields).length === 0) return null;
  const save = async (): Promise<void> => {
    if (await begin({ action: "edit-scene", values: changes })) setChanges(undefined);
  };
  return (
    <section className="card stack">
      <h2>The scene</h2>
      <FieldControls
        fields={fields}
        values={{ ...state.scene, ...changes }}
        onChange={(patch) => setChanges({ ...changes, ...withBlanks(patch) })}
      />
      <button type="button" className="primary" disabled={Object.keys(changes).length === 0} onClick={save}>
        Save the scene
      </button>
    </section>
  );
}

function Switches(): ReactNode {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  return (
    <section className="card stack">
      <h2>Table switches</h2>
      {ruleset.switches.map(({ id, says, otherwise }) => (
        <Toggle
          key={id}
          label={inWords(id)}
          help={`${says} Off: ${otherwise}`}
          value={state.switches.includes(id)}
          onChange={(on) => begin({ action: "set-switches", [on ? "on" : "off"]: [id] })}
        />
      ))}
    </section>
  );
}

export function SettingsPage(): ReactNode {
  const { rights, local } = useTable();
  const [theme = "system", setTheme] = useDraft<string>("theme");
  return (
    <main className="page">
      <PageHeading title="Settings" />
      {rights.isGm && <Scene />}
      {rights.isGm && <Switches />}
      <OnDemand>
        <Homebrew />
      </OnDemand>
      {local ? <Keeping {...local} /> : <TableKeeping />}
      <section className="card">
        <Chips label="Theme">
          {["system", "dark", "light"].map((id) => (
            <Chip key={id} pressed={id === theme} onPress={() => setTheme(id)}>
              {inWords(id)}
            </Chip>
          ))}
        </Chips>
      </section>
    </main>
  );
}
