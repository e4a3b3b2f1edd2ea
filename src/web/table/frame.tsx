import { BookOpen, Redo2, ScrollText, Settings, Sparkles, Undo2, Users } from "lucide-react";
import { lazy, type ReactNode, useEffect } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { own, type TableView } from "../../api/table.js";
import { games } from "../games.js";
import { LogPage } from "../pages/log.js";
import { OverviewPage } from "../pages/overview.js";
import { RulesPage } from "../pages/rules.js";
import { SettingsPage } from "../pages/settings.js";
import { ActionPage } from "../play/action-page.js";
import { FlowDialog } from "../play/flow-dialog.js";
import { PlaceContext } from "../seat/context.js";
import { EditSheetPage, NewSheetPage } from "../sheet/edit-pages.js";
import { SheetPage } from "../sheet/sheet-page.js";
import { draftKeys, writeDraft } from "../storage.js";
import { Problem } from "../ui/notice.js";
import { OnDemand } from "../ui/on-demand.js";
import { Sigil } from "../ui/sigil.js";
import { Backups } from "./backup.js";
import type { Connection } from "./connection.js";
import { CommandsContext, type Table, TableContext } from "./context.js";
import type { Flow } from "./flow.js";
import { Messages } from "./messages.js";
import { OtherCasts } from "./other-casts.js";

const ImportReview = lazy(() => import("../import/review-page.js"));

const sections = [
  { path: "/", name: "Cast", Icon: Sparkles, covers: /^\/(do\/|$)/ },
  { path: "/table", name: "Table", Icon: Users, covers: /^\/(table|sheet|new|import)/ },
  { path: "/log", name: "Log", Icon: ScrollText, covers: /^\/log/ },
  { path: "/rules", name: "Rules", Icon: BookOpen, covers: /^\/rules/ },
  { path: "/settings", name: "Settings", Icon: Settings, covers: /^\/settings/ },
];

function Pages({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Switch>
      {children}
      <Route path="/table" component={OverviewPage} />
      <Route path="/import">
        <ImportReview />
      </Route>
      <Route path="/log" component={LogPage} />
      <Route path="/rules" component={RulesPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path="/new/:kind/:action?">
        {({ kind, action }) => <NewSheetPage key={kind} kind={kind} action={action} />}
      </Route>
      <Route path="/sheet/:id/edit">{({ id }) => <EditSheetPage key={id} id={id} />}</Route>
      <Route path="/sheet/:id">{({ id }) => <SheetPage key={id} id={id} />}</Route>
      <Route path="/do/:action">{({ action }) => <ActionPage action={action} />}</Route>
      <Route>{() => <ActionPage action="spell" />}</Route>
    </Switch>
  );
}

interface FrameProps {
  readonly table: Table;
  readonly flow: Flow;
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
export function Frame({ table, flow, view, connection, tools, banners, children }: FrameProps): ReactNode {
  const { name, ruleset, rights } = table;
  const caption = view.name;
  // Someone new may take the id of a character who has left, and must not inherit their drafts.
  useEffect(() => {
    const personal = ["sheet", "draft"].flatMap((kind) => draftKeys(`${name}/${kind}/`));
    for (const key of personal) {
      const id = key.slice(key.lastIndexOf("/") + 1);
      if (id !== "" && !own(table.state.characters, id)) writeDraft(key, undefined);
    }
  }, [name, table.state]);
  const [location] = useLocation();
  const index = games.findIndex(({ id }) => id === ruleset.id);
  return (
    <TableContext value={table}>
      <CommandsContext value={flow}>
        <PlaceContext value={{ view, connection, order: flow.order }}>
          <div className="frame" data-hue={index % 5}>
            <header className="top">
              <Link href="~/" className="brand" aria-label={`${ruleset.name}, ${caption}: back to all games`}>
                <Sigil index={index} />
                <span>
                  <strong>{ruleset.name}</strong>
                  <small>{caption}</small>
                </span>
              </Link>
              <nav aria-label="Sections">
                {sections.map(({ path, name, Icon, covers }) => (
                  <Link key={path} href={path} aria-current={covers.test(location) ? "page" : undefined}>
                    <Icon />
                    {name}
                  </Link>
                ))}
              </nav>
              {tools}
              <button
                type="button"
                className="icon quiet"
                aria-label="Undo"
                disabled={!flow.canUndo}
                onClick={flow.undo}
              >
                <Undo2 />
              </button>
              {rights.isGm && (
                <button
                  type="button"
                  className="icon quiet"
                  aria-label="Redo"
                  disabled={!flow.canRedo}
                  onClick={flow.redo}
                >
                  <Redo2 />
                </button>
              )}
            </header>
            <aside className="banners" aria-label="At the table">
              {banners?.page}
              <OtherCasts flow={flow} />
            </aside>
            {table.local && <Backups {...table.local} />}
            <OnDemand>
              <Pages>{children}</Pages>
            </OnDemand>
            <Messages flow={flow} />
            {flow.shown && (
              <FlowDialog flow={flow} shown={flow.shown}>
                <OtherCasts flow={flow} onlyMine />
                {banners?.dialog}
              </FlowDialog>
            )}
          </div>
        </PlaceContext>
      </CommandsContext>
    </TableContext>
  );
}

export function Unopened({ title, problem }: { title: string; problem?: string }): ReactNode {
  return problem ? (
    <main className="page">
      <h1>{title}</h1>
      <Problem>{problem}</Problem>
      <Link className="button" href="~/">
        Back to all games
      </Link>
    </main>
  ) : (
    <p className="loading" role="status">
      Opening…
    </p>
  );
}
