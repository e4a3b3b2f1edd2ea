import { BookOpen, Redo2, ScrollText, Settings, Sparkles, Undo2, Users } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { own } from "../../campaign/events.js";
import { games } from "../games.js";
import { LogPage } from "../pages/log.js";
import { OverviewPage } from "../pages/overview.js";
import { RulesPage } from "../pages/rules.js";
import { SettingsPage } from "../pages/settings.js";
import { ActionPage } from "../play/action-page.js";
import { FlowDialog } from "../play/flow-dialog.js";
import { EditSheetPage, NewSheetPage } from "../sheet/edit-pages.js";
import { SheetPage } from "../sheet/sheet-page.js";
import { draftKeys, writeDraft } from "../storage.js";
import { Problem } from "../ui/notice.js";
import { Sigil } from "../ui/sigil.js";
import { CommandsContext, type Table, TableContext } from "./context.js";
import { Messages } from "./messages.js";
import { useCampaign } from "./use-campaign.js";
import { useFlow } from "./use-flow.js";

const sections = [
  { path: "/", name: "Cast", Icon: Sparkles, covers: /^\/(do\/|$)/ },
  { path: "/table", name: "Table", Icon: Users, covers: /^\/(table|sheet|new)/ },
  { path: "/log", name: "Log", Icon: ScrollText, covers: /^\/log/ },
  { path: "/rules", name: "Rules", Icon: BookOpen, covers: /^\/rules/ },
  { path: "/settings", name: "Settings", Icon: Settings, covers: /^\/settings/ },
];

function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/table" component={OverviewPage} />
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

function OpenTable({ table, changed }: { table: Table; changed(): Promise<void> }): ReactNode {
  const { campaign, ruleset, last } = table;
  const flow = useFlow(campaign, changed);
  // Someone new may take the id of a character who has left, and must not inherit their drafts.
  useEffect(() => {
    const personal = ["sheet", "draft", "kept"].flatMap((kind) => draftKeys(`${campaign.name}/${kind}/`));
    for (const key of personal) {
      const id = key.slice(key.lastIndexOf("/") + 1);
      if (id !== "" && !own(table.state.characters, id)) writeDraft(key, undefined);
    }
  }, [campaign, table.state]);
  const [location] = useLocation();
  const index = games.findIndex(({ id }) => id === ruleset.id);
  return (
    <TableContext value={table}>
      <CommandsContext value={flow}>
        <div className="frame" data-hue={index % 5}>
          <header className="top">
            <Link href="~/" className="brand" aria-label={`${ruleset.name}, ${campaign.name}: back to all games`}>
              <Sigil index={index} />
              <span>
                <strong>{ruleset.name}</strong>
                <small>{campaign.name}</small>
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
            <button
              type="button"
              className="icon quiet"
              aria-label="Undo"
              disabled={last.stacks.undo === null}
              onClick={flow.undo}
            >
              <Undo2 />
            </button>
            <button
              type="button"
              className="icon quiet"
              aria-label="Redo"
              disabled={last.stacks.redo === null}
              onClick={flow.redo}
            >
              <Redo2 />
            </button>
          </header>
          <Pages />
          <Messages flow={flow} />
          {flow.shown && <FlowDialog flow={flow} shown={flow.shown} />}
        </div>
      </CommandsContext>
    </TableContext>
  );
}

export default function TableFrame({ name }: { name: string }): ReactNode {
  const { table, problem, changed } = useCampaign(name);
  if (problem) {
    return (
      <main className="page">
        <h1>This campaign cannot be opened</h1>
        <Problem>{problem}</Problem>
        <Link className="button" href="~/">
          Back to all games
        </Link>
      </main>
    );
  }
  return table ? (
    <OpenTable table={table} changed={changed} />
  ) : (
    <p className="loading" role="status">
      Opening…
    </p>
  );
}
