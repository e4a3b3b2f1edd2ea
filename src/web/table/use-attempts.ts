import { useRef, useState } from "react";
import { LeylineError } from "../../api/engine.js";
import { coverRecentTap } from "../ui/double-tap.js";
import type { Flow } from "./flow.js";

interface Attempts extends Pick<Flow, "attempt" | "busy" | "error"> {
  setError(error: LeylineError | undefined): void;
}

/** Runs one piece of work at a time. A tap that starts one counts once, even on a control that takes repeated taps. */
export function useAttempts(): Attempts {
  const [error, setError] = useState<LeylineError>();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    coverRecentTap();
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await work();
      return true;
    } catch (thrown) {
      setError(
        thrown instanceof LeylineError ? thrown : new LeylineError("bad-value", `Something went wrong. ${thrown}`),
      );
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, error, setError, attempt };
}
