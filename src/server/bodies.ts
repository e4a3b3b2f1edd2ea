import type { IncomingMessage } from "node:http";
import type { z } from "zod";
import { reject } from "../api/engine.js";
import { decodeFile, nestsWithin } from "../api/files.js";
import { parseWith } from "../api/table.js";
import type { Limits } from "./limits.js";
import { Refusal } from "./refusals.js";

/** A request's text in pieces, up to a size. */
export async function* bodyText(request: IncomingMessage, mostBytes: number, isFile = false): AsyncGenerator<string> {
  const check = (bytes: number): void => {
    if (bytes > mostBytes) throw new Refusal("too-large", `The request is over the limit of ${mostBytes / 1e6} MB.`);
  };
  check(Number(request.headers["content-length"]));
  let bytes = 0;
  if (!isFile) request.setEncoding("utf8");
  // The socket has to outlive a refusal, to carry it.
  const pieces = request.iterator({ destroyOnReturn: false });
  for await (const piece of isFile ? decodeFile("The request", pieces) : pieces) {
    bytes += Buffer.byteLength(piece);
    check(bytes);
    yield piece;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return reject("The request is not valid JSON.");
  }
}

export async function jsonBody<T>(request: IncomingMessage, schema: z.ZodType<T>, limits: Limits): Promise<T> {
  let text = "";
  for await (const piece of bodyText(request, limits.bodyBytes)) text += piece;
  const value = parseJson(text);
  if (!nestsWithin(limits.nesting, value)) reject(`The request is nested more than ${limits.nesting} deep.`);
  return parseWith(schema, value);
}
