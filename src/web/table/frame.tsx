import { lazy, memo, type ReactNode, useEffect, useLayoutEffect } from "react";
import { Route, Switch } from "wouter";
import type { Campaign, TableView } from "../../api/table.js";
import { games } from "../games.js";
import { EndSessionPage } from "../log/end-session-page.js";
import { RecapPage } from "../log/recap-page.js";
import { LogPage } from "../pages/log.js";
import { OverviewPage } from "../pages/overview.js";
import { RulesPage } from "../pages/rules.js";
import { SettingsPage } from "../pages/settings.js";
import { ActionPage } from "../play/action-page.js";
import { FlowDialog } from "../play/flow-dialog.js";
import { useTurnFollowing } from "../play/turn.js";
import { ScenePages } from "../scenes/backstage.js";
import { ScenesPage } from "../scenes/scenes-page.js";
import type { GameScreen } from "../screen.js";
import { BlocksPage } from "../sheet/blocks-page.js";
import { EditSheetPage, NewSheetPage } from "../sheet/edit-pages.js";
import { GearPage } from "../sheet/gear-page.js";
import { SheetPage } from "../sheet/sheet-page.js";
import { draftKeys, writeDraft } from "../storage.js";
import { LinkButton } from "../ui/buttons.js";
import { Opening, Problem } from "../ui/notice.js";
import { OnDemand } from "../ui/on-demand.js";
import { Backups } from "./backup.js";
import type { Connection } from "./connection.js";
import { FlowContext, TableContext } from "./context.js";
import { Header } from "./header.js";
import { Messages, OtherCasts } from "./messages.js";
import { YourTurn } from "./turn-strip.js";
import { useFlow } from "./use-flow.js";
import { useTableOf } from "./use-table-of.js";

const WeighPage = lazy(() => import("../advice/weigh-page.js"));
const ImportReview = lazy(() => import("../import/review-page.js"));

const Pages = memo(function Pages({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Switch>
      {children}
      <Route path="/table" component={OverviewPage} />
      <Route path="/import">
        <ImportReview />
      </Route>
      <Route path="/weigh/:scene?">{({ scene }) => <WeighPage scene={scene} />}</Route>
      <Route path="/log" component={LogPage} />
      <Route path="/rules" component={RulesPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path="/new/:kind/:action?">
        {({ kind, action }) => <NewSheetPage key={kind} kind={kind} action={action} />}
      </Route>
      <Route path="/blocks" component={BlocksPage} />
      <Route path="/scenes" component={ScenesPage} />
      <Route path="/scenes/:id/*?">{({ id }) => <ScenePages key={id} id={id} />}</Route>
      <Route path="/end-session" component={EndSessionPage} />
      <Route path="/recap/:session?">{({ session }) => <RecapPage session={Number(session) || undefined} />}</Route>
      <Route path="/sheet/:id/gear">{({ id }) => <GearPage id={id} />}</Route>
      <Route path="/sheet/:id/edit">{({ id }) => <EditSheetPage key={id} id={id} />}</Route>
      <Route path="/sheet/:id">{({ id }) => <SheetPage key={id} id={id} />}</Route>
      <Route path="/do/:action">{({ action }) => <ActionPage action={action} />}</Route>
      <Route>{() => <ActionPage />}</Route>
    </Switch>
  );
});

interface FrameProps {
  /** What this device keeps its drafts under. */
  readonly name: string;
  readonly screen: GameScreen;
  /** For a campaign that is kept in this browser. */
  readonly campaign?: Campaign;
  readonly view: TableView;
  readonly connection: Connection;
  /** Further buttons for the header. */
  readonly tools?: ReactNode;
  /** What stays in view above every page, and in the dialog. */
  readonly banners?: { readonly page: ReactNode; readonly dialog: ReactNode };
  /** Routes that take the place of the usual pages. */
  readonly children?: ReactNode;
}

/** The header, the pages and the dialog of an open campaign, wherever it is kept. */
export function Frame({ name, screen, campaign, view, connection, tools, banners, children }: FrameProps): ReactNode {
  const [table, showAhead] = useTableOf(name, view, screen, campaign);
  const flow = useFlow(table, connection, view, showAhead);
  useTurnFollowing(table, flow.cast !== undefined || flow.item !== undefined);
  // Someone new may take the id of a character who has left, and must not inherit their drafts.
  const present = JSON.stringify(Object.keys(table.state.characters));
  useEffect(() => {
    const ids: string[] = ["", ...JSON.parse(present)];
    const personal = ["sheet", "draft", "action"].flatMap((kind) => draftKeys(`${name}/${kind}/`));
    for (const key of personal) if (!ids.includes(key.slice(key.lastIndexOf("/") + 1))) writeDraft(key, undefined);
  }, [name, present]);
  const index = games.findIndex(({ id }) => id === table.ruleset.id);
  // On the root, the game's color reaches dialogs too.
  useLayoutEffect(() => {
    document.documentElement.dataset.hue = String(index % 5);
    return () => void delete document.documentElement.dataset.hue;
  }, [index]);
  return (
    <TableContext value={table}>
      <FlowContext value={flow}>
        <div className="frame">
          <Header index={index}>{tools}</Header>
          <Messages />
          <aside className="banners" aria-label="At the table">
            {banners?.page}
            <OtherCasts />
            <YourTurn />
          </aside>
          {table.local && <Backups {...table.local} />}
          <OnDemand>
            <Pages>{children}</Pages>
          </OnDemand>
          {(flow.cast || flow.item) && (
            <FlowDialog>
              <OtherCasts onlyMine />
              {banners?.dialog}
            </FlowDialog>
          )}
        </div>
      </FlowContext>
    </TableContext>
  );
}

export function Unopened({ title, problem }: { title: string; problem?: string }): ReactNode {
  if (!problem) return <Opening />;
  return (
    <main className="page">
      <h1>{title}</h1>
      <Problem>{problem}</Problem>
      <LinkButton label="Back to all games" href="~/" />
    </main>
  );
}
