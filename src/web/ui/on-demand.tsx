import { Component, type ReactNode, Suspense } from "react";
import { Button } from "./buttons.js";
import { isLoadFailure, messageOf, Problem } from "./notice.js";

interface OnDemandProps {
  readonly fallback?: ReactNode;
  readonly children: ReactNode;
}

/** Waits for a part of the app that is fetched when it is first needed. If that fails, the rest goes on working. */
export class OnDemand extends Component<OnDemandProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  private readonly forget = (): void => this.setState({ error: undefined });

  override componentDidMount(): void {
    window.addEventListener("hashchange", this.forget);
  }

  override componentWillUnmount(): void {
    window.removeEventListener("hashchange", this.forget);
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={this.props.fallback}>{this.props.children}</Suspense>;
    if (!isLoadFailure(error)) throw error;
    return (
      <div className="unloaded">
        <Problem>
          <span>{messageOf(error)}</span>
          {/* A browser remembers that a module failed to load, until the page is loaded again. */}
          <Button label="Reload" onClick={() => location.reload()} />
          <a className="button" href="#/">
            Back to the start
          </a>
        </Problem>
      </div>
    );
  }
}
