import { useMemo } from "react";
import { decide } from "../../../campaign/decide.js";
import { viewOf } from "../../../campaign/view.js";
import { answersIn } from "../../../engine/answers.js";
import { LeylineError } from "../../../engine/errors.js";
import type { Character } from "../../../engine/state.js";
import { briefOf } from "../../../rulesets/fate/briefs.js";
import type { FateCharacter, FateView } from "../../../rulesets/fate/campaign/shapes.js";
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
export function useBrief<Brief>({ command, working, question }: ChoiceProps): Brief | undefined {
  const { ruleset, state } = useTable();
  return useMemo(() => {
    try {
      const step = decide(ruleset, state, command, answersIn(working));
      const choice = step.status === "waiting" && step.pending.kind === "choose" ? step.pending.choice : undefined;
      return choice?.id === question.id ? briefOf<Brief>(choice) : undefined;
    } catch (error) {
      if (error instanceof LeylineError) return undefined;
      throw error;
    }
  }, [ruleset, state, command, working, question]);
}
