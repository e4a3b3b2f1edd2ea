import { useRef, useState } from "react";
import { LeylineError } from "../../api/engine.js";
import { coverRecentTap } from "../ui/double-tap.js";
import type { Flow } from "./flow.js";

interface Attempts extends Pick<Flow, "busy" | "error"> {
  /** Work whose end `isShown` already looks done, so the next piece waits a moment for it. */
  attempt(work: () => Promise<unknown>, isShown?: boolean): Promise<boolean>;
  setError(error: LeylineError | undefined): void;
}

const unconfirmed = "The table has not confirmed the last turn yet, so this was not sent. Try again when it has.";

/** After a longer wait than this, the screen may no longer show what a tap was meant for. */
function patience(): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), 1000));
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
    while (running.current?.isShown) {
      const isDone = await Promise.race([running.current.done, patience()]);
      if (isDone === undefined) setError(new LeylineError("bad-value", unconfirmed));
      if (!isDone) return false;
    }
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
