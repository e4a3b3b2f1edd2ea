import { viewOf } from "../../../campaign/view.js";
import type { CampaignState } from "../../../engine/campaigns/state.js";
import { sourceOf } from "../../../rulesets/genesys/campaign/effects/holdings.js";
import type { View } from "../../../rulesets/genesys/campaign/shapes.js";
import type { Trait } from "../../../rulesets/genesys/content/vocabulary.js";
import { genesys } from "../../../rulesets/genesys/index.js";

/** An input that matters only while the character with this id has a trait, or else nothing. */
export function keyWhile(state: CampaignState, id: string | undefined, trait: Trait, key: string): string[] {
  const view = viewOf(genesys, state) as View;
  const character = view.character(id);
  return character && sourceOf(view, character, trait) ? [key] : [];
}
