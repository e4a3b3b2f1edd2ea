import workerUrl from "virtual:advice-worker";
import { useEffect, useState } from "react";
import type { SearchProgress } from "../../api/advice.js";
import { inSpareTime } from "../ui/spare-time.js";
import type { Answers, Reply, Task, TaskRequest } from "./worker.js";

const listeners = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  const started = new Worker(workerUrl, { type: "module" });
  started.addEventListener("message", ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data));
  started.addEventListener("error", () => {
    started.terminate();
    worker = undefined;
    for (const [id, hear] of listeners) hear({ id, problem: "This could not be worked out. Reload the page." });
  });
  return started;
}

/** Hands a task to the worker, and returns what gives it up. */
function order(task: Task, hear: (reply: Reply) => void): () => void {
  const id = ++lastId;
  listeners.set(id, hear);
  // Waiting a moment spares the work for each but the last of several quick taps.
  const drop = inSpareTime(() => {
    worker ??= startWorker();
    worker.postMessage({ id, task } satisfies TaskRequest);
  });
  return () => {
    drop();
    listeners.delete(id);
    worker?.postMessage({ id } satisfies TaskRequest);
  };
}

export interface Work<Answer = unknown> {
  readonly status: "working" | "done" | "refused" | "canceled";
  /** The latest that there is. Unless the status is "done", it belongs to an earlier task. */
  readonly answer?: Answer;
  readonly progress?: SearchProgress;
  readonly problem?: string;
  cancel(): void;
  restart(): void;
}

/** Works on a task off the main thread, and starts over whenever it is another object. */
export function useWork<Kind extends keyof Answers>(task: Task<Kind>): Work<Answers[Kind]> {
  const [heard, setHeard] = useState<{ task: Task; reply: Reply }>();
  const [answer, setAnswer] = useState<unknown>();
  const [canceled, setCanceled] = useState<Task>();
  const isCanceled = canceled === task;
  useEffect(() => {
    if (isCanceled) return undefined;
    return order(task, (reply) => {
      setHeard({ task, reply });
      if (reply.answer) setAnswer(reply.answer);
    });
  }, [task, isCanceled]);
  const reply = heard?.task === task ? heard.reply : undefined;
  return {
    status: isCanceled ? "canceled" : reply?.problem ? "refused" : reply?.answer ? "done" : "working",
    answer: answer as Answers[Kind] | undefined,
    progress: reply?.progress,
    problem: reply?.problem,
    cancel: () => setCanceled(task),
    restart(): void {
      setHeard(undefined);
      setCanceled(undefined);
    },
  };
}
