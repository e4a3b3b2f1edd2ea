import type { ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import type { PreparedScene } from "../../api/engine.js";
import { freeId, scenesOf } from "../../api/table.js";
import { useCommands, useTable } from "../table/context.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Page } from "../ui/heading.js";
import { Adder } from "../ui/inputs.js";

/** "Guard ×4, Wage Mage, Door ward". */
function contentsOf({ characters, effects }: PreparedScene): string {
  const names = [...Object.values(characters), ...Object.values(effects).filter(({ quiet }) => !quiet)].map(
    ({ name }) => name.replace(/ \d+$/, ""),
  );
  const counted = [...new Set(names)].map((name) => [name, names.filter((other) => other === name).length] as const);
  return counted.map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** Gives the way to start a scene and go to the table. */
export function useStartScene(): (scene: string, along?: readonly string[]) => Promise<void> {
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  return async (scene, at) => {
    if (await begin({ action: "start-scene", scene, at })) navigate("/table");
  };
}

function SceneCard({ scene }: { scene: PreparedScene }): ReactNode {
  const { id, name, notes, running, played } = scene;
  const start = useStartScene();
  return (
    <li className={running ? "card stack scene current" : "card stack scene"}>
      <h2>
        <Link className="row spread" href={`/scenes/${id}`}>
          {name} {(running || played) && <span className="tag">{running ? "now" : "played"}</span>}
        </Link>
      </h2>
      {!running && <small>{contentsOf(scene) || "Nobody is here yet."}</small>}
      {notes && <p className="gm-notes excerpt">{notes}</p>}
      <div className="row even">
        <LinkButton label={running ? "Notes" : "Prepare"} href={`/scenes/${id}`} />
        {running ? (
          <LinkButton label="To the table" href="/table" />
        ) : (
          <Button
            look={played ? undefined : "primary"}
            label={played ? "Go back" : "Start"}
            aria-label={`${played ? "Go back to" : "Start"} ${name}`}
            onClick={() => start(id)}
          />
        )}
      </div>
    </li>
  );
}

export function ScenesPage(): ReactNode {
  const { state, rights } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  if (!rights.isGm) return <Redirect to="/table" replace />;
  const scenes = scenesOf(state);
  async function add(name: string): Promise<void> {
    const id = freeId(name, Object.keys(state.scenes ?? {}));
    if (await begin({ action: "add-scene", name })) navigate(`/scenes/${id}`);
  }
  // What is still to come stays in front of what is over.
  const sorted = scenes.toSorted((a, b) => Number(!a.running && !!a.played) - Number(!b.running && !!b.played));
  return (
    <Page title="Scenes" layout="wide">
      {scenes.length === 0 && (
        <p className="muted">
          Prepare a scene with its cast, your notes and its wards. Nobody sees any of it until you start it.
        </p>
      )}
      {scenes.length > 0 && (
        <ul className="cards">
          {sorted.map((scene) => (
            <SceneCard key={scene.id} scene={scene} />
          ))}
        </ul>
      )}
      <section className="card new-scene">
        <Adder label="New scene" placeholder="Its name" onAdd={add} />
      </section>
    </Page>
  );
}
