import { type ReactNode, useDeferredValue } from "react";
import { FlowContext, TableContext, useCommands, useTable } from "../table/context.js";

/** Once its `subject` changes, it stays as it was until the rest of the screen is painted. Other changes show at once. */
export function Trailing({ subject, children }: { subject: string; children: ReactNode }): ReactNode {
  const content = (
    <TableContext value={useTable()}>
      <FlowContext value={useCommands()}>{children}</FlowContext>
    </TableContext>
  );
  const now = { subject, content };
  const earlier = useDeferredValue(now);
  return (earlier.subject === subject ? now : earlier).content;
}
