import { type ReactNode, useMemo, useState } from "react";
import type { Campaign, TableView } from "../../api/table.js";
import type { GameScreen } from "../screen.js";
import { type Connection, useLink } from "./connection.js";
import { Frame, Unopened } from "./frame.js";
import { LocalConnection } from "./local-connection.js";
import { useFlow } from "./use-flow.js";
import { useTableOf } from "./use-table-of.js";

interface AloneProps {
  readonly connection: Connection;
  readonly campaign: Campaign;
  readonly view: TableView;
  readonly screen: GameScreen;
}

function Alone({ connection, campaign, view, screen }: AloneProps): ReactNode {
  const seen = useTableOf(campaign.name, view, screen);
  const last = view.log.at(-1)?.gm;
  const table = useMemo(() => ({ ...seen, local: last && { campaign, last } }), [seen, campaign, last]);
  return <Frame {...{ table, view, connection }} flow={useFlow(table, connection, view)} />;
}

/** A campaign that is kept in this browser. */
export default function LocalTablePage({ name }: { name: string }): ReactNode {
  const [connection] = useState(() => new LocalConnection(name));
  const [{ view, campaign, shutOut, fault }, screen] = useLink(connection);
  // The crash screen offers to discard the waiting casts, one of which may be the cause.
  if (fault) throw fault;
  if (view && campaign && screen) return <Alone {...{ connection, campaign, view, screen }} />;
  return <Unopened title="This campaign cannot be opened" problem={shutOut} />;
}
