import type { ReactNode } from "react";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A refusal or a failure, announced when it appears. */
export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="notice problem" role="alert">
      {children}
    </div>
  );
}
