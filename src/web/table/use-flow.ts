import { useEffect, useRef, useState } from "react";
import type { Command } from "../../campaign/request.js";
import { LeylineError } from "../../engine/errors.js";
import type { Reply } from "../../engine/progress.js";
import type { Campaign, CommandProgress, CommandStep, Receipt } from "../../table/campaign.js";
import { useDraft } from "../storage.js";
import type { Commands } from "./context.js";
import { diceOf, type KeptDice, oneBack, type Pending, runOn } from "./flow.js";

export interface Shown {
  readonly step: CommandStep;
  readonly command: Command;
  readonly typed: boolean;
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
  /** Closes the command, undoing it if it was finished, and keeps its dice for the next try. */
  putAside(): Promise<boolean>;
  dismiss(): void;
}

const unsaved = new LeylineError(
  "storage",
  "This browser could not save the cast so far. It will be lost if the page reloads.",
);

export function useFlow(campaign: Campaign, changed: () => Promise<void>): Flow {
  const [pending, setPending] = useDraft<Pending>(`${campaign.name}/pending`);
  const [kept, setKept] = useDraft<KeptDice>(`${campaign.name}/kept`);
  const [shown, setShown] = useState<Shown>();
  const [brief, setBrief] = useState<Receipt>();
  const [error, setError] = useState<LeylineError>();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  /** Runs one piece of work at a time, so that a double tap does not cast twice. */
  async function attempt(work: () => Promise<void>): Promise<boolean> {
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

  async function show(step: CommandStep, command: Command, typed: boolean): Promise<void> {
    if (step.status === "waiting") {
      if (!setPending({ progress: step.progress, typed })) setError(unsaved);
      setShown({ step, command, typed });
      return;
    }
    setPending(undefined);
    await changed();
    const isBrief = step.outcome.length <= 1 && step.working.every((entry) => entry.kind === "note" && !entry.tone);
    setShown(isBrief ? undefined : { step, command, typed });
    setBrief(isBrief ? step : undefined);
  }

  async function resume(
    progress: CommandProgress,
    typed: boolean,
    reply?: Reply,
    suggestions?: boolean,
  ): Promise<void> {
    await show(
      await runOn(campaign, await campaign.continue(progress, reply), typed, suggestions),
      progress.command,
      typed,
    );
  }

  async function reverse(reversing: Promise<Receipt>): Promise<void> {
    const receipt = await reversing;
    await changed();
    setShown(undefined);
    setBrief(receipt);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a command that was under way before a reload is resumed.
  useEffect(() => {
    if (pending) void attempt(() => resume(pending.progress, pending.typed));
  }, []);

  const waiting = shown?.step.status === "waiting" ? shown.step : undefined;
  const onWaiting = (work: (progress: CommandProgress, typed: boolean) => Promise<void>): Promise<boolean> =>
    attempt(async () => waiting && shown && work(waiting.progress, shown.typed));

  return {
    shown,
    brief,
    error,
    busy,
    begin: (command, { typed = false } = {}) =>
      attempt(async () => {
        const first = await campaign.start(command);
        if (first.status === "finished") return show(first, command, typed);
        const keeps = kept?.action === first.action && kept.as === command.as;
        await resume(
          keeps ? { ...first.progress, answers: [...first.progress.answers, ...kept.rolls] } : first.progress,
          typed,
        );
        if (keeps) setKept(undefined);
      }),
    reply: (reply) => onWaiting((progress, typed) => resume(progress, typed, reply)),
    finish: () => onWaiting((progress, typed) => resume(progress, typed, undefined, true)),
    back: () => onWaiting((progress, typed) => resume((waiting && oneBack(waiting)) ?? progress, typed)),
    putAside: () =>
      attempt(async () => {
        if (!shown) return;
        if (shown.step.status === "finished") await reverse(campaign.undo({ only: shown.step.position }));
        setKept(diceOf(shown.command, shown.step));
        setPending(undefined);
        setShown(undefined);
      }),
    undo: () =>
      attempt(() =>
        reverse(campaign.undo({ only: shown?.step.status === "finished" ? shown.step.position : undefined })),
      ),
    redo: () => attempt(() => reverse(campaign.redo())),
    dismiss(): void {
      if (!waiting) {
        setShown(undefined);
        setPending(undefined);
      }
      setBrief(undefined);
      setError(undefined);
    },
  };
}
