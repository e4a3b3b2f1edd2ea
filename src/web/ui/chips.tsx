import type { PropsWithChildren, ReactNode } from "react";
import { spaced } from "../../api/engine.js";

interface ChipProps {
  readonly pressed?: boolean;
  /** A second line, such as what it would do to the odds. */
  readonly detail?: ReactNode;
  /** Why the rules forbid it. It can still be pressed, since the GM may allow it. */
  readonly forbidden?: string;
  readonly children: ReactNode;
  onPress(): void;
}

export function Chip({ pressed, detail, forbidden, children, onPress }: ChipProps): ReactNode {
  return (
    <button type="button" className={forbidden ? "chip forbidden" : "chip"} aria-pressed={pressed} onClick={onPress}>
      <span>{children}</span>
      {(forbidden ?? detail) && <small>{forbidden ?? detail}</small>}
    </button>
  );
}

type ChipsProps = PropsWithChildren<{ label: string; scroll?: boolean; className?: string }>;

/** A named row of chips. With `scroll` it keeps to one line. */
export function Chips({ label, scroll, className, children }: ChipsProps): ReactNode {
  return (
    <fieldset className={className}>
      <legend>{label}</legend>
      <div className={scroll ? "chips scroll" : "chips"}>{children}</div>
    </fieldset>
  );
}

/** `items` with `item` added, or taken out if it is there. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** Whether a text is an id of several words, and nothing else. */
export function isLongId(text: string): boolean {
  return /^[a-z]+(-[a-z0-9]+)+$/.test(text);
}

/** An id as words: "close-combat" gives "Close combat". A die, or a name that has capitals, is left as it is. */
export function inWords(id: string): string {
  if (id === "gm") return "GM";
  return id !== id.toLowerCase() || /^d\d/.test(id) ? id : id.charAt(0).toUpperCase() + spaced(id.slice(1));
}
