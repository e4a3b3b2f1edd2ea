import { type ReactNode, useCallback, useState } from "react";

// Browsers word a module that failed to load each in their own way, but Vite announces every one.
const loadFailures = new Set<unknown>();
window.addEventListener("vite:preloadError", ({ payload }) => loadFailures.add(payload));

export function isLoadFailure(error: unknown): boolean {
  return loadFailures.has(error);
}

export function messageOf(error: unknown): string {
  if (isLoadFailure(error))
    return "This part of Leyline could not be fetched. Nothing is lost. Reload once you are connected.";
  return error instanceof Error ? error.message : String(error);
}

function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: "nearest" });
}

/** A refusal or a failure, announced and brought into view when it appears. */
export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="notice problem" role="alert" ref={reveal}>
      {children}
    </div>
  );
}

export function Opening(): ReactNode {
  return (
    <p className="loading" role="status">
      Opening…
    </p>
  );
}

/** Gives the way to run some work, the notice of its failure, and whether any is still running. */
export function useTask(): [run: (work: () => Promise<unknown>) => Promise<void>, problem: ReactNode, busy: boolean] {
  const [problem, setProblem] = useState<string>();
  const [running, setRunning] = useState(0);
  const run = useCallback(async (work: () => Promise<unknown>) => {
    setProblem(undefined);
    setRunning((count) => count + 1);
    await work().catch((error) => setProblem(messageOf(error)));
    setRunning((count) => count - 1);
  }, []);
  return [run, problem && <Problem>{problem}</Problem>, running > 0];
}
