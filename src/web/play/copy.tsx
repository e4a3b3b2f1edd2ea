import { type MouseEvent, type ReactNode, useState } from "react";
import { chatText, type Entry } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";

/** A plain http:// address has no clipboard API, but a page there can still copy what it has selected. */
function copySelected(text: string, button: HTMLElement): boolean {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  // Beside the button, since all that is outside an open dialog is inert.
  button.after(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  button.focus();
  return isCopied;
}

interface Props {
  readonly label: string;
  readonly text: string;
  readonly look?: "primary" | "quiet";
}

export function CopyButton({ label, text, look = "quiet" }: Props): ReactNode {
  const [copied, setCopied] = useState<boolean>();
  function copy({ currentTarget }: MouseEvent<HTMLElement>): void {
    if (!navigator.clipboard) setCopied(copySelected(text, currentTarget));
    else
      navigator.clipboard.writeText(text).then(
        () => setCopied(true),
        () => setCopied(false),
      );
  }
  if (copied === false)
    return (
      <textarea aria-label="Text to copy" readOnly rows={5} value={text} onFocus={({ target }) => target.select()} />
    );
  return <Button look={look} label={copied ? "Copied" : label} aria-live="polite" onClick={copy} />;
}

export function CopyForChat({ entry }: { entry: Pick<Entry, "title" | "working" | "outcome"> }): ReactNode {
  return <CopyButton label="Copy for chat" text={chatText(useTable().ruleset, entry)} />;
}
