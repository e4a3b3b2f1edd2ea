import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { RuleSet } from "../../api/engine.js";
import { type Forecast, forecastOf, type Job } from "./jobs.js";

/** Works out odds in turn. Given a script it does so on a thread, where a costly pool holds up no table and no first answer. */
export class Forecaster {
  private readonly rulesets: readonly RuleSet[];
  private readonly script?: URL;
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(rulesets: readonly RuleSet[], script?: URL) {
    this.rulesets = rulesets;
    this.script = script;
  }

  /** Starts the thread, so that the first odds need not wait for it. One that has failed is replaced. */
  start(): Worker | undefined {
    if (this.worker || !this.script) return this.worker;
    this.worker = new Worker(this.script).once("error", () => {
      this.worker = undefined;
    });
    this.worker.unref();
    return this.worker;
  }

  forecast(job: Job): Promise<Forecast> {
    const turn = this.queue.then(async () => {
      const worker = this.start();
      if (!worker) return forecastOf(this.rulesets, job);
      worker.postMessage(job);
      const [forecast] = await once(worker, "message");
      return forecast as Forecast;
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }
}
