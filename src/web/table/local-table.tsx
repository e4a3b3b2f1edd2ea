import { type ReactNode, useState } from "react";
import { useLink } from "./connection.js";
import { Frame, Unopened } from "./frame.js";
import { LocalConnection } from "./local-connection.js";

/** A campaign that is kept in this browser. */
export default function LocalTablePage({ name }: { name: string }): ReactNode {
  const [connection] = useState(() => new LocalConnection(name));
  const [{ view, campaign, shutOut, fault }, screen] = useLink(connection);
  // The crash screen offers to discard the waiting casts, one of which may be the cause.
  if (fault) throw fault;
  if (view && campaign && screen) return <Frame name={campaign.name} {...{ connection, campaign, view, screen }} />;
  return <Unopened title="This campaign cannot be opened" problem={shutOut} />;
}
