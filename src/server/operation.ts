import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { z } from "zod";
import type { Grant } from "../api/sqlite.js";
import { jsonBody } from "./bodies.js";
import type { DiscordHost } from "./discord-host.js";
import type { Access, Caller, Gate } from "./gate.js";
import { forGuests, unauthorized } from "./refusals.js";
import type { Rooms } from "./rooms.js";
import type { Premises } from "./served-table.js";
import { hashOf, newToken } from "./tokens.js";

export type OnNode = { Bindings: HttpBindings };

/** What every operation works with. */
export interface Services extends Premises {
  readonly gate: Gate;
  readonly rooms: Rooms;
  readonly discord: DiscordHost;
  /** The base URLs at which other devices reach this server. */
  addresses(): string[];
}

interface Call<Body> extends HttpBindings {
  readonly context: Context<OnNode>;
  readonly caller: Caller;
  /** The table in the path, if there is one. */
  readonly id: string;
  readonly body: Body;
}

/** One route. Its guards and its part of the OpenAPI document both come from this. */
export interface Operation<Body = unknown, Reply = unknown> {
  readonly name: string;
  readonly method: "get" | "put" | "post" | "delete";
  readonly path: string;
  readonly summary: string;
  readonly access: readonly [Access, ...Access[]];
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType<Body>;
  /** A body that `handle` reads by itself. */
  readonly upload?: z.ZodType;
  /** Without one, the answer is a 204. */
  readonly reply?: z.ZodType<Reply>;
  readonly replyType?: string;
  handle(services: Services, call: Call<Body>): Promise<NoInfer<Reply> | Response>;
}

export function operation<Body = undefined, Reply = void>(described: Operation<Body, Reply>): Operation {
  return described;
}

export async function perform(services: Services, called: Operation, context: Context<OnNode>): Promise<Response> {
  const { gate, limits } = services;
  const { incoming, outgoing } = context.env;
  const id = context.req.param("table") ?? "";
  let caller: Caller | undefined;
  try {
    caller = await gate.admit(incoming, called.access, id);
    const body = called.body && (await jsonBody(incoming, called.body, limits));
    // A body can be held back until after its token is revoked.
    if (called.body && !gate.identify(incoming, called.access, id)) throw unauthorized();
    const reply = await called.handle(services, { context, incoming, outgoing, caller, id, body });
    if (!called.reply) return context.body(null, 204);
    return reply instanceof Response ? reply : Response.json(reply);
  } catch (error) {
    throw caller?.kind === "host" || caller?.kind === "gm" ? error : forGuests(error);
  }
}

/** A new token, which revokes all but the `spared` latest of its holder's earlier ones. */
export async function issue({ file }: Services, grant: Grant, spared = 0): Promise<string> {
  const token = newToken();
  await file.addToken(hashOf(token), grant, spared);
  return token;
}
