import { type ReactNode, useState } from "react";
import { capitalized } from "../../../engine/working.js";
import type { AbsorbDetail, Absorption, Way } from "../../../rulesets/fate/campaign/absorbing.js";
import { lossesOf } from "../../../rulesets/fate/campaign/harm.js";
import { PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { Disclosure } from "../../ui/disclosure.js";
import { TextInput } from "../../ui/inputs.js";
import { Boxes, slotBoxes, stressBoxes } from "./boxes.js";
import { useFateView } from "./use-fate.js";

/** The track as it is, and as each way of absorbing the hit would leave it. */
export function AbsorbChoice(props: ChoiceProps): ReactNode {
  const { question, answer } = props;
  const view = useFateView();
  const detail = question.detail as AbsorbDetail | undefined;
  const victim = view.character(question.by);
  const [typed, setTyped] = useState("");
  if (!detail || !victim) return <PlainChoice {...props} />;
  const { track } = detail;
  const name = typed.trim();
  const offered = question.options.flatMap(({ id }) => detail.ways.filter((way) => way.id === id));
  const heavier = detail.ways.filter((way) => !offered.includes(way));
  const suggestion = (id: string): ReactNode =>
    id === question.suggested && <span className="tag ruling">suggested</span>;
  const drawn = (filling?: Absorption): ReactNode => (
    <span className="fate-track">
      <Boxes boxes={stressBoxes(view, victim, track, filling?.boxes)} />
      <Boxes boxes={slotBoxes(view, victim, [track], filling?.slots)} round />
    </span>
  );
  const item = ({ id, label, value }: Way): ReactNode => (
    <li key={id}>
      <button
        type="button"
        data-option={id}
        onClick={() => answer(name && value.slots.length > 0 ? `${id}:${name}` : id)}
      >
        <span className="fate-way">
          {capitalized(label)} {drawn(value)}
        </span>
        {suggestion(id)}
      </button>
    </li>
  );
  return (
    <>
      <p className="fate-now">
        {drawn()} <small>as it is now</small>
      </p>
      <ul className="options">
        {offered.map(item)}
        <li>
          <button type="button" className="danger" data-option="out" onClick={() => answer("out")}>
            <span>
              Be taken out <small>{lossesOf(view, victim).join(" ")}</small>
            </span>
            {suggestion("out")}
          </button>
        </li>
      </ul>
      <TextInput label="Name the consequence first, if you like" value={typed} onChange={setTyped} />
      {heavier.length > 0 && (
        <Disclosure summary="Heavier ways">
          <ul className="options">{heavier.map(item)}</ul>
        </Disclosure>
      )}
    </>
  );
}
