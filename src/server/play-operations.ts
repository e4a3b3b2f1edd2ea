import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { z } from "zod";
import { orderSchema, parseWith } from "../api/table.js";
import { operation } from "./operation.js";
import { exportSchema, logItemSchema, recapSchema, updateSchema, viewSchema } from "./schemas.js";
import { rawHeaders } from "./stream.js";

const logQuery = z.object({ before: z.string().min(1).max(100).describe("The id of an entry.") });

const recapQuery = z.object({
  session: z.coerce.number().int().min(1).optional().describe("By default, the latest with anything to tell."),
  gm: z.enum(["true", "false"]).optional().describe("Whether it has the secrets too."),
});

/** Lets other tables play while a long log goes to a fast reader. */
async function* paced(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of pieces) yield await setImmediate(piece);
}

function jsonResponse(text: string): Response {
  return new Response(text, { headers: { "Content-Type": "application/json" } });
}

export const playOperations = [
  operation({
    name: "getSight",
    method: "get",
    path: "/api/tables/{table}/sight",
    summary: "Gives all that this seat may know of the table.",
    access: ["seat"],
    reply: viewSchema,
    async handle({ rooms }, { id, outgoing, caller }) {
      const { table } = await rooms.enter(id, outgoing);
      return jsonResponse(await table.viewText(caller.holder));
    },
  }),
  operation({
    name: "watch",
    method: "get",
    path: "/api/tables/{table}/stream",
    summary: "Sends the view as an `update` event, and then each change as a `patch`. A `refusal` says why it ends.",
    access: ["seat"],
    reply: updateSchema,
    replyType: "text/event-stream",
    async handle({ rooms }, { id, incoming, outgoing, caller }) {
      if (incoming.method === "HEAD") return new Response();
      const room = await rooms.enter(id, outgoing);
      rooms.checkRunning();
      room.stream(caller.holder, outgoing);
      return RESPONSE_ALREADY_SENT;
    },
  }),
  operation({
    name: "order",
    method: "post",
    path: "/api/tables/{table}/orders",
    summary: "Carries out an order, and answers once it is on disk. It is safe to send again.",
    access: ["seat"],
    body: orderSchema,
    handle: async ({ rooms }, { id, outgoing, caller, body }) =>
      (await rooms.enter(id, outgoing)).table.order(caller.holder, body),
  }),
  operation({
    name: "getLog",
    method: "get",
    path: "/api/tables/{table}/log",
    summary: "Gives a page of the entries before the one named, oldest first.",
    access: ["seat"],
    query: logQuery,
    reply: z.object({ items: z.array(logItemSchema) }),
    async handle({ rooms }, { id, outgoing, caller, context }) {
      const { before } = parseWith(logQuery, context.req.query());
      const { table } = await rooms.enter(id, outgoing);
      return jsonResponse(`{"items":${await table.logText(caller.holder, before)}}`);
    },
  }),
  operation({
    name: "getRecap",
    method: "get",
    path: "/api/tables/{table}/recap",
    summary: "Gives a game session in Markdown, with only what the players know unless the GM asks for more.",
    access: ["seat"],
    query: recapQuery,
    reply: recapSchema,
    async handle({ rooms }, { id, outgoing, caller, context }) {
      const { session, gm } = parseWith(recapQuery, context.req.query());
      const { table } = await rooms.enter(id, outgoing);
      await table.refresh();
      return Response.json(await table.recap(caller.holder, { session, gm: gm === "true" }));
    },
  }),
  operation({
    name: "export",
    method: "get",
    path: "/api/tables/{table}/export",
    summary: "Gives the GM the whole campaign, and anyone else the table as they know it.",
    access: ["seat"],
    reply: exportSchema,
    async handle({ rooms, gate }, { id, incoming, outgoing, caller }) {
      if (incoming.method === "HEAD") return new Response();
      await gate.countExport(caller);
      const { table } = await rooms.enter(id, outgoing);
      await table.export(caller.holder, async (pieces) => {
        outgoing.writeHead(200, { ...rawHeaders, "Content-Type": "application/json" });
        // A failure cuts the connection, so that half an export never looks like a whole one.
        await pipeline(paced(pieces), outgoing).catch(() => outgoing.destroy());
      });
      return RESPONSE_ALREADY_SENT;
    },
  }),
];
