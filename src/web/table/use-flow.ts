import { useEffect, useState } from "react";
import type { Command } from "../../campaign/commands.js";
import type { Entry } from "../../campaign/entry.js";
import { LeylineError } from "../../engine/basics/errors.js";
import type { Reply } from "../../engine/library/progress.js";
import type { Campaign, CommandStep, Receipt } from "../../table/campaign.js";
import { earlierRoll, type KeptDice, momentOf, withRollsOf } from "../../table/fallen.js";
import { discardDrafts, draftKeys, readDraft, writeDraft } from "../storage.js";
import type { Table } from "./context.js";
import { actionKey, type Flow, isBrief, oneBack, type Pending, runOn, type Shown } from "./flow.js";
import { useAttempts, useReturnToBuilder } from "./use-attempts.js";

interface Current {
  readonly step: CommandStep;
  readonly command: Command;
  /** Absent from a command that asked nothing. */
  readonly pending?: Pending;
}

function shownOf({ step, command, pending }: Current): Shown {
  if (step.status === "finished") {
    return { status: "finished", receipt: step, canUndo: true, canChange: Object.keys(step.replay.dice).length > 0 };
  }
  const { title, working, question, progress } = step;
  const ways = { canGoBack: oneBack(step, pending?.typed === true) !== undefined, canCancel: true };
  const earlier = pending && earlierRoll(pending.fallen, question, step.working);
  return { status: "waiting", id: progress.id, title, working, command, question, earlier, ...ways };
}

const unsaved = new LeylineError(
  "storage",
  "This browser could not save the cast so far. It will be lost if the page reloads.",
);

/** The flow of a campaign that is kept in this browser. */
export function useFlow(table: Table, campaign: Campaign, last: Entry, changed: () => Promise<void>): Flow {
  const { name } = table;
  const returnToBuilder = useReturnToBuilder(table);
  const { attempt, busy, error, setError } = useAttempts();
  const [shown, setShown] = useState<Current>();
  const [brief, setBrief] = useState<Flow["brief"]>();
  const [, setDiscards] = useState(0);

  // Each has a key of its own, since two tabs may each be in the middle of one.
  const keyOf = ({ progress }: Pending): string => `${name}/pending/${progress.id}`;

  function close(pending = shown?.pending): void {
    if (pending) discardDrafts(keyOf(pending));
    setShown(undefined);
  }

  async function conclude(step: Receipt, command: Command, pending?: Pending): Promise<void> {
    await changed();
    setShown(isBrief(step) ? undefined : { step, command, pending });
    setBrief(isBrief(step) ? { text: step.outcome[0] ?? step.title } : undefined);
  }

  async function resume(from: Pending, reply?: Reply, suggestions?: boolean): Promise<void> {
    const step = await runOn(campaign, await campaign.continue(from.progress, reply), from, suggestions);
    const progress = step.status === "waiting" ? step.progress : from.progress;
    const pending = { ...from, progress, fallen: withRollsOf(from.fallen, step) };
    // A finished one is saved too: its id brings its outcome back after a reload, until that is closed.
    if (!writeDraft(keyOf(pending), pending)) setError(unsaved);
    if (step.status === "finished") await conclude(step, progress.command, pending);
    else setShown({ step, command: progress.command, pending });
  }

  async function reverse(reversing: Promise<Receipt>, closing: () => unknown = close): Promise<void> {
    const receipt = await reversing;
    await changed();
    await closing();
    setBrief({ text: receipt.title });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a command that was under way before a reload is resumed.
  useEffect(() => {
    const key = draftKeys(`${name}/pending/`).find((one) => !one.endsWith("/answer") && !one.endsWith("/pad"));
    const pending = key === undefined ? undefined : readDraft<Pending>(key);
    if (!pending) return;
    void attempt(() =>
      resume(pending).catch((refusal) => {
        // The table has changed so that it cannot go on. A failed save, though, is worth another try.
        if (refusal.code !== "storage") close(pending);
        throw refusal;
      }),
    );
  }, []);

  const undoShown = (closing?: () => unknown): Promise<void> =>
    reverse(campaign.undo({ only: shown?.step.status === "finished" ? shown.step.position : undefined }), closing);
  const goOn = (work: (pending: Pending) => Promise<void>): Promise<boolean> =>
    attempt(async () => shown?.pending && work(shown.pending));
  const moment = async (): Promise<string> => momentOf((await campaign.state()).clock);

  async function keepDice({ command, pending }: Current): Promise<void> {
    const { fallen = {} } = pending ?? {};
    if (Object.keys(fallen).length > 0)
      writeDraft(actionKey(name, "kept", command), { moment: await moment(), fallen });
    close();
  }

  /** Other work cancels a command whose dialog was closed at a question, and its dice are kept. */
  const instead = (work: () => Promise<unknown>): Promise<boolean> =>
    attempt(async () => {
      if (shown?.step.status === "waiting") await keepDice(shown);
      await work();
    });

  return {
    shown: shown && shownOf(shown),
    canUndo: last.stacks.undo !== null,
    canRedo: last.stacks.redo !== null,
    keptDice(command): ReturnType<Flow["keptDice"]> {
      const key = actionKey(name, "kept", command);
      if (readDraft<KeptDice>(key)?.moment !== momentOf(table.state.clock)) return undefined;
      return { discard: () => [writeDraft(key, undefined), setDiscards((count) => count + 1)] };
    },
    brief,
    error,
    busy,
    begin: (command, { typed = false } = {}) =>
      instead(async () => {
        const first = await campaign.start(command);
        if (first.status === "finished") return conclude(first, command);
        const keptKey = actionKey(name, "kept", command);
        const kept = readDraft<KeptDice>(keptKey);
        await resume({ progress: first.progress, typed, fallen: kept?.moment === (await moment()) ? kept.fallen : {} });
        return writeDraft(keptKey, undefined);
      }),
    answer: (text) =>
      goOn((pending) => {
        const keep =
          shown?.step.status === "waiting"
            ? earlierRoll(pending.fallen, shown.step.question, shown.step.working)
            : undefined;
        return resume(pending, text === undefined ? { auto: true, keep } : { answer: text });
      }),
    finish: () => goOn((pending) => resume(pending, undefined, true)),
    back: () =>
      goOn((pending) => {
        const earlier = shown?.step.status === "waiting" ? oneBack(shown.step, pending.typed) : undefined;
        return resume({ ...pending, progress: earlier ?? pending.progress });
      }),
    putAside: () =>
      attempt(async () => {
        if (!shown) return;
        const { step, command } = shown;
        await (step.status === "finished" ? undoShown(() => keepDice(shown)) : keepDice(shown));
        returnToBuilder({ ...command, action: step.action });
      }),
    undo: () => instead(undoShown),
    redo: () =>
      instead(async () => {
        await reverse(campaign.redo());
        // They may be the very dice that now count again.
        discardDrafts(`${name}/kept/`);
      }),
    dismiss(): void {
      if (shown?.step.status === "finished") close();
      setBrief(undefined);
      setError(undefined);
    },
  };
}
