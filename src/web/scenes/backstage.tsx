import { type ReactNode, useMemo } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import type { PreparedScene } from "../../api/engine.js";
import { backstageOf, own, summarize } from "../../api/table.js";
import { BlocksPage } from "../sheet/blocks-page.js";
import { EditSheetPage, NewSheetPage } from "../sheet/edit-pages.js";
import { GearPage } from "../sheet/gear-page.js";
import { FlowContext, type Table, TableContext, useCommands, useTable } from "../table/context.js";
import type { Flow } from "../table/flow.js";
import { type Around, RunningScenePage, ScenePage } from "./scene-page.js";
import { useStartScene } from "./scenes-page.js";

/** Within it the scene is the whole table, so the usual pages and editors prepare it. */
function Backstage({ scene, children }: { scene: PreparedScene; children: ReactNode }): ReactNode {
  const whole = useTable();
  const flow = useCommands();
  const table = useMemo((): Table => {
    const state = backstageOf(whole.ruleset, whole.state, scene);
    const name = `${whole.name}/scene/${scene.id}`;
    return { ...whole, name, state, idTag: undefined, ...summarize(whole.ruleset, state) };
  }, [whole, scene]);
  const begin: Flow["begin"] = (command, options) => flow.begin({ ...command, scene: scene.id }, options);
  return (
    <TableContext value={table}>
      <FlowContext value={{ ...flow, begin }}>{children}</FlowContext>
    </TableContext>
  );
}

/** The pages of one scene, under /scenes/ID. */
export function ScenePages({ id }: { id: string }): ReactNode {
  const table = useTable();
  const [, navigate] = useLocation();
  const start = useStartScene();
  const scene = own(table.state.scenes ?? {}, id);
  if (!scene || !table.rights.isGm) return <Redirect to="/scenes" replace />;
  if (scene.running) return <RunningScenePage scene={scene} />;
  const around: Around = { table, start, navigate };
  return (
    <Route path="/scenes/:id" nest>
      <Backstage scene={scene}>
        <Switch>
          <Route path="/blocks" component={BlocksPage} />
          <Route path="/new/:kind">{({ kind }) => <NewSheetPage key={kind} kind={kind} />}</Route>
          <Route path="/sheet/:id/edit">{({ id }) => <EditSheetPage key={id} id={id} />}</Route>
          <Route path="/sheet/:id/gear">{({ id }) => <GearPage id={id} />}</Route>
          <Route>
            <ScenePage scene={scene} around={around} />
          </Route>
        </Switch>
      </Backstage>
    </Route>
  );
}
