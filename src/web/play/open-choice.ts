import { useMemo } from "react";
import { decide } from "../../campaign/decide.js";
import type { Choice } from "../../dice/chance.js";
import { answersIn } from "../../engine/answers.js";
import { unlessRefused } from "../../engine/errors.js";
import type { ChoiceProps } from "../screen.js";
import { useTable } from "../table/context.js";

/**
 * The rule set's own choice behind a question, which holds more than labels. It is found by replaying the answers, so
 * there is none if the table has changed too much since.
 */
export function useOpenChoice<Open extends Choice<unknown>>({
  question,
  command,
  working,
}: ChoiceProps): Open | undefined {
  const { ruleset, state } = useTable();
  return useMemo(() => {
    const step = unlessRefused(() => decide(ruleset, state, command, answersIn(working)));
    const choice = step?.status === "waiting" && step.pending.kind === "choose" ? step.pending.choice : undefined;
    return choice?.id === question.id ? (choice as Open) : undefined;
  }, [ruleset, state, command, working, question.id]);
}
