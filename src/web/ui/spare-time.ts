// Work that follows what a tap has changed, so as not to delay it.
import { startTransition, useEffect, useState } from "react";

/** Long enough for a slow phone to paint what a tap changed, before lesser work begins. */
const settlingMilliseconds = 80;

/** Does each job in a task of its own, so that a tap can come between them. Gives the way to drop those that are left. */
export function inSpareTime(...jobs: (() => unknown)[]): () => void {
  const work = (): void => {
    if (jobs.length > 1) timer = setTimeout(work);
    jobs.shift()?.();
  };
  let timer = setTimeout(work, settlingMilliseconds);
  return () => clearTimeout(timer);
}

const inputs = ["pointerup", "keydown"];

/**
 * `value` as it was when the screen was last painted. `useDeferredValue` would often start its work before the paint.
 * It catches up at once before another tap or key takes effect, which must not act on what is out of date.
 */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    if (painted === value) return undefined;
    const catchUp = (): void => setPainted(value);
    const frame = requestAnimationFrame(() => startTransition(catchUp));
    for (const type of inputs) window.addEventListener(type, catchUp, true);
    return () => {
      cancelAnimationFrame(frame);
      for (const type of inputs) window.removeEventListener(type, catchUp, true);
    };
  }, [painted, value]);
  return painted;
}

/** `value` as it was a moment ago, for parts of the screen that may follow the headline. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => inSpareTime(() => setSettled(value)), [value]);
  return settled;
}
