import { createContext, use, useMemo } from "react";
import type { CampaignState, RuleSet, ShapesOf, View } from "../../api/engine.js";
import { type Campaign, type Command, type Summary, viewOf } from "../../api/table.js";
import type { GameScreen } from "../screen.js";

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

/** What changes the open campaign. Each shows its own questions, outcome and refusals. */
export interface Commands {
  /** Plays a command, asking at each choice, and with `typed` at each roll too. Gives whether it was accepted. */
  begin(command: Command, options?: { readonly typed?: boolean }): Promise<boolean>;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** If dice from an earlier try are kept for this command: whether they can be discarded, and how. */
  keptDice(command: Command): { discard?(): void } | undefined;
}

export const TableContext = createContext<Table | undefined>(undefined);
export const CommandsContext = createContext<Commands | undefined>(undefined);

export function useTable(): Table {
  return use(TableContext) as Table;
}

/** The campaign as a game's own screen sees it. */
export function useView<R extends RuleSet>(ruleset: R): View<ShapesOf<R>> {
  const { state } = useTable();
  if (state.ruleset !== ruleset.id) throw new TypeError(`This is no ${ruleset.name} campaign.`);
  return useMemo(() => viewOf(ruleset, state) as never, [ruleset, state]);
}

export function useCommands(): Commands {
  return use(CommandsContext) as Commands;
}
