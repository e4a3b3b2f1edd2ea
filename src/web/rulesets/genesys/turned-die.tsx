import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { OptionList } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { Die } from "./die.js";

/** The turns that Misfortune or Doom can make, each drawn from its id of DIE:FROM:TO. */
export function TurnedDie({ question, answer }: ChoiceProps): ReactNode {
  const turns = question.options.filter(({ id }) => id.includes(":"));
  const faceOf = (name?: string): string | undefined => (name === "blank" ? "-" : name);
  return (
    <>
      <OptionList
        question={{ ...question, options: question.options.filter((option) => !turns.includes(option)) }}
        answer={answer}
      />
      <div className="genesys-turns">
        {turns.map(({ id }) => {
          const [die = "", from, to] = id.split(":");
          return (
            <button type="button" key={id} data-option={id} onClick={() => answer(id)}>
              <Die die={die} face={faceOf(from)} />
              <ArrowRight role="img" aria-label="turned to" aria-hidden={false} size={14} />
              <Die die={die} face={faceOf(to)} />
              {id === question.suggested && <span className="tag ruling">suggested</span>}
            </button>
          );
        })}
      </div>
    </>
  );
}
