import type { ReactNode } from "react";
import { type AssignDetail, parseAssignment } from "../../../rulesets/cortex/index.js";
import { PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { Disclosure } from "../../ui/disclosure.js";
import { AssignmentPreview, SlotBoard } from "./slot-board.js";

const mostUnfolded = 3;

/** The assignments worth taking, one tap each, over the slots for making any other. */
export function AssignChoice(props: ChoiceProps<AssignDetail>): ReactNode {
  const { question, answer } = props;
  const { detail } = question;
  if (!detail) return <PlainChoice {...props} />;
  const { hand, caster } = detail.situation;
  const { options } = question;

  const list = (some: typeof options): ReactNode => (
    <ul className="options cortex-ways">
      {some.map(({ id }) => (
        <li key={id}>
          <button type="button" data-option={id} onClick={() => answer(id)}>
            <AssignmentPreview {...detail} assignment={parseAssignment(id, hand, caster.task)} />
            {id === question.suggested && <span className="tag ruling">suggested</span>}
          </button>
        </li>
      ))}
    </ul>
  );
  const unfolded = options.length > mostUnfolded + 1 ? mostUnfolded : options.length;
  const folded = options.slice(unfolded);
  return (
    <>
      <div>
        {list(options.slice(0, unfolded))}
        {folded.length > 0 && <Disclosure summary={`${folded.length} more worth taking`}>{list(folded)}</Disclosure>}
      </div>
      <SlotBoard {...props} {...detail} />
    </>
  );
}
