import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import type { Upkeep } from "./limits.js";
import { linked } from "./link.js";
import type { Keeper, Opening, Service } from "./table-service.js";

/** What a thread is sent for each table that it is to run. */
export interface Arrival {
  readonly port: MessagePort;
  readonly opening: Opening;
}

export interface FarTable {
  readonly service: Service;
  /** Once the service is closed. */
  release(): void;
}

/** Gives each large table a thread of its own, up to a limit from which they share. A thread ends with its last table. */
export class Threads {
  private readonly script: URL;
  private readonly data: string;
  private readonly upkeep: Upkeep;
  private readonly running = new Map<Worker, Set<MessagePort>>();

  constructor(script: URL, data: string, upkeep: Upkeep) {
    this.script = script;
    this.data = data;
    this.upkeep = upkeep;
  }

  /** `onLost` is called if the thread ends under the table. */
  async open(opening: Opening, keeper: Keeper, onLost: () => void): Promise<FarTable> {
    const [worker, ports] = this.leastBusy();
    const { port1: port, port2 } = new MessageChannel();
    ports.add(port);
    worker.postMessage({ port: port2, opening } satisfies Arrival, [port2]);
    const service = linked<Service>(port, () => keeper);
    const release = (): void => {
      port.off("close", onLost).close();
      ports.delete(port);
      if (ports.size === 0 && this.running.delete(worker)) void worker.terminate();
    };
    await service.seats().catch((error) => {
      release();
      throw error;
    });
    port.once("close", onLost);
    return { service, release };
  }

  private leastBusy(): [Worker, Set<MessagePort>] {
    const [least] = [...this.running].sort(([, one], [, other]) => one.size - other.size);
    if (least && this.running.size >= this.upkeep.limits.threads) return least;
    const [worker, ports] = [new Worker(this.script, { workerData: this.data }), new Set<MessagePort>()];
    this.running.set(worker, ports);
    worker.on("error", this.upkeep.report).once("exit", () => {
      this.running.delete(worker);
      for (const port of ports) port.close();
    });
    return [worker, ports];
  }
}
