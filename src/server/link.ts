// Calls between two threads.
import type { MessagePort } from "node:worker_threads";
import { LeylineError } from "../api/engine.js";

type Refused = Pick<LeylineError, "code" | "problem" | "field" | "rule" | "brief">;

type Message = { readonly id: number } & (
  | { readonly method: string; readonly args: unknown[] }
  | { readonly value: unknown }
  | { readonly refused: Refused }
  | { readonly fault: unknown }
);

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** An error loses its class and its own entries on the way, so a refusal goes as plain data. */
function failureOf(error: unknown): { refused: Refused } | { fault: unknown } {
  if (!(error instanceof LeylineError)) return { fault: error };
  const { code, problem, field, rule, brief } = error;
  return { refused: { code, problem, field, rule, brief } };
}

/** Answers the other end's calls with the methods of `near`, and gives that end's own. They fail once the port has closed. */
export function linked<Far>(port: MessagePort, near: () => object | Promise<object>): Far {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  const gone = (): Error => new Error("A table's thread has ended.");
  let calls = 0;
  let isOpen = true;

  port.on("message", async (message: Message) => {
    const { id } = message;
    if ("method" in message) {
      try {
        port.postMessage({ id, value: await ((await near()) as Methods)[message.method]?.(...message.args) });
      } catch (error) {
        port.postMessage({ id, ...failureOf(error) });
      }
      return;
    }
    const call = waiting.get(id);
    waiting.delete(id);
    if ("value" in message) call?.resolve(message.value);
    else if ("fault" in message) call?.reject(message.fault);
    else call?.reject(new LeylineError(message.refused.code, message.refused.problem, message.refused));
  });
  port.once("close", () => {
    isOpen = false;
    for (const { reject } of waiting.values()) reject(gone());
  });

  function call(method: string, args: unknown[]): Promise<unknown> {
    const answer = new Promise((resolve, reject) => {
      if (!isOpen) throw gone();
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, method, args });
    });
    // Not every caller waits for the answer.
    answer.catch(() => {});
    return answer;
  }

  // With a `then`, it would pass for a promise.
  const get = (_: object, key: string): unknown =>
    key === "then" ? undefined : (...args: unknown[]) => call(key, args);
  return new Proxy({}, { get }) as Far;
}
