import { createContext, use, useMemo } from "react";
import type { CampaignState, RuleSet, ShapesOf, View } from "../../api/engine.js";
import { type Campaign, type Command, type Summary, viewOf } from "../../api/table.js";
import type { GameScreen } from "../screen.js";
import type { Flow } from "./flow.js";

/** What this device's user may do and know. Alone, that is everything. */
export interface Rights {
  readonly isGm: boolean;
  plays(character: string | undefined): boolean;
  /** Whether the character's numbers are the real ones, rather than a stand-in's. */
  knows(character: string): boolean;
}

/** The open campaign as it stands. */
export interface Table extends Summary {
  /** What this device keeps its drafts under. */
  readonly name: string;
  readonly ruleset: RuleSet;
  readonly screen: GameScreen;
  /** For a player at a shared table, this is what they know, with their guesses filled in. */
  readonly state: CampaignState;
  readonly rights: Rights;
  /** At a shared table, what ends the id of a character who is added from this device. */
  readonly idTag?: string;
  /** For a campaign that is kept in this browser. */
  readonly local?: {
    readonly campaign: Campaign;
    readonly last: { readonly position: number; readonly command: Command };
  };
}

export const TableContext = createContext<Table | undefined>(undefined);
export const FlowContext = createContext<Flow | undefined>(undefined);

export function useTable(): Table {
  return use(TableContext) as Table;
}

/** The campaign as a game's own screen sees it. */
export function useView<R extends RuleSet>(ruleset: R): View<ShapesOf<R>> {
  const { state } = useTable();
  if (state.ruleset !== ruleset.id) throw new TypeError(`This is no ${ruleset.name} campaign.`);
  return useMemo(() => viewOf(ruleset, state) as never, [ruleset, state]);
}

export function useCommands(): Flow {
  return use(FlowContext) as Flow;
}
