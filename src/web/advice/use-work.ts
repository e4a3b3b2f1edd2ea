import { useEffect, useState } from "react";
import type { Headway } from "../../advice/steps.js";
import { settlingMilliseconds } from "../ui/use-settled.js";
import type { Answers, News, Order, Task } from "./tasks.js";

const listeners = new Map<number, (news: News) => void>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }: MessageEvent<News>) => listeners.get(data.id)?.(data));
  started.addEventListener("error", () => {
    started.terminate();
    worker = undefined;
    for (const [id, hear] of listeners) hear({ id, problem: "This could not be worked out. Reload the page." });
  });
  return started;
}

/** Hands a task to the worker, and returns what gives it up. */
function order(task: Task, hear: (news: News) => void): () => void {
  const id = ++lastId;
  listeners.set(id, hear);
  // Waiting a moment spares the work for each but the last of several quick taps.
  const timer = setTimeout(() => {
    worker ??= startWorker();
    worker.postMessage({ id, task } satisfies Order);
  }, settlingMilliseconds);
  return () => {
    clearTimeout(timer);
    listeners.delete(id);
    worker?.postMessage({ id } satisfies Order);
  };
}

export interface Work<Answer = unknown> {
  readonly status: "working" | "done" | "refused" | "canceled";
  /** The latest that there is. Unless the status is "done", it belongs to an earlier task. */
  readonly answer?: Answer;
  readonly headway?: Headway;
  readonly problem?: string;
  cancel(): void;
  restart(): void;
}

/** Works on a task off the main thread, and starts over whenever it is another object. */
export function useWork<Kind extends keyof Answers>(task: Task<Kind>): Work<Answers[Kind]> {
  const [heard, setHeard] = useState<{ task: Task; news: News }>();
  const [answer, setAnswer] = useState<unknown>();
  const [canceled, setCanceled] = useState<Task>();
  const isCanceled = canceled === task;
  useEffect(() => {
    if (isCanceled) return undefined;
    return order(task, (news) => {
      setHeard({ task, news });
      if (news.answer) setAnswer(news.answer);
    });
  }, [task, isCanceled]);
  const news = heard?.task === task ? heard.news : undefined;
  return {
    status: isCanceled ? "canceled" : news?.problem ? "refused" : news?.answer ? "done" : "working",
    answer: answer as Answers[Kind] | undefined,
    headway: news?.headway,
    problem: news?.problem,
    cancel: () => setCanceled(task),
    restart(): void {
      setHeard(undefined);
      setCanceled(undefined);
    },
  };
}
