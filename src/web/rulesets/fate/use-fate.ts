import { viewOf } from "../../../campaign/view.js";
import type { Character } from "../../../engine/campaigns/state.js";
import type { FateCharacter, FateView } from "../../../rulesets/fate/campaign/shapes.js";
import { useTable } from "../../table/context.js";

// The shell knows nothing of a game's shapes, and shows this screen only for a Fate campaign.

export function useFateView(): FateView {
  return viewOf(useTable().ruleset, useTable().state) as unknown as FateView;
}

export function asFate(character: Character): FateCharacter {
  return character as unknown as FateCharacter;
}
