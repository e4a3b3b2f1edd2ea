import { Delete } from "lucide-react";
import type { ReactNode } from "react";
import { type EarlierRoll, facesKept, nameDice, type Question } from "../../api/engine.js";
import type { ChoiceProps } from "../screen.js";
import { useTable } from "../table/context.js";
import { Button, IconButton } from "../ui/buttons.js";
import { PlainDie } from "../ui/die.js";
import { TypedAnswer } from "../ui/inputs.js";

const mostButtons = 20;

interface PadProps extends Pick<ChoiceProps, "draft" | "setDraft" | "answer"> {
  readonly question: Question & { kind: "roll" };
  /** How this roll fell on an earlier try. */
  readonly earlier?: EarlierRoll;
}

/** A face for each die, in order. One that is still to be entered has none. */
type Faces = (string | null)[];

interface Entered {
  readonly tapped?: Faces;
  readonly typed?: string;
}

export function enteredIn(draft = "{}"): Entered {
  return JSON.parse(draft);
}

/** Physical dice, entered one at a time by tapping the face that each shows. */
export function DicePad({ question, earlier, draft, setDraft, answer }: PadProps): ReactNode {
  const { Die = PlainDie } = useTable().screen;
  const { tapped, typed = "" } = enteredIn(draft);
  const keep = (change: Entered): void => setDraft(JSON.stringify({ tapped, typed, ...change }));

  function queueAfter(faces: Faces): string[] {
    const dice = [...question.dice];
    for (const [index, face] of faces.entries())
      if (face && question.exploding.includes(face)) dice.push(dice[index] as string);
    return dice;
  }

  function keptFaces(): Faces {
    const kept = facesKept(earlier);
    const faces: (string | null)[] = [];
    for (let die = question.dice[0]; die; die = queueAfter(faces)[faces.length]) faces.push(kept(die) ?? null);
    return faces;
  }

  const entered = tapped ?? keptFaces();
  const queue = queueAfter(entered);
  const place = queue.findIndex((_, index) => !entered[index]);
  const next = queue[place];
  const faces = question.faces[next ?? ""] ?? [];
  const lastEntered = entered.findLastIndex(Boolean);
  const keptTotal =
    earlier && !earlier.faces && String(earlier.dice) === String(question.dice) ? earlier.text : undefined;
  const whole = next === undefined ? entered.join(",") : lastEntered < 0 ? keptTotal : undefined;

  function enter(face: string): void {
    const all = queue.map((_, index) => (index === place ? face : (entered[index] ?? null)));
    keep({ tapped: all });
    if (queueAfter(all).every((_, index) => all[index])) answer(all.join(","));
  }

  return (
    <div className="stack">
      <div className="row spread">
        <div className="dice">
          {queue.map((die, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
            <span key={index} className={index === place ? "next" : undefined}>
              <Die die={die} face={entered[index] ?? undefined} />
            </span>
          ))}
        </div>
        <IconButton
          icon={Delete}
          label="Take back the last die"
          disabled={lastEntered < 0}
          onClick={() => keep({ tapped: entered.slice(0, lastEntered) })}
        />
      </div>
      {whole && (
        <Button
          look="primary"
          label={`Keep ${next === undefined ? "these dice" : whole}`}
          onClick={() => answer(whole)}
        />
      )}
      {next !== undefined && faces.length <= mostButtons && (
        <fieldset>
          <legend aria-live="polite">
            Die {place + 1} of {queue.length} ({next}) shows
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
      <TypedAnswer
        label={`Or type ${nameDice(question.dice)}`}
        value={typed}
        onChange={(text) => keep({ typed: text })}
        answer={answer}
      />
    </div>
  );
}
