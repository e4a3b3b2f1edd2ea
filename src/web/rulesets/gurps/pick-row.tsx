import { type ReactNode, useEffect, useRef } from "react";
import { Chips } from "../../ui/chips.js";

/** One line of chips that keeps the picked one in sight, since a favorite can pick it from afar. */
export function PickRow({
  label,
  picked,
  children,
}: {
  label: string;
  picked?: string;
  children: ReactNode;
}): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chip = picked === undefined ? null : row.current?.querySelector('[aria-pressed="true"]');
    const line = chip?.parentElement;
    if (!chip || !line) return;
    const [inner, outer] = [chip.getBoundingClientRect(), line.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right) {
      line.scrollBy({ left: inner.left - outer.left - (outer.width - inner.width) / 2 });
    }
  }, [picked]);
  return (
    <div ref={row} className="gurps-picks">
      <Chips label={label} scroll>
        {children}
      </Chips>
    </div>
  );
}
