import type { RuleSet } from "../engine/ruleset.js";
import type { CampaignState, Character } from "../engine/state.js";
import { own } from "./events.js";
import { viewOf } from "./view.js";

/** The character and, for a spirit, whom it serves. */
function household({ campaign }: RuleSet, state: CampaignState, id: string | undefined): Character[] {
  const character = own(state.characters, id ?? "");
  if (!character || character.shown === "hidden") return [];
  const master = campaign.secrets?.masterOf?.(viewOf(state), character);
  return master && master.shown !== "hidden" ? [character, master] : [character];
}

/** The seat that plays a character. The GM's have none. */
export function playerOf(ruleset: RuleSet, state: CampaignState, id: string | undefined): string | undefined {
  return household(ruleset, state, id).find(({ player }) => player !== undefined)?.player;
}

/** Whether the whole table may know a character's numbers. */
export function isOpen(ruleset: RuleSet, state: CampaignState, id: string | undefined): boolean {
  return household(ruleset, state, id).some(({ player, shown }) => player !== undefined || shown === "open");
}
