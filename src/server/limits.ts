import { usualAllowance } from "../api/table.js";

/** All are well above what a table in play needs. docs/hosting.md lists them. */
export const usualLimits = {
  bodyBytes: 1_000_000,
  uploadBytes: 250_000_000,
  /** Low enough that an entry which holds the order can be exported and imported again. */
  nesting: 24,
  requestsPerMinute: 600,
  exportsPerMinute: 10,
  failuresPerMinute: 60,
  joinsPerMinute: 60,
  streamsPerSeat: 5,
  tables: 1000,
  allowance: usualAllowance,
  /** Past any of these, a table's costliest command would hold the others up, so it moves to a thread of its own. */
  smallTable: { pieces: 80, bytes: 1_000_000, orderBytes: 50_000 },
  threads: 8,
  heartbeatMilliseconds: 15_000,
  /** How long a stream may take nothing before it is dropped. */
  stallMilliseconds: 60_000,
  /** How often a watched table looks for what the command line has added. */
  refreshMilliseconds: 3000,
  idleMilliseconds: 300_000,
  /** How long a code that binds a Discord channel is good for. */
  codeMilliseconds: 600_000,
  /** How long a shutdown waits for requests that are under way. */
  graceMilliseconds: 5000,
};

export type Limits = Readonly<typeof usualLimits>;

export interface Upkeep {
  readonly limits: Limits;
  /** Hears of errors that are bugs. */
  report(fault: unknown): void;
}
