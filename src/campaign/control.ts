import type { RuleSet } from "../engine/ruleset.js";
import { seatingBy } from "../engine/seating.js";
import type { CampaignState } from "../engine/state.js";
import { viewOf } from "./view.js";

export function playerOf({ campaign }: RuleSet, state: CampaignState, id: string | undefined): string | undefined {
  const view = viewOf(state);
  return seatingBy(campaign.secrets?.masterOf).playerOf(view, view.character(id));
}

export function isOpen({ campaign }: RuleSet, state: CampaignState, id: string | undefined): boolean {
  const view = viewOf(state);
  return seatingBy(campaign.secrets?.masterOf).isOpen(view, view.character(id));
}
