import { Component, type ReactNode } from "react";
import { discardDrafts } from "../storage.js";

/** Shows a way out where a bug would otherwise leave a blank page. */
export class CrashGuard extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <main className="page">
        <h1>Something went wrong</h1>
        <p role="alert">Your campaigns are as they were last saved. {this.state.error.message}</p>
        <a className="button primary" href="./">
          Back to the start
        </a>
        <a className="button" href="./" onClick={() => discardDrafts("")}>
          If it happens again: discard unfinished casts and edits
        </a>
      </main>
    );
  }
}
