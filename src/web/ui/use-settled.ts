import { useEffect, useState } from "react";

/** Long enough for a slow phone to paint what a tap changed, before lesser work begins. */
export const settlingMilliseconds = 80;

/** `value` as it was a moment ago, for parts of the screen that may follow the headline rather than delay it. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), settlingMilliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
