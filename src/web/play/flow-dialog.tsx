import { type ComponentType, type ReactNode, useEffect, useRef } from "react";
import type { WorkingEntry } from "../../api/engine.js";
import { findCampaignAction, type LogItem, type OpenCast, own, receiptOf } from "../../api/table.js";
import type { ChoiceProps } from "../screen.js";
import { useCommands, useTable } from "../table/context.js";
import { FlowProblem } from "../table/messages.js";
import { isTurnSpent, NextTurnButton, NextUp } from "../table/turn-strip.js";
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
  readonly cast: OpenCast;
  readonly answering: Answering;
}

const mostRecentLines = 2;

/** The latest roll and the last few lines after it, which leaves room for the question on a phone. */
function recentOf(working: readonly WorkingEntry[]): WorkingEntry[] {
  const roll = working.findLast(({ kind }) => kind === "roll");
  const since = working.slice(working.findLastIndex(({ kind }) => kind !== "note") + 1);
  return roll ? [roll, ...since.slice(-mostRecentLines)] : since.slice(0, mostRecentLines);
}

function OpenQuestion({ cast: { asking, working, command = {} }, answering }: QuestionProps): ReactNode {
  const { screen, state, ruleset } = useTable();
  const { waitsFor } = useCommands();
  if (!asking) {
    return (
      <h3 tabIndex={-1} data-focus>
        Waiting for {waitsFor}…
      </h3>
    );
  }
  const { question, earlier } = asking;
  const who =
    own(state.characters, question.by === "caster" ? (command.as ?? "") : question.by)?.name ?? inWords(question.by);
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

function SoFar({ cast, answering }: QuestionProps): ReactNode {
  const { working, problem } = cast;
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
      <OpenQuestion cast={cast} answering={answering} />
    </>
  );
}

function Finished({ item }: { item: LogItem }): ReactNode {
  const { screen, ruleset } = useTable();
  const { working, outcome, changes } = item;
  const notices = working.filter((entry) => entry.kind === "note" && entry.tone === "reminder");
  return (
    <>
      <div tabIndex={-1} data-focus>
        <Outcome outcome={outcome.length > 0 ? outcome : ["The GM will say what happens."]} />
      </div>
      {screen.Outcome ? (
        <screen.Outcome receipt={receiptOf(item, ruleset.id)} />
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
      <CopyForChat entry={item} />
    </>
  );
}

function Actions({ draft, proposal, finish, endsTurn }: Answering & { endsTurn: boolean }): ReactNode {
  const { view, cast, item, waitsFor, reply, undo, putAside, hide, dismiss } = useCommands();
  if (item) {
    const canUndo = view.undo === item.id;
    const canChange = canUndo && item.gm && item.working.some(({ kind }) => kind === "roll");
    return (
      <>
        {canUndo && <Button label="Undo" onClick={undo} />}
        {canChange && <Button label="Change" onClick={putAside} />}
        <Button look={endsTurn ? undefined : "primary"} label="Done" onClick={dismiss} />
        {endsTurn && <NextTurnButton look="primary" before={dismiss} />}
      </>
    );
  }
  const kind = cast?.asking?.question.kind;
  const { tapped, typed = "" } = kind === "roll" ? enteredIn(draft) : {};
  return (
    <>
      <Button label="Hide" onClick={hide} />
      {cast?.canCancel && <Button label="Cancel" onClick={putAside} />}
      {cast?.asking?.canGoBack && <Button label="Back" onClick={() => reply({ type: "back" })} />}
      {kind === "roll" && (
        <Button
          label={tapped?.some(Boolean) ? "Roll the rest" : `Roll for ${waitsFor ? "them" : "me"}`}
          disabled={typed.trim() !== ""}
          onClick={() => reply({ type: "answer", faces: tapped })}
        />
      )}
      {kind === "choice" && (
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
export function FlowDialog({ children }: { children?: ReactNode }): ReactNode {
  const { view, cast, item, command, waitsFor, busy, error, standIn, hide, dismiss } = useCommands();
  const dialog = useRef<HTMLDialogElement>(null);
  const answering = useAnswer();
  const isOwn = (item?.seat ?? view.you.id) === view.you.id;
  const endsTurn = isTurnSpent(useTable(), command) && view.log.at(-1)?.id === item?.id && isOwn;
  const stage = cast ? `${cast.id}/${cast.asking?.question.id}/${cast.working.length}` : "finished";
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
      aria-busy={busy}
      // Escape and the browser's Back only put a question out of sight. Cancel is a button of its own.
      onClose={cast ? hide : dismiss}
    >
      <h2 id="flow-title">{(cast ?? item)?.title}</h2>
      <div className="body stack" key={stage}>
        {cast && <SoFar cast={cast} answering={answering} />}
        {item && <Finished item={item} />}
      </div>
      {standIn && <Button label={`Answer for ${waitsFor}`} onClick={standIn} />}
      {children}
      {error && <FlowProblem error={error} />}
      {(endsTurn || (item && view.state.clock.turn === null)) && <NextUp before={dismiss} scroll />}
      <div className="row even">
        <Actions {...answering} endsTurn={endsTurn} />
      </div>
    </dialog>
  );
}
