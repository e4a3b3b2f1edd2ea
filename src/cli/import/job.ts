import type { RuleSet } from "../../api/engine.js";
import type { Campaign } from "../../api/table.js";
import type { Terminal } from "../terminal.js";

export interface ImportFlags {
  readonly ruleset?: string;
  readonly campaign?: string;
  readonly set?: readonly string[];
  readonly name?: string;
  readonly id?: string;
  readonly override?: boolean;
  readonly yaml?: boolean;
  readonly json?: boolean;
}

/** One run of the command, whatever kind of file it is given. */
export interface ImportJob {
  readonly terminal: Terminal;
  readonly fileName: string;
  readonly flags: ImportFlags;
  readonly ruleset: RuleSet;
  /** Where to save. Without one, nothing is. */
  readonly campaign?: Campaign;
}
