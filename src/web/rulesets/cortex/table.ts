import { useMemo } from "react";
import type { Command } from "../../../campaign/commands.js";
import { decide } from "../../../campaign/decide.js";
import { viewOf } from "../../../campaign/view.js";
import type { RollRecord } from "../../../dice/play.js";
import { unlessRefused } from "../../../engine/basics/errors.js";
import type { Character } from "../../../engine/campaigns/state.js";
import type { CortexCharacter, CortexView } from "../../../rulesets/cortex/campaign/shapes.js";
import { targetsOf } from "../../play/use-command.js";
import { useTable } from "../../table/context.js";

/** This screen is only ever given a Cortex campaign, which the shell's types cannot know. */
export function useCortex(): CortexView {
  return viewOf(useTable().ruleset, useTable().state) as unknown as CortexView;
}

export function asCortex(character: Character): CortexCharacter {
  return character as unknown as CortexCharacter;
}

/** The dice that a command would pick up. */
export interface Rehearsal {
  readonly pool?: RollRecord;
  /** None against a fixed difficulty. */
  readonly opposition: readonly RollRecord[];
  readonly isContest: boolean;
  /** Whether the dice come in part from a stand-in for one of the GM's characters. */
  readonly isGuessed: boolean;
  /** Whatever adds to either side by itself. */
  readonly sources: readonly string[];
}

/** Plays the command on a copy of the table with every die a 1, which leaves nothing to weigh. */
export function useRehearsal(command: Command): Rehearsal {
  const { ruleset, state, rights } = useTable();
  return useMemo(() => {
    const { working = [] } =
      unlessRefused(() => decide(ruleset, state, { ...command, override: true }, [], { random: () => 0 })) ?? {};
    const rolls = working.filter((entry) => entry.kind === "roll");
    const pool = rolls.find(({ id }) => id === "pool");
    const opposition = rolls.filter((roll) => roll !== pool);
    const modifiers = working.flatMap((entry) => (entry.kind === "note" && entry.modifiers) || []);
    return {
      pool,
      opposition,
      isContest: opposition.some(({ by }) => by !== "gm"),
      isGuessed: targetsOf(command).some((id) => !rights.knows(id)),
      sources: modifiers.map(({ source }) => source),
    };
  }, [ruleset, state, rights, command]);
}
