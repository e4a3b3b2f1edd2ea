import { campaignActionsOf } from "../campaign/moves/index.js";
import { once } from "../engine/basics/index.js";
import type { Fields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { isPlayersMove } from "./shared/permissions.js";

/** Something that can be done in a campaign: a command's `action`, and what it takes and asks. */
export interface MoveDescription {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Whether the rule set brings it, rather than every campaign having it. */
  readonly ofRuleSet: boolean;
  /** The command's inputs, by key. */
  readonly fields: Fields;
  /** What each roll and choice that it may ask for is about, by id. */
  readonly rolls: Readonly<Record<string, string>>;
  readonly choices: Readonly<Record<string, string>>;
  /** The roles that may give it at a table. A player gives it for their own characters alone. */
  readonly givenBy: readonly ("gm" | "player")[];
}

export const describeMoves = once((ruleset: RuleSet): readonly MoveDescription[] =>
  campaignActionsOf(ruleset).map((action) => {
    const { id, move, summary, ofRuleSet, fields, rolls, choices = {} } = action;
    const givenBy = isPlayersMove(ruleset, action) ? (["gm", "player"] as const) : (["gm"] as const);
    return { id, name: move.name, summary, ofRuleSet, fields, rolls, choices, givenBy };
  }),
);
