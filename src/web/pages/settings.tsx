import { lazy, type ReactNode } from "react";
import { TableSettings } from "../seat/table-settings.js";
import { SceneEditor } from "../sheet/scene-editor.js";
import { useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { Card, Page } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { OnDemand } from "../ui/on-demand.js";
import { CampaignStorage } from "./campaign-storage.js";

const Homebrew = lazy(() => import("../packs/homebrew.js"));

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
      {rights.isGm && <SceneEditor />}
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
