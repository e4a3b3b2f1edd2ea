import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { type ErrorCode, LeylineError } from "../api/engine.js";

const ownStatuses = {
  unauthorized: 401,
  "not-found": 404,
  "too-large": 413,
  "too-many": 429,
  internal: 500,
  stopping: 503,
} as const;

/** Any other code is a 400. Only `storage` may pass by itself, so only it invites a retry. */
const statuses: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  forbidden: 403,
  "name-taken": 409,
  damaged: 409,
  "newer-format": 409,
  storage: 503,
};

export const errorSchema = z.object({
  error: z.object({ code: z.string(), problem: z.string(), field: z.string().optional() }),
});

/** A refusal that only a server has a reason for. */
export class Refusal extends Error {
  readonly code: keyof typeof ownStatuses;
  readonly retrySeconds?: number;

  constructor(code: Refusal["code"], problem: string, retrySeconds?: number) {
    super(problem);
    this.code = code;
    this.retrySeconds = retrySeconds;
  }
}

const shutOut = {
  invalid: "This link is wrong or no longer valid. Ask for a new one.",
  closed: "This table has been closed. If it is opened again, you will need a new link.",
  removed: "You have been taken off this table. To come back, ask the GM for an invitation.",
  replaced: "This seat has a new link, and goes to the device that opens it.",
};

export function unauthorized(why: keyof typeof shutOut = "invalid"): Refusal {
  return new Refusal("unauthorized", shutOut[why]);
}

export function bodyOf(refusal: Refusal | LeylineError): z.output<typeof errorSchema> {
  const { problem, field } = refusal instanceof Refusal ? { problem: refusal.message, field: undefined } : refusal;
  return { error: { code: refusal.code, problem, field } };
}

export function responseTo(refusal: Refusal | LeylineError): Response {
  if (refusal instanceof LeylineError) return Response.json(bodyOf(refusal), { status: statuses[refusal.code] ?? 400 });
  const { code, retrySeconds } = refusal;
  const headers = {
    ...(code === "unauthorized" && { "WWW-Authenticate": "Bearer" }),
    ...(retrySeconds !== undefined && { "Retry-After": String(retrySeconds) }),
  };
  return Response.json(bodyOf(refusal), { status: ownStatuses[code], headers });
}

/** A fault of the disk is worded with paths and positions, which are not for guests. */
export function forGuests(error: unknown): unknown {
  const isOfDisk = error instanceof LeylineError && ["storage", "damaged", "newer-format"].includes(error.code);
  return isOfDisk ? new LeylineError(error.code, "The table could not be read or saved. Tell the GM.") : error;
}

export function forbid(problem: string): never {
  throw new LeylineError("forbidden", problem);
}
