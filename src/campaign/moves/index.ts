import type { AnyAction } from "../../engine/actions/index.js";
import { findNamed, once } from "../../engine/basics/index.js";
import type { Move } from "../../engine/campaigns/index.js";
import { freeText, optional, repeatable } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { limits } from "../schemas.js";
import { blockMoves } from "./blocks.js";
import { characterMoves } from "./characters.js";
import { effectMoves } from "./effects.js";
import { favoriteMoves } from "./favorites.js";
import { packMoves } from "./packs.js";
import { sceneMoves } from "./scenes.js";
import { settingMoves } from "./settings.js";
import { timeMoves } from "./time.js";
import { trackMoves } from "./tracks.js";
import { turnMoves } from "./turns.js";

/** A move with all that it takes: its own inputs, those of its action, and those of any campaign command. */
export interface CampaignAction
  extends Pick<AnyAction, "summary" | "fields" | "rolls" | "choices" | "adjustable" | "examples"> {
  readonly id: string;
  readonly move: Move;
  /** Whether the rule set brings it, rather than every campaign having it. */
  readonly ofRuleSet: boolean;
}

/** What any command can carry besides its action's input. */
export const who = {
  as: optional(freeText({ label: "Character", help: "Who acts." })),
  at: repeatable(freeText({ label: "Target", help: "Who it is aimed at." }), { flag: "at", max: limits.characters }),
  favorite: optional(freeText({ label: "Favorite", help: "Starts from one of the character's saved casts." })),
  save: optional(freeText({ label: "Save as", help: "Also saves this as a favorite of the character's." })),
};

const scene = optional(freeText({ label: "Scene", help: "Does it to a prepared scene, off stage until that starts." }));

function campaignActionOf({ campaign }: RuleSet, id: string, move: Move): CampaignAction {
  const { as, at, ...saving } = who;
  const { action } = move;
  // The sheets supply most of the action's numbers, so none of them has to be typed.
  const fromSheets = Object.entries(action?.fields ?? {})
    .filter(([key]) => !(key in move.fields))
    .map(([key, field]) => [key, { ...field, required: false, fallback: undefined }]);
  const adjustable = { ...action?.adjustable, ...move.adjustable };
  return {
    id,
    move,
    ofRuleSet: id in campaign.moves,
    summary: move.summary,
    examples: move.examples,
    fields: {
      ...(move.as && { as: { ...as, help: move.as } }),
      ...(move.at && { at: { ...at, help: move.at } }),
      ...move.fields,
      ...Object.fromEntries(fromSheets),
      ...(move.as && saving),
      ...(move.prepares && { scene }),
    },
    rolls: { ...action?.rolls, ...move.rolls, ...campaign.rolls },
    choices: { ...action?.choices, ...move.choices, ...campaign.choices },
    adjustable: Object.keys(adjustable).length > 0 ? adjustable : undefined,
  };
}

const commonMovesOf = once((ruleset: RuleSet) => ({
  ...turnMoves(ruleset),
  ...timeMoves,
  ...sceneMoves,
  ...characterMoves(ruleset),
  ...trackMoves(ruleset),
  ...blockMoves(ruleset),
  ...favoriteMoves(ruleset),
  ...effectMoves(ruleset),
  ...settingMoves(ruleset),
  ...packMoves(ruleset),
}));

/** The moves that every campaign has. */
export type CommonMoves = Required<ReturnType<typeof commonMovesOf>>;

/** Everything that can be done in a campaign of this rule set. */
export const campaignActionsOf = once((ruleset: RuleSet): readonly CampaignAction[] =>
  Object.entries({ ...ruleset.campaign.moves, ...commonMovesOf(ruleset) }).map(([id, move]) =>
    campaignActionOf(ruleset, id, move),
  ),
);

export function findCampaignAction(ruleset: RuleSet, typed: unknown = "spell"): CampaignAction {
  return findNamed(`${ruleset.name} campaign action`, campaignActionsOf(ruleset), typed);
}
