import { Delete } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Question } from "../../dice/play.js";
import { nameDice } from "../../dice/pool.js";
import { useTable } from "../table/context.js";
import { PlainDie } from "../ui/die.js";
import { Adder } from "../ui/inputs.js";

const mostButtons = 20;

/** Physical dice, entered one at a time by tapping the face that each shows. */
export function DicePad({
  question,
  answer,
}: {
  question: Question & { kind: "roll" };
  answer(text: string): void;
}): ReactNode {
  const { Die = PlainDie } = useTable().screen;
  const [entered, setEntered] = useState<readonly string[]>([]);
  function queueAfter(faces: readonly string[]): string[] {
    const dice = [...question.dice];
    for (const [index, face] of faces.entries())
      if (question.exploding.includes(face)) dice.push(dice[index] as string);
    return dice;
  }
  const queue = queueAfter(entered);
  const next = queue[entered.length] ?? "";
  const faces = question.faces[next] ?? [];

  function enter(face: string): void {
    const all = [...entered, face];
    if (all.length === queueAfter(all).length) answer(all.join(","));
    else setEntered(all);
  }

  return (
    <div className="stack">
      <div className="row spread">
        <div className="dice">
          {queue.map((die, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
            <span key={index} className={index === entered.length ? "next" : undefined}>
              <Die die={die} face={entered[index]} />
            </span>
          ))}
        </div>
        <button
          type="button"
          className="icon"
          aria-label="Take back the last die"
          disabled={entered.length === 0}
          onClick={() => setEntered(entered.slice(0, -1))}
        >
          <Delete />
        </button>
      </div>
      {faces.length <= mostButtons && (
        <fieldset>
          <legend aria-live="polite">
            Die {entered.length + 1} of {queue.length} ({next}) shows
          </legend>
          <div className="pad">
            {faces.map((face) => (
              <button type="button" key={face} data-face={face} onClick={() => enter(face)}>
                <Die die={next} face={face} />
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <Adder label={`Or type ${nameDice(question.dice)}`} onAdd={answer} />
    </div>
  );
}
