import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import "./import.css";

interface Props {
  readonly label: string;
  readonly help: string;
  onFile(file: File): Promise<void>;
}

/** A file picker that also takes a file dropped anywhere on the page, where a near miss would otherwise leave the app. */
export function DropZone({ label, help, onFile }: Props): ReactNode {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const [reading, setReading] = useState<string>();
  async function take(file?: File): Promise<void> {
    if (!file) return;
    setReading(file.name);
    await onFile(file);
    setReading(undefined);
  }
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return (
    <div className="drop-zone field stack" data-over={isOver || undefined}>
      <label htmlFor={id}>{label}</label>
      <small id={`${id}-help`} aria-live="polite">
        {reading ? `Reading ${reading}…` : help}
      </small>
      {/* It has no `accept`, with which phones would gray out the endings that they do not know. */}
      <input
        id={id}
        type="file"
        aria-describedby={`${id}-help`}
        onChange={async ({ target }) => {
          await take(target.files?.[0]);
          // So that the same file can be picked again once it is mended.
          target.value = "";
        }}
      />
    </div>
  );
}
