import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Command } from "../../campaign/request.js";
import { LeylineError } from "../../engine/errors.js";
import type { Reply } from "../../engine/progress.js";
import type { Campaign, CommandStep, Receipt } from "../../table/campaign.js";
import { discardDrafts, draftKeys, readDraft, writeDraft } from "../storage.js";
import type { Commands } from "./context.js";
import { actionKey, type KeptDice, momentOf, oneBack, type Pending, runOn, withRollsOf } from "./flow.js";

export interface Shown {
  readonly step: CommandStep;
  readonly command: Command;
  /** Absent from a command that asked nothing. */
  readonly pending?: Pending;
}

/** Roll, decide, commit: one command from its first question to its outcome. */
export interface Flow extends Commands {
  /** What the dialog shows. */
  readonly shown?: Shown;
  /** The latest command that needed no dialog. */
  readonly brief?: Receipt;
  readonly error?: LeylineError;
  readonly busy: boolean;
  reply(reply: Reply): Promise<boolean>;
  /** Takes the suggested option at every choice that is left. */
  finish(): Promise<boolean>;
  back(): Promise<boolean>;
  /** Returns to the builder, undoing the command if it was finished, and keeps its dice for the next try. */
  putAside(): Promise<boolean>;
  dismiss(): void;
}

const unsaved = new LeylineError(
  "storage",
  "This browser could not save the cast so far. It will be lost if the page reloads.",
);

export function useFlow(campaign: Campaign, changed: () => Promise<void>): Flow {
  const { name, ruleset } = campaign;
  const [, navigate] = useLocation();
  const [shown, setShown] = useState<Shown>();
  const [brief, setBrief] = useState<Receipt>();
  const [error, setError] = useState<LeylineError>();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  // Each has a key of its own, since two tabs may each be in the middle of one.
  const keyOf = ({ progress }: Pending): string => `${name}/pending/${progress.id}`;

  /** Runs one piece of work at a time, so that a double tap does not cast twice. */
  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await work();
      return true;
    } catch (thrown) {
      setError(
        thrown instanceof LeylineError ? thrown : new LeylineError("bad-value", `Something went wrong. ${thrown}`),
      );
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  function close(pending = shown?.pending): void {
    if (pending) discardDrafts(keyOf(pending));
    setShown(undefined);
  }

  async function conclude(step: Receipt, command: Command, pending?: Pending): Promise<void> {
    await changed();
    const isBrief = step.outcome.length <= 1 && step.working.every((entry) => entry.kind === "note" && !entry.tone);
    setShown(isBrief ? undefined : { step, command, pending });
    setBrief(isBrief ? step : undefined);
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

  async function reverse(reversing: Promise<Receipt>): Promise<void> {
    const receipt = await reversing;
    await changed();
    close();
    setBrief(receipt);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a command that was under way before a reload is resumed.
  useEffect(() => {
    const key = draftKeys(`${name}/pending/`).find((one) => !one.endsWith("/pad"));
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

  const undoShown = (): Promise<void> =>
    reverse(campaign.undo({ only: shown?.step.status === "finished" ? shown.step.position : undefined }));
  const goOn = (work: (pending: Pending) => Promise<void>): Promise<boolean> =>
    attempt(async () => shown?.pending && work(shown.pending));
  const moment = async (): Promise<string> => momentOf((await campaign.state()).clock);

  return {
    shown,
    brief,
    error,
    busy,
    begin: (command, { typed = false } = {}) =>
      attempt(async () => {
        const first = await campaign.start(command);
        if (first.status === "finished") return conclude(first, command);
        const keptKey = actionKey(name, "kept", command);
        const kept = readDraft<KeptDice>(keptKey);
        await resume({ progress: first.progress, typed, fallen: kept?.moment === (await moment()) ? kept.fallen : {} });
        return writeDraft(keptKey, undefined);
      }),
    reply: (reply) => goOn((pending) => resume(pending, reply)),
    finish: () => goOn((pending) => resume(pending, undefined, true)),
    back: () =>
      goOn((pending) => {
        const earlier = shown?.step.status === "waiting" ? oneBack(shown.step, pending.typed) : undefined;
        return resume({ ...pending, progress: earlier ?? pending.progress });
      }),
    putAside: () =>
      attempt(async () => {
        if (!shown) return;
        const { step, command, pending } = shown;
        if (step.status === "finished") await undoShown();
        const { fallen = {} } = pending ?? {};
        if (Object.keys(fallen).length > 0)
          writeDraft(actionKey(name, "kept", command), { moment: await moment(), fallen });
        close();
        if (!(step.action in ruleset.campaign.moves)) return;
        // The builder has dropped what was meant for one roll, such as an override, and this is still that roll.
        writeDraft(actionKey(name, "draft", command), command);
        navigate(`/do/${step.action}`, { replace: true });
      }),
    undo: () => attempt(undoShown),
    redo: () =>
      attempt(async () => {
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
