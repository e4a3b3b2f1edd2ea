import { useCallback, useEffect, useState } from "react";
import type { ChoiceProps } from "../screen.js";
import { useDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";

export interface Answering extends Pick<ChoiceProps, "answer" | "draft" | "setDraft" | "propose"> {
  /** The complete answer that stands on screen, if one does. */
  readonly proposal?: string;
  /** Gives the proposal, if there is one, and then takes the suggested options. */
  finish(): void;
}

/** Some text, and the question that it is for. Dice that came from format 1 storage have only its id. */
interface ForQuestion {
  readonly asked: string;
  readonly text: string | undefined;
}

/** Takes the suggested option at every choice that is left. */
const asSuggested = { type: "finish", everyone: false, ownDice: true } as const;

/** The answer in the making to the question that the dialog shows. It is dropped only once an answer is accepted. */
export function useAnswer(): Answering {
  const { cast, waitsFor, busy, reply } = useCommands();
  const question = cast?.asking?.question;
  // All of the question counts, since going back can bring the same one up again with other dice.
  // The notes before it do not, since they change with the table.
  const asked = JSON.stringify([cast?.working.filter(({ kind }) => kind !== "note").length, question]);
  const textOf = (kept?: ForQuestion): string | undefined =>
    kept && [asked, question?.id].includes(kept.asked) ? kept.text : undefined;
  const [draft, keepDraft] = useDraft<ForQuestion>(`${useTable().name}/pending/${cast?.id}/answer`);
  const [proposed, setProposed] = useState<ForQuestion>();
  const advice = question?.kind === "choice" ? question.advice?.id : undefined;
  const proposal = textOf(proposed) ?? advice;

  async function answer(text: string): Promise<boolean> {
    const isAccepted = await reply({ type: "answer", text });
    if (isAccepted) keepDraft(undefined);
    return isAccepted;
  }

  // The flow can only finish from the question that it shows, so this waits for the next one, past other people's.
  const [finishing, setFinishing] = useState<{ readonly cast?: string; readonly after: string }>();
  useEffect(() => {
    const isSame = cast?.id === finishing?.cast;
    if (!finishing || busy || (isSame && (!question || finishing.after === asked))) return;
    const goesOn = isSame && question?.kind === "choice" && !advice && !waitsFor;
    setFinishing(goesOn ? { ...finishing, after: asked } : undefined);
    if (goesOn) void reply(asSuggested);
  }, [finishing, busy, reply, cast, asked, question, advice, waitsFor]);

  return {
    answer,
    draft: textOf(draft),
    setDraft: useCallback((text) => keepDraft(text === undefined ? text : { asked, text }), [asked, keepDraft]),
    proposal,
    propose: useCallback((text) => setProposed({ asked, text }), [asked]),
    async finish(): Promise<void> {
      if (await (proposal === undefined ? reply(asSuggested) : answer(proposal)))
        setFinishing({ cast: cast?.id, after: asked });
    },
  };
}
