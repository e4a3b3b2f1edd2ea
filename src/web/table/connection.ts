import { useEffect, useState, useSyncExternalStore } from "react";
import type { LogItem, Order, Recap, RecapOptions, TableView } from "../../api/table.js";
import { type GameScreen, screenOf } from "../screen.js";

export interface Link {
  /** The latest that this device has heard, which may be from before a reload. */
  readonly view?: TableView;
  /** Why the table is shut to this device. */
  readonly shutOut?: string;
}

/** One seat's line to its table, whether that is in this browser or on a server. */
export abstract class Connection<Known extends Link = Link> {
  abstract readonly isShared: boolean;
  abstract link: Known;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Keeps `link` current until the function that it gives is called. */
  abstract open(): () => void;
  /** Resolves once the table has stored the order and the view shows it. */
  abstract send(order: Order): Promise<void>;
  /** A page of the entries before the one named, oldest first. */
  abstract logBefore(entry: string): Promise<readonly LogItem[]>;
  abstract recap(options: RecapOptions): Promise<Recap>;

  protected announce(link: Known): void {
    this.link = link;
    for (const listener of this.listeners) listener();
  }
}

/** Keeps a connection open. Gives how it stands, and the screen of its game once that has loaded. */
export function useLink<Known extends Link>(connection: Connection<Known>): [Known, GameScreen | undefined] {
  useEffect(() => connection.open(), [connection]);
  const link = useSyncExternalStore(connection.subscribe, () => connection.link);
  const ruleset = link.view?.state.ruleset;
  const [loaded, setLoaded] = useState<{ ruleset: string; screen: GameScreen } | { fault: unknown }>();
  useEffect(() => {
    if (!ruleset) return;
    screenOf(ruleset).then(
      (screen) => setLoaded({ ruleset, screen }),
      (fault) => setLoaded({ fault }),
    );
  }, [ruleset]);
  if (loaded && "fault" in loaded) throw loaded.fault;
  return [link, loaded?.ruleset === ruleset ? loaded?.screen : undefined];
}
