import { useCallback, useEffect, useState } from "react";
import type { ChoiceProps } from "../screen.js";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import type { Asking, Flow, Shown } from "../table/flow.js";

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

/** The answer in the making to the question that the dialog shows. It is dropped only once an answer is accepted. */
export function useAnswer(flow: Flow, shown: Shown): Answering {
  const { id, question, working, waitsFor } = shown.status === "waiting" ? shown : ({} as Partial<Asking>);
  // All of the question counts, since going back can bring the same one up again with other dice.
  const asked = JSON.stringify([working?.length, question]);
  const textOf = (kept?: ForQuestion): string | undefined =>
    kept && [asked, question?.id].includes(kept.asked) ? kept.text : undefined;
  const [draft, keepDraft] = useDraft<ForQuestion>(`${useTable().name}/pending/${id}/answer`);
  const [proposed, setProposed] = useState<ForQuestion>();
  const proposal = textOf(proposed);

  async function answer(text: string): Promise<boolean> {
    const isAccepted = await flow.answer(text);
    if (isAccepted) keepDraft(undefined);
    return isAccepted;
  }

  // The flow can only finish from the question that it shows, so this waits for the next one.
  const [finishAfter, setFinishAfter] = useState<string>();
  useEffect(() => {
    if (finishAfter === undefined || flow.busy) return;
    setFinishAfter(undefined);
    if (finishAfter !== asked && question?.kind === "choice" && !waitsFor) void flow.finish();
  }, [finishAfter, flow, asked, question, waitsFor]);

  return {
    answer,
    draft: textOf(draft),
    setDraft: useCallback((text) => keepDraft(text === undefined ? text : { asked, text }), [asked, keepDraft]),
    proposal,
    propose: useCallback((text) => setProposed({ asked, text }), [asked]),
    async finish(): Promise<void> {
      if (proposal === undefined) await flow.finish();
      else if (await answer(proposal)) setFinishAfter(asked);
    },
  };
}
