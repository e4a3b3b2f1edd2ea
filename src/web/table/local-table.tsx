import type { ReactNode } from "react";
import { Frame, Unopened } from "./frame.js";
import { type LocalTable, useCampaign } from "./use-campaign.js";
import { useFlow } from "./use-flow.js";

function OpenTable({ table, changed }: { table: LocalTable; changed(): Promise<void> }): ReactNode {
  const flow = useFlow(table, table.local.campaign, table.local.last, changed);
  return <Frame table={table} flow={flow} caption={table.name} />;
}

/** A campaign that is kept in this browser. */
export default function LocalTablePage({ name }: { name: string }): ReactNode {
  const { table, problem, changed } = useCampaign(name);
  if (problem || !table) return <Unopened title="This campaign cannot be opened" problem={problem} />;
  return <OpenTable table={table} changed={changed} />;
}
