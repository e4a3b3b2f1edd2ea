import type { CampaignState } from "../engine/campaigns/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { own } from "./events.js";
import { viewOf } from "./view.js";

export function playerOf(ruleset: RuleSet, state: CampaignState, id: string | undefined): string | undefined {
  const view = viewOf(ruleset, state);
  return view.playerOf(view.character(id));
}

export function isOpen(ruleset: RuleSet, state: CampaignState, id: string | undefined): boolean {
  const view = viewOf(ruleset, state);
  return view.isOpen(view.character(id));
}

export function isHidden({ characters }: Pick<CampaignState, "characters">, id: string | undefined): boolean {
  return own(characters, id ?? "")?.shown === "hidden";
}

/** Whether only the GM can end an effect, whoever owns it. */
export function isBinding({ campaign }: RuleSet, { effects }: CampaignState, id: string): boolean {
  const effect = own(effects, id);
  return effect !== undefined && campaign.secrets?.isBinding?.(effect) === true;
}
