import { type ReactNode, useEffect } from "react";
import type { ChoiceProps } from "../screen.js";
import { Disclosure } from "../ui/disclosure.js";
import { TypedAnswer } from "../ui/inputs.js";

/** The options of a choice as a list of buttons. */
export function OptionList({ question, answer }: Pick<ChoiceProps, "question" | "answer">): ReactNode {
  return (
    <ul className="options">
      {question.options.map(({ id, label }) => (
        <li key={id}>
          <button type="button" data-option={id} onClick={() => answer(id)}>
            <span>{label}</span>
            {id === question.suggested && <span className="tag ruling">suggested</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Any choice, from its own options. `help` tells how to write an answer that is not among them. */
export function PlainChoice({ help, ...props }: ChoiceProps & { help?: string }): ReactNode {
  const { question, draft = "", setDraft, propose, answer } = props;
  useEffect(() => propose(draft.trim() || undefined), [draft, propose]);
  return (
    <>
      <OptionList {...props} />
      {question.byHand && (
        <Disclosure summary="Something else" startsOpen={draft !== ""}>
          <TypedAnswer
            label="Your answer"
            help={help}
            value={draft}
            onChange={(text) => setDraft(text || undefined)}
            answer={answer}
          />
        </Disclosure>
      )}
    </>
  );
}
