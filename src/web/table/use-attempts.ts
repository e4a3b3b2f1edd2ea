import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { LeylineError } from "../../api/engine.js";
import type { Command } from "../../api/table.js";
import { writeDraft } from "../storage.js";
import { coverRecentTap } from "../ui/double-tap.js";
import type { Table } from "./context.js";
import { actionKey, type Flow } from "./flow.js";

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

/** Opens the builder on a command that was put aside. */
export function useReturnToBuilder({ name, ruleset }: Table): (command: Command) => void {
  const [, navigate] = useLocation();
  return (command) => {
    if (!(String(command.action) in ruleset.campaign.moves)) return;
    // The builder has dropped what was meant for one roll, such as an override, and this is still that roll.
    writeDraft(actionKey(name, "draft", command), command);
    if (command.as) writeDraft(`${name}/actor`, command.as);
    navigate(`/do/${command.action}`, { replace: true });
  };
}
