import type { RuleSet } from "../engine/ruleset.js";
import { seatingBy } from "../engine/seating.js";
import type { CampaignState } from "../engine/state.js";
import { own } from "./events.js";
import { viewOf } from "./view.js";

export function playerOf({ campaign }: RuleSet, state: CampaignState, id: string | undefined): string | undefined {
  const view = viewOf(state);
  return seatingBy(campaign.secrets?.masterOf).playerOf(view, view.character(id));
}

export function isOpen({ campaign }: RuleSet, state: CampaignState, id: string | undefined): boolean {
  const view = viewOf(state);
  return seatingBy(campaign.secrets?.masterOf).isOpen(view, view.character(id));
}

/** Whether only the GM can end an effect, whoever owns it. */
export function isBinding({ campaign }: RuleSet, { effects }: CampaignState, id: string): boolean {
  const effect = own(effects, id);
  return effect !== undefined && campaign.secrets?.isBinding?.(effect) === true;
}
