import { type ReactNode, useEffect, useRef } from "react";
import { own } from "../../campaign/events.js";
import { findOffer } from "../../campaign/moves/index.js";
import type { WorkingEntry } from "../../engine/working.js";
import type { Receipt } from "../../table/campaign.js";
import { useTable } from "../table/context.js";
import { oneBack, type Waiting } from "../table/flow.js";
import { FlowProblem } from "../table/messages.js";
import type { Flow, Shown } from "../table/use-flow.js";
import { inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { PlainChoice } from "./choice.js";
import { CopyForChat } from "./copy.js";
import { DicePad } from "./dice-pad.js";
import { Changes, Outcome, RollView, Working } from "./working.js";

interface DialogProps {
  readonly flow: Flow;
  readonly shown: Shown;
}

const mostRecentLines = 2;

/** The latest roll and the last few lines after it, which leaves room for the question on a phone. */
function recentOf(working: readonly WorkingEntry[]): WorkingEntry[] {
  const roll = working.findLast(({ kind }) => kind === "roll");
  const since = working.slice(working.findLastIndex(({ kind }) => kind !== "note") + 1);
  return roll ? [roll, ...since.slice(-mostRecentLines)] : since.slice(0, mostRecentLines);
}

function Asking({ flow, shown: { command, pending }, step }: DialogProps & { step: Waiting }): ReactNode {
  const { campaign, screen, state, ruleset } = useTable();
  const { question, working } = step;
  const answer = (text: string): void => void flow.reply({ answer: text });
  const who = own(state.characters, question.by)?.name ?? inWords(question.by);
  const recent = recentOf(working);
  const Choice = screen.choices?.[question.id];
  const help = findOffer(ruleset, step.action).choices?.[question.id];
  return (
    <>
      {recent.length < working.length && (
        <Disclosure summary="The working so far">
          <Working working={working} />
        </Disclosure>
      )}
      <Working working={recent} whole={working} />
      <h3 tabIndex={-1} data-focus>
        {question.label} <span className="tag">{who}</span>
      </h3>
      {question.kind === "roll" && (
        <DicePad
          question={question}
          earlier={pending?.fallen[question.id]}
          draftKey={`${campaign.name}/pending/${step.progress.id}/${question.id}/pad`}
          answer={answer}
        />
      )}
      {question.kind === "choice" &&
        (Choice ? (
          <Choice {...{ question, command, working, answer }} />
        ) : (
          <PlainChoice {...{ question, command, working, answer, help }} />
        ))}
    </>
  );
}

function Finished({ receipt }: { receipt: Receipt }): ReactNode {
  const { Outcome: GameOutcome } = useTable().screen;
  const { working, outcome, changes } = receipt;
  const notices = working.filter((entry) => entry.kind === "note" && entry.tone === "reminder");
  return (
    <>
      <div tabIndex={-1} data-focus>
        <Outcome outcome={outcome} />
      </div>
      {GameOutcome ? (
        <GameOutcome receipt={receipt} />
      ) : (
        working.map(
          (entry) =>
            entry.kind === "roll" && (
              <p className="row spread" key={entry.id}>
                {entry.label} <RollView roll={entry} working={working} />
              </p>
            ),
        )
      )}
      <Changes changes={changes} />
      {notices.length > 0 && <Working working={notices} />}
      <Disclosure summary="The whole working">
        <Working working={working} />
      </Disclosure>
      <CopyForChat entry={receipt} />
    </>
  );
}

function Actions({ flow, shown: { step, pending } }: DialogProps): ReactNode {
  const button = (words: string, onClick: () => unknown, className?: string): ReactNode => (
    <button type="button" className={className} onClick={onClick}>
      {words}
    </button>
  );
  if (step.status === "finished") {
    return (
      <>
        {button("Undo", flow.undo)}
        {Object.keys(step.replay.dice).length > 0 && button("Change", flow.putAside)}
        {button("Done", flow.dismiss, "primary")}
      </>
    );
  }
  return (
    <>
      {button("Cancel", flow.putAside)}
      {oneBack(step, pending?.typed === true) && button("Back", flow.back)}
      {step.question.kind === "roll"
        ? button("Roll for me", () => flow.reply({ auto: true, keep: pending?.fallen[step.question.id] }))
        : button("Finish as suggested", flow.finish, "primary")}
    </>
  );
}

/** One card for a whole command: each roll and choice in turn, then the outcome. */
export function FlowDialog({ flow, shown }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { step } = shown;
  const stage = step.status === "waiting" ? `${step.question.id}/${step.working.length}` : "finished";
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new question, and the outcome, is announced by taking the focus.
  useEffect(() => dialog.current?.querySelector<HTMLElement>("[data-focus]")?.focus(), [stage]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="flow-title"
      aria-busy={flow.busy}
      onClose={step.status === "finished" ? flow.dismiss : flow.putAside}
    >
      <h2 id="flow-title">{step.title}</h2>
      <div className="body stack" key={stage}>
        {step.status === "waiting" ? <Asking flow={flow} shown={shown} step={step} /> : <Finished receipt={step} />}
      </div>
      {flow.error && <FlowProblem error={flow.error} />}
      <div className="row even">
        <Actions flow={flow} shown={shown} />
      </div>
    </dialog>
  );
}
