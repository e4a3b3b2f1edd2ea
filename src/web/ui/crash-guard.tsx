import { Component, type MouseEvent, type ReactNode } from "react";

interface GuardProps {
  /** Discards the drafts that the guarded page is drawn from, in case one of them is the cause. */
  discard?(): unknown;
  readonly children: ReactNode;
}

/** Shows a way out where a bug would otherwise leave a blank page. */
export class CrashGuard extends Component<GuardProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { discard, children } = this.props;
    if (!this.state.error) return children;
    const leave = (event: MouseEvent): void => {
      event.preventDefault();
      void Promise.resolve(discard?.()).finally(() => location.assign("./"));
    };
    return (
      <main className="page">
        <h1>Something went wrong</h1>
        <p role="alert">Your campaigns are as they were last saved. {this.state.error.message}</p>
        <a className="button primary" href="./">
          Back to the start
        </a>
        {discard && (
          <a className="button" href="./" onClick={leave}>
            If it happens again: discard what is unfinished here
          </a>
        )}
      </main>
    );
  }
}
