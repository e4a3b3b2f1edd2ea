import { type ReactNode, useState } from "react";

/** A folded section whose content is not rendered until it is opened. */
export function Disclosure({
  summary,
  className,
  startsOpen = false,
  children,
}: {
  summary: ReactNode;
  className?: string;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className={className} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
