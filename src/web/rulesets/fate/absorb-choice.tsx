import { type ReactNode, useEffect } from "react";
import { capitalized, inFull } from "../../../api/engine.js";
import {
  type AbsorbDetail,
  type Absorption,
  type FateCharacter,
  fate,
  lossesOf,
  type Way,
} from "../../../rulesets/fate/index.js";
import { PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { TextInput } from "../../ui/inputs.js";
import { Boxes, slotBoxes, stressBoxes } from "./stress-tracks.js";

export function AbsorbChoice(props: ChoiceProps<AbsorbDetail>): ReactNode {
  const { detail } = props.question;
  const victim = useView(fate).character(props.question.by);
  return detail && victim ? <Ways {...props} detail={detail} victim={victim} /> : <PlainChoice {...props} />;
}

/** The track as it is, and as each way of absorbing the hit would leave it. */
function Ways({ detail, victim, ...props }: ChoiceProps & { detail: AbsorbDetail; victim: FateCharacter }): ReactNode {
  const { question, draft = "", setDraft, propose, answer } = props;
  const view = useView(fate);
  const { track } = detail;
  const name = draft.trim();
  const named = ({ id, value }: Way): string => (name && value.slots.length > 0 ? `${id}:${name}` : id);
  const suggested = detail.ways.find(({ id }) => id === question.suggested);
  const proposal = name && suggested?.value.slots.length ? named(suggested) : undefined;
  useEffect(() => propose(proposal), [proposal, propose]);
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
  const item = (way: Way): ReactNode => (
    <li key={way.id}>
      <button type="button" data-option={way.id} onClick={() => answer(named(way))}>
        <span className="fate-way">
          {capitalized(inFull(way.label))} {drawn(way.value)}
        </span>
        {suggestion(way.id)}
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
      <TextInput
        label="Name the consequence first, if you like"
        value={draft}
        onChange={(text) => setDraft(text || undefined)}
      />
      {heavier.length > 0 && (
        <Disclosure summary="Heavier ways">
          <ul className="options">{heavier.map(item)}</ul>
        </Disclosure>
      )}
    </>
  );
}
