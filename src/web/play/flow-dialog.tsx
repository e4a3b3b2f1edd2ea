import { type ComponentType, type ReactNode, useEffect, useRef } from "react";
import type { WorkingEntry } from "../../api/engine.js";
import { findCampaignAction, own, type Receipt } from "../../api/table.js";
import type { ChoiceProps } from "../screen.js";
import { useCommands, useTable } from "../table/context.js";
import type { Asking, Shown } from "../table/flow.js";
import { FlowProblem } from "../table/messages.js";
import { Button } from "../ui/buttons.js";
import { inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { Problem } from "../ui/notice.js";
import { PlainChoice } from "./choice.js";
import { CopyForChat } from "./copy.js";
import { DicePad, enteredIn } from "./dice-pad.js";
import { type Answering, useAnswer } from "./use-answer.js";
import { Changes, Outcome, RollView, Working } from "./working.js";

interface QuestionProps {
  readonly shown: Asking;
  readonly answering: Answering;
}

const mostRecentLines = 2;

/** The latest roll and the last few lines after it, which leaves room for the question on a phone. */
function recentOf(working: readonly WorkingEntry[]): WorkingEntry[] {
  const roll = working.findLast(({ kind }) => kind === "roll");
  const since = working.slice(working.findLastIndex(({ kind }) => kind !== "note") + 1);
  return roll ? [roll, ...since.slice(-mostRecentLines)] : since.slice(0, mostRecentLines);
}

function OpenQuestion({ shown, answering }: QuestionProps): ReactNode {
  const { screen, state, ruleset } = useTable();
  const { question, working, command, earlier, waitsFor } = shown;
  if (!question) {
    return (
      <h3 tabIndex={-1} data-focus>
        Waiting for {waitsFor}…
      </h3>
    );
  }
  const who = own(state.characters, question.by)?.name ?? inWords(question.by);
  const Choice = screen.choices?.[question.id] as ComponentType<ChoiceProps> | undefined;
  const help = findCampaignAction(ruleset, command.action).choices?.[question.id];
  return (
    <>
      <h3 tabIndex={-1} data-focus>
        {question.label} <span className="tag">{who}</span>
      </h3>
      {waitsFor && <p className="muted">This is waiting for {waitsFor}. You can answer in their place.</p>}
      {question.kind === "roll" && <DicePad {...answering} {...{ question, earlier }} />}
      {question.kind === "choice" &&
        (Choice ? (
          <Choice {...answering} {...{ question, command, working }} />
        ) : (
          <PlainChoice {...answering} {...{ question, command, working, help }} />
        ))}
    </>
  );
}

function SoFar({ shown, answering }: QuestionProps): ReactNode {
  const { working, problem } = shown;
  const recent = recentOf(working);
  if (problem) return <Problem>{problem}</Problem>;
  return (
    <>
      {recent.length < working.length && (
        <Disclosure summary="The working so far">
          <Working working={working} />
        </Disclosure>
      )}
      <Working working={recent} whole={working} />
      <OpenQuestion shown={shown} answering={answering} />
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
        <Outcome outcome={outcome.length > 0 ? outcome : ["The GM will say what happens."]} />
      </div>
      {GameOutcome ? (
        <GameOutcome receipt={receipt} />
      ) : (
        working.map(
          (entry, index) =>
            entry.kind === "roll" && (
              // biome-ignore lint/suspicious/noArrayIndexKey: a player gets the rolls of one kind under one id.
              <p className="row spread" key={index}>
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

function Actions({ shown, answering }: { shown: Shown; answering: Answering }): ReactNode {
  const flow = useCommands();
  if (shown.status === "finished") {
    return (
      <>
        {shown.canUndo && <Button label="Undo" onClick={flow.undo} />}
        {shown.canChange && <Button label="Change" onClick={flow.putAside} />}
        <Button look="primary" label="Done" onClick={flow.dismiss} />
      </>
    );
  }
  const { draft, proposal, finish } = answering;
  const { tapped, typed = "" } = shown.question?.kind === "roll" ? enteredIn(draft) : {};
  return (
    <>
      <Button label="Hide" onClick={flow.hide} />
      {shown.canCancel && <Button label="Cancel" onClick={flow.putAside} />}
      {shown.canGoBack && <Button label="Back" onClick={flow.back} />}
      {shown.question?.kind === "roll" && (
        <Button
          label={tapped?.some(Boolean) ? "Roll the rest" : `Roll for ${shown.waitsFor ? "them" : "me"}`}
          disabled={typed.trim() !== ""}
          onClick={() => flow.roll(tapped)}
        />
      )}
      {shown.question?.kind === "choice" && (
        // Half an answer can be neither given nor thrown away unseen.
        <Button
          look="primary"
          label={draft === undefined && proposal === undefined ? "Finish as suggested" : "Finish with this"}
          disabled={draft !== undefined && proposal === undefined}
          onClick={finish}
        />
      )}
    </>
  );
}

/** One card for a whole command: each roll and choice in turn, then the outcome. */
export function FlowDialog({ shown, children }: { shown: Shown; children?: ReactNode }): ReactNode {
  const flow = useCommands();
  const dialog = useRef<HTMLDialogElement>(null);
  const answering = useAnswer(flow, shown);
  const isWaiting = shown.status === "waiting";
  const stage = isWaiting ? `${shown.id}/${shown.question?.id}/${shown.working.length}` : "finished";
  useEffect(() => {
    const opener = document.activeElement;
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new question, and the outcome, is announced by taking the focus.
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, [stage]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="flow-title"
      aria-busy={flow.busy}
      // Escape and the browser's Back only put a question out of sight. Cancel is a button of its own.
      onClose={isWaiting ? flow.hide : flow.dismiss}
    >
      <h2 id="flow-title">{(isWaiting ? shown : shown.receipt).title}</h2>
      <div className="body stack" key={stage}>
        {isWaiting ? <SoFar shown={shown} answering={answering} /> : <Finished receipt={shown.receipt} />}
      </div>
      {isWaiting && flow.standIn && <Button label={`Answer for ${shown.waitsFor}`} onClick={flow.standIn} />}
      {children}
      {flow.error && <FlowProblem error={flow.error} />}
      <div className="row even">
        <Actions shown={shown} answering={answering} />
      </div>
    </dialog>
  );
}
