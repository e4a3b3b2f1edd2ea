import { useRef, useState } from "react";
import { LeylineError } from "../../api/engine.js";
import { coverRecentTap } from "../ui/double-tap.js";
import type { Flow } from "./flow.js";

interface Attempts extends Pick<Flow, "busy" | "error"> {
  /** Work whose end `isShown` already looks done, so the next piece waits for it where it would be turned away. */
  attempt(work: () => Promise<unknown>, isShown?: boolean): Promise<boolean>;
  setError(error: LeylineError | undefined): void;
}

/** Runs one piece of work at a time. A tap that starts one counts once, even on a control that takes repeated taps. */
export function useAttempts(): Attempts {
  const [error, setError] = useState<LeylineError>();
  const [busy, setBusy] = useState(false);
  const running = useRef<{ readonly done: Promise<boolean>; readonly isShown: boolean }>(undefined);
  function fail(thrown: unknown): false {
    setError(
      thrown instanceof LeylineError ? thrown : new LeylineError("bad-value", `Something went wrong. ${thrown}`),
    );
    return false;
  }
  async function attempt(work: () => Promise<unknown>, isShown = false): Promise<boolean> {
    coverRecentTap();
    if (running.current?.isShown && !(await running.current.done)) return false;
    if (running.current) return false;
    setBusy(true);
    setError(undefined);
    const done = new Promise((resolve) => resolve(work()))
      .then(() => true, fail)
      .finally(() => {
        running.current = undefined;
        setBusy(false);
      });
    running.current = { done, isShown };
    return done;
  }
  return { busy, error, setError, attempt };
}
