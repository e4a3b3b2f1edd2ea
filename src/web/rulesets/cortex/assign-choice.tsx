import { type ReactNode, useMemo } from "react";
import { isAssignChoice } from "../../../rulesets/cortex/assign.js";
import { PlainChoice } from "../../play/choice.js";
import { useOpenChoice } from "../../play/open-choice.js";
import type { ChoiceProps } from "../../screen.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Prospect } from "./prospect.js";
import { SlotBoard } from "./slot-board.js";

const mostUnfolded = 3;

/** The assignments worth taking, one tap each, over the slots for making any other. */
export function AssignChoice(props: ChoiceProps): ReactNode {
  const { question, command, answer } = props;
  const choice = useOpenChoice(props);
  const asked = useMemo(
    () => (choice && isAssignChoice(choice) ? { situation: choice.situation, options: choice.options() } : undefined),
    [choice],
  );
  if (!asked) return <PlainChoice {...props} />;
  const { situation, options } = asked;

  const list = (some: typeof options): ReactNode => (
    <ul className="options cortex-ways">
      {some.map(({ id, value }) => (
        <li key={id}>
          <button type="button" data-option={id} onClick={() => answer(id)}>
            <Prospect situation={situation} assignment={value} />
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
      <SlotBoard situation={situation} command={command} answer={answer} />
    </>
  );
}
