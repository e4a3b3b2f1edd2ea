import { createContext, use } from "react";
import type { Entry } from "../../campaign/entry.js";
import type { Command } from "../../campaign/request.js";
import type { Summary } from "../../campaign/summary.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { CampaignState } from "../../engine/state.js";
import type { Campaign } from "../../table/campaign.js";
import type { GameScreen } from "../screen.js";

/** The open campaign as it stands. */
export interface Table extends Summary {
  readonly campaign: Campaign;
  readonly ruleset: RuleSet;
  readonly screen: GameScreen;
  readonly state: CampaignState;
  readonly last: Entry;
}

/** What changes the open campaign. Each shows its own questions, outcome and refusals. */
export interface Commands {
  /** Plays a command, asking at each choice, and with `typed` at each roll too. Gives whether it was accepted. */
  begin(command: Command, options?: { readonly typed?: boolean }): Promise<boolean>;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
}

export const TableContext = createContext<Table | undefined>(undefined);
export const CommandsContext = createContext<Commands | undefined>(undefined);

export function useTable(): Table {
  return use(TableContext) as Table;
}

export function useCommands(): Commands {
  return use(CommandsContext) as Commands;
}
