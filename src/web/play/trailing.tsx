import { createContext, type ReactNode, use, useLayoutEffect, useRef } from "react";
import { FlowContext, TableContext, useCommands, useTable } from "../table/context.js";
import { useAfterPaint } from "../ui/spare-time.js";

/** The subjects of the trailing parts that this one is within. */
const Around = createContext("");

/** Once its `subject` changes, it stays as it was until the rest of the screen is painted. Other changes show at once. */
export function Trailing({ subject, children }: { subject: string; children: ReactNode }): ReactNode {
  const around = use(Around);
  const content = (
    <TableContext value={useTable()}>
      <FlowContext value={useCommands()}>
        <Around value={`${around}/${subject}`}>{children}</Around>
      </FlowContext>
    </TableContext>
  );
  const isPainted = useAfterPaint(subject) === subject;
  // If the part around it has just caught up, this one has waited already.
  const isDue = useAfterPaint(around) !== around || isPainted;
  const shown = useRef(content);
  useLayoutEffect(() => {
    if (isDue) shown.current = content;
  });
  return isDue ? content : shown.current;
}
