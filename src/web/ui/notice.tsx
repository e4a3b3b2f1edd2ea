import type { ReactNode } from "react";

export function messageOf(error: unknown): string {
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
