import type { ReactNode } from "react";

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
