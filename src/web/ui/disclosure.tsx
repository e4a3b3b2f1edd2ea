import { type ReactNode, useState } from "react";

interface DisclosureProps {
  readonly summary: ReactNode;
  /** A second line under the summary. */
  readonly note?: string;
  readonly className?: string;
  readonly startsOpen?: boolean;
  /** A function, where the content takes work to make. */
  readonly children: ReactNode | (() => ReactNode);
}

/** A folded section whose content is not rendered until it is opened. */
export function Disclosure({ summary, note, className, startsOpen = false, children }: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className={className} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {note === undefined ? (
          summary
        ) : (
          <span>
            {summary} <small>{note}</small>
          </span>
        )}
      </summary>
      {open && <div className="stack">{typeof children === "function" ? children() : children}</div>}
    </details>
  );
}
