import { type ReactNode, useEffect } from "react";
import { type CostDetail, costBands } from "../../../rulesets/fate/index.js";
import { OptionList } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { TextInput } from "../../ui/inputs.js";

/** The GM's menu. Their own words go with whichever cost is picked, or stand alone. */
export function CostChoice({ question, draft = "", setDraft, propose, answer }: ChoiceProps<CostDetail>): ReactNode {
  const { detail } = question;
  const words = draft.trim();
  useEffect(() => propose(words ? `other:${words}` : undefined), [words, propose]);
  const band = costBands.find(({ id }) => id === detail?.owed.band);
  const listed = question.options.filter(({ id }) => id !== "open");
  const options = words ? [{ id: "other", label: "Just these words" }, ...listed] : question.options;
  const pick = (id: string): void => answer(words ? `${id}:${words}` : id);
  return (
    <>
      {detail && band && (
        <p className="notice">
          A miss by {detail.shortfall} suggests <b>{band.weight}</b>.
        </p>
      )}
      <TextInput
        label="In your own words"
        help="Optional. They also name an aspect, boost or consequence picked below."
        value={draft}
        onChange={(text) => setDraft(text || undefined)}
        onEnter={() => words && pick("other")}
      />
      <OptionList question={{ ...question, options }} answer={pick} />
    </>
  );
}
