import { type ReactNode, useEffect, useRef, useState } from "react";
import { count } from "../../../api/engine.js";
import {
  type AssignDetail,
  type Assignment,
  concentrationOf,
  cortex,
  foreseeHarm,
  makeAssignment,
  nameOf,
  noDie,
  parseAssignment,
  previewOf,
  takesTrauma,
} from "../../../rulesets/cortex/index.js";
import { PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, toggled } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { CortexDie } from "./die.js";
import { assignmentOf, diceIn, moved, type Placing, sizeIn, slotsOf, totalSlot, wantsDie } from "./placing.js";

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

/** What an assignment comes to, with a warning if its Drain would put the caster down. */
function AssignmentPreview({ situation, seat, assignment }: AssignDetail & { assignment: Assignment }): ReactNode {
  const view = useView(cortex);
  const { label, drain } = previewOf(situation, assignment);
  const caster = view.character(seat.roller);

  function downfall(): string | undefined {
    if (!caster || drain.rank === noDie) return undefined;
    const { track, overwhelms } = foreseeHarm(view, caster, drain.track, drain.rank);
    if (!overwhelms) return undefined;
    if (track === "trauma") return `${caster.name} would be lost to trauma.`;
    const dropped = concentrationOf(view, caster).map(({ id }) => id);
    return `${caster.name} would be stressed out${dropped.length > 0 ? `, ending ${dropped.join(" and ")}` : ""}.`;
  }

  return (
    <span>
      <span className={takesTrauma(drain) ? "cortex-caution" : undefined}>{label}</span>{" "}
      <small className="cortex-forbidden">{downfall() ?? ""}</small>
    </span>
  );
}

type BoardProps = Omit<ChoiceProps, "question" | "working"> & AssignDetail;

/** Any legal assignment: a tapped die goes into the lit slot, and the light moves on to the next that is empty. */
function SlotBoard({ situation, seat, command, answer, draft, setDraft, propose }: BoardProps): ReactNode {
  const { caster, hand, difficulty } = situation;
  const slots = slotsOf(caster.task);
  const placing: Placing = draft === undefined ? { dice: hand.usable, bought: [] } : JSON.parse(draft);
  const [lit, setLit] = useState(slots.find((slot) => wantsDie(placing, slot)) ?? totalSlot);
  const verdict = useRef<HTMLDivElement>(null);
  const assignment = assignmentOf(placing, slots);
  const inHand = seat.plotPoints;
  const isWaived = Boolean(command.override) && !seat.isShared;
  const isTooDear = assignment !== undefined && assignment.plotPoints > inHand && !isWaived;
  const forSale = placing.dice.every(({ slot }) => slot)
    ? slots.filter((slot) => (slot.kind === "services" || slot.kind === "drain") && wantsDie(placing, slot))
    : [];

  const placed = assignment && !isTooDear ? makeAssignment(assignment, caster.task) : undefined;
  useEffect(() => propose(draft === undefined ? undefined : placed), [draft, placed, propose]);

  function setPlacing(next: Placing): void {
    setDraft(next.dice.some(({ slot }) => slot) ? JSON.stringify(next) : undefined);
  }

  function tap(index: number): void {
    const next = moved(placing, index, placing.dice[index]?.slot ? undefined : lit);
    setPlacing(next);
    const empty = slots.find((slot) => wantsDie(next, slot));
    setLit(empty ?? lit);
    // Scrolling any sooner would move the dice under the finger.
    if (!empty || next.dice.every(({ slot }) => slot)) verdict.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="stack cortex-board">
      <fieldset className="cortex-slots" aria-label="Slots">
        {slots.map((slot) => (
          <button type="button" key={slot.name} aria-pressed={slot.name === lit.name} onClick={() => setLit(slot)}>
            <small>
              {slot.kind === "total" && difficulty !== undefined ? `Total, to beat ${difficulty}` : slot.name}
            </small>{" "}
            {slot.kind === "total" ? (
              <b>
                {diceIn(placing, slot)
                  .map(({ face }) => face)
                  .join(" + ") || "–"}
              </b>
            ) : (
              <CortexDie die={nameOf(sizeIn(placing, slot))} />
            )}
          </button>
        ))}
      </fieldset>
      <fieldset>
        <legend aria-live="polite">Tap a die into {lit.name}</legend>
        <div className="chips cortex-hand">
          {placing.dice.map(({ size, face, slot }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
            <Chip key={index} pressed={slot !== undefined} detail={slot ?? nameOf(size)} onPress={() => tap(index)}>
              <CortexDie die={nameOf(size)} face={String(face)} />
            </Chip>
          ))}
          {forSale.map(({ name }) => (
            <Chip
              key={name}
              pressed={placing.bought.includes(name)}
              detail={`for ${name}`}
              onPress={() => setPlacing({ ...placing, bought: toggled(placing.bought, name) })}
            >
              Buy a d4
            </Chip>
          ))}
        </div>
      </fieldset>
      <div className="row spread" ref={verdict}>
        <div role="status">
          {assignment && <AssignmentPreview {...{ situation, seat, assignment }} />}
          {isTooDear && <small className="cortex-forbidden">{count(inHand, "plot point")} to spend.</small>}
        </div>
        <button type="button" className="primary" disabled={!placed} onClick={() => placed && answer(placed)}>
          Take it
        </button>
      </div>
    </div>
  );
}
