import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Campaign } from "../../table/campaign.js";
import { downloadExport } from "../files.js";
import { TableKeeping } from "../seat/keeping.js";
import { withBlanks } from "../sheet/changes.js";
import { deleteCampaign, useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls } from "../ui/field-control.js";
import { PageHeading } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { messageOf, Problem } from "../ui/notice.js";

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

function Keeping({ campaign }: { campaign: Campaign }): ReactNode {
  const [, navigate] = useLocation();
  const [persistent, setPersistent] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    void navigator.storage?.persisted?.().then(setPersistent);
  }, []);
  const fail = (error: unknown): void => setProblem(messageOf(error));
  return (
    <section className="card stack">
      <h2>This campaign</h2>
      <p>
        {persistent
          ? "It is kept in this browser, which has agreed not to clear it by itself."
          : "It is kept in this browser, which may clear it when space runs low. Install the app, or export now and then."}
      </p>
      {problem && <Problem>{problem}</Problem>}
      <button type="button" onClick={() => downloadExport(campaign).catch(fail)}>
        Export the campaign
      </button>
      <button type="button" className="quiet" onClick={() => downloadExport(campaign, true).catch(fail)}>
        Export it without its log
      </button>
      <Link className="button" href="~/host">
        Share it at a table
      </Link>
      <Disclosure summary="Delete it">
        <p>This cannot be undone. An export can be imported again from the first screen.</p>
        <button
          type="button"
          className="danger"
          onClick={() => deleteCampaign(campaign.name).then(() => navigate("~/"), fail)}
        >
          Delete {campaign.name} for good
        </button>
      </Disclosure>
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
      <Suspense>
        <Homebrew />
      </Suspense>
      {local ? <Keeping campaign={local.campaign} /> : <TableKeeping />}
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
