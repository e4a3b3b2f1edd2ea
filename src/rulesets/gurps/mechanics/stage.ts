import type { Context } from "../../../engine/actions/action.js";
import type { Modifier } from "../../../engine/facts/working.js";
import type { Category, Spell } from "../content/spells.js";

/** A character who rolls against a spell. */
export interface Opponent {
  readonly id: string;
  readonly name: string;
  /** The Karma that they could spend on the roll. */
  readonly karma: number;
  readonly modifiers: readonly Modifier[];
  /** The players may read this character's rolls, but may not learn the caster's points from them. */
  readonly inTheDark: boolean;
}

export interface StagedTarget extends Opponent {
  readonly will: number | undefined;
  readonly ht: number | undefined;
  readonly dr: number;
  readonly magicResistance: number;
  readonly essenceLoss: number;
  readonly injury: number | undefined;
  readonly isCaster: boolean;
  /** Refuses for want of a number, and says how to put it on the sheet. */
  lacks(stat: "will" | "ht", why: string): never;
}

export interface StagedDefender extends Opponent {
  readonly skill: number;
  readonly specialty: Category;
  readonly range: number;
  /** How many they have protected this turn, besides the targets of this spell. */
  readonly protected: number;
  readonly focus: number;
  readonly modifier: number;
  /** The command names them. Any other only stands by, and the odds leave them out. */
  readonly named: boolean;
  /** The player who has to agree, or "gm". Nobody is asked for one who has the caster's own player. */
  readonly decider?: string;
}

/** What a campaign knows of an action that flags cannot say. */
export interface Stage {
  /** The names of the spells that the caster keeps up. */
  readonly sustained: readonly string[];
  readonly spell?: Spell;
  readonly targets?: readonly StagedTarget[];
  readonly defenders?: readonly StagedDefender[];
  /** The players at a shared table follow the caster's side of it. */
  readonly watched?: boolean;
  /** The ids of the spirit in a contest, and of whoever rolls for it. */
  readonly contest?: { readonly spirit: string; readonly roller: string };
}

/** It has a stage only in a campaign, which then keeps the books and needs no reminder to. */
export interface StagedContext extends Context {
  readonly stage?: Stage;
}

/** Whose secret a target's numbers are. Those that were typed in belong to no character, and stay with the GM. */
export function partyOf({ opponent }: { readonly opponent?: Opponent }): string {
  return opponent?.id ?? "gm";
}
