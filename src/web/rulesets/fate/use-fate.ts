import { useMemo } from "react";
import { viewOf } from "../../../campaign/view.js";
import type { Character } from "../../../engine/state.js";
import { briefOf } from "../../../rulesets/fate/briefs.js";
import type { FateCharacter, FateView } from "../../../rulesets/fate/campaign/shapes.js";
import { useOpenChoice } from "../../play/open-choice.js";
import type { ChoiceProps } from "../../screen.js";
import { useTable } from "../../table/context.js";

// The shell knows nothing of a game's shapes, and shows this screen only for a Fate campaign.

export function useFateView(): FateView {
  return viewOf(useTable().state) as unknown as FateView;
}

export function asFate(character: Character): FateCharacter {
  return character as unknown as FateCharacter;
}

/** The facts behind the open question. Nothing if another tab has changed the table so that it no longer comes up. */
export function useBrief<Brief>(props: ChoiceProps): Brief | undefined {
  const choice = useOpenChoice(props);
  return useMemo(() => choice && briefOf<Brief>(choice), [choice]);
}
