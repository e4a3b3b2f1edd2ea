import { type ReactNode, useEffect } from "react";
import { capitalized, count, inFull, signed } from "../../../api/engine.js";
import {
  type AbsorbDetail,
  type Absorption,
  type CostDetail,
  costBands,
  currencies,
  type FateCharacter,
  fate,
  type InvokeDetail,
  invokeBonus,
  lossesOf,
  type Way,
} from "../../../rulesets/fate/index.js";
import { OptionList, PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { TextInput } from "../../ui/inputs.js";
import { Score } from "./roll-outcome.js";
import { Boxes, slotBoxes, stressBoxes } from "./stress-tracks.js";

function suggestion({ suggested }: ChoiceProps["question"], id: string): ReactNode {
  return id === suggested && <span className="tag ruling">suggested</span>;
}

export function InvokeChoice(props: ChoiceProps<InvokeDetail>): ReactNode {
  const { question, answer } = props;
  const { detail } = question;
  if (!detail) return <OptionList {...props} />;
  const { offers, left } = detail;
  const others = question.options.filter(({ id }) => !offers.some((offer) => offer.id === id));
  return (
    <>
      <Score {...detail} />
      {[...new Set(offers.map(({ pays }) => pays))].map((currency) => (
        <fieldset key={currency} className="fate-invokes">
          <legend>Spend 1 of {count(left[currency], currencies[currency])}</legend>
          <div>
            {offers
              .filter(({ pays }) => pays === currency)
              .map(({ id, rerolls, brings }) => (
                <button type="button" key={id} data-option={id} onClick={() => answer(id)}>
                  <b>{rerolls ? "Reroll" : signed(invokeBonus)}</b> <small>{brings}</small>
                  {suggestion(question, id)}
                </button>
              ))}
          </div>
        </fieldset>
      ))}
      <OptionList question={{ ...question, options: others }} answer={answer} />
    </>
  );
}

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
  const drawn = (filling?: Absorption): ReactNode => (
    <span className="fate-track">
      <Boxes boxes={stressBoxes(view, victim, track, filling)} />
      <Boxes boxes={slotBoxes(view, victim, [track], filling)} round />
    </span>
  );
  const item = (way: Way): ReactNode => (
    <li key={way.id}>
      <button type="button" data-option={way.id} onClick={() => answer(named(way))}>
        <span className="fate-way">
          {capitalized(inFull(way.label))} {drawn(way.value)}
        </span>
        {suggestion(question, way.id)}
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
            {suggestion(question, "out")}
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

/** A consequence that is marked by hand. Any words go with whichever kind is picked. */
export function InjuryChoice({ question, draft = "", setDraft, propose, answer }: ChoiceProps): ReactNode {
  const name = draft.trim();
  const { suggested } = question;
  useEffect(() => propose(name ? `${suggested}:${name}` : undefined), [name, suggested, propose]);
  return (
    <>
      <TextInput label="Name it first, if you like" value={draft} onChange={(text) => setDraft(text || undefined)} />
      <OptionList question={question} answer={(id) => answer(name ? `${id}:${name}` : id)} />
    </>
  );
}
