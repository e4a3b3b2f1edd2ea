import { type ErrorCode, LeylineError } from "../../api/engine.js";

/** The server did not answer, or asked to be tried again. */
export class Unreachable extends Error {
  constructor() {
    super("The server cannot be reached. Check that it is running, and that this device is on its network.");
  }
}

/** The key, invitation or token is not, or no longer, good. */
export class Unwelcome extends Error {}

interface Call {
  readonly method?: "POST" | "PUT" | "DELETE";
  readonly json?: unknown;
  readonly file?: Blob;
  readonly signal?: AbortSignal;
}

interface Refusal {
  readonly error?: { readonly code: ErrorCode; readonly problem: string; readonly field?: string };
}

/** Calls the server that this page came from. */
export async function call(path: string, token: string, { method, json, file, signal }: Call = {}): Promise<Response> {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const body = file ?? JSON.stringify(json);
  const response = await fetch(`api/${path}`, { method, headers, body, signal, cache: "no-store" }).catch(() => {
    throw new Unreachable();
  });
  if (response.ok) return response;
  const { error }: Refusal = await response.json().catch(() => ({}));
  // A proxy answers in words of its own while the server restarts.
  if (!error || (response.status >= 500 && error.code !== "storage" && error.code !== "damaged"))
    throw new Unreachable();
  throw response.status === 401 ? new Unwelcome(error.problem) : new LeylineError(error.code, error.problem, error);
}

export async function ask<Answer>(...request: Parameters<typeof call>): Promise<Answer> {
  return (await call(...request)).json();
}
