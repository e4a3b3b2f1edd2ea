import { type ReactNode, useState } from "react";
import type { Entry } from "../../api/table.js";
import { Button } from "../ui/buttons.js";

type Told = Pick<Entry, "title" | "working" | "outcome">;

function chatText({ title, working, outcome }: Told): string {
  const rolls = working.flatMap((entry) =>
    entry.kind === "roll"
      ? [`${entry.label}: ${entry.faces?.join(" ") ?? entry.text}${entry.source === "typed" ? " (typed)" : ""}`]
      : [],
  );
  return [title, ...rolls, ...outcome].join("\n");
}

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const [copied, setCopied] = useState<boolean>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A plain http:// address has no clipboard, so the text is shown to be copied by hand.
      setCopied(false);
    }
  }
  if (copied === false)
    return (
      <textarea aria-label="Text to copy" readOnly rows={5} value={text} onFocus={({ target }) => target.select()} />
    );
  return <Button look="quiet" label={copied ? "Copied" : label} aria-live="polite" onClick={copy} />;
}

export function CopyForChat({ entry }: { entry: Told }): ReactNode {
  return <CopyButton label="Copy for chat" text={chatText(entry)} />;
}
