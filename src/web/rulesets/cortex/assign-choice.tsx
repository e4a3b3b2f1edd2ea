import { type ReactNode, useState } from "react";
import { decide } from "../../../campaign/decide.js";
import { answersIn } from "../../../engine/answers.js";
import { isAssignChoice } from "../../../rulesets/cortex/assign.js";
import { PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Prospect } from "./prospect.js";
import { SlotBoard } from "./slot-board.js";
import { unlessRefused } from "./table.js";

const mostUnfolded = 3;

/** The assignments worth taking, one tap each, over the slots for making any other. */
export function AssignChoice(props: ChoiceProps): ReactNode {
  const { question, command, working, answer } = props;
  const { ruleset, state } = useTable();
  // A question is only words, so the command is replayed to the choice itself. Once is enough, and the table moves on.
  const [asked] = useState(() => {
    const step = unlessRefused(() => decide(ruleset, state, command, answersIn(working)));
    if (step?.status !== "waiting" || step.pending.kind !== "choose") return undefined;
    const { choice } = step.pending;
    return isAssignChoice(choice) ? { situation: choice.situation, options: choice.options() } : undefined;
  });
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
