import { createRequire } from "node:module";
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import type { Access } from "./gate.js";
import type { Operation } from "./operation.js";
import { errorSchema } from "./refusals.js";

const credentials: Readonly<Record<Access, string>> = {
  host: "The host's key, which the start-up link carries.",
  gm: "The token of the GM's seat at this table.",
  seat: "The token of any seat at this table.",
  invitation: "An invitation to this table.",
};

const refusals = {
  400: "The request is malformed, or the rules refuse it.",
  401: "The credential is missing, wrong or revoked, or the table is closed.",
  403: "This is somebody else's to do, or the table or the host is full.",
  429: "There were too many requests. Retry-After says how long to wait.",
  default: "No such table (404), a taken name or a damaged file (409), too large (413), or worth a retry (5xx).",
};

function contentOf(schema: z.ZodType, type = "application/json"): Record<string, { schema: z.ZodType }> {
  return { [type]: { schema } };
}

function routeOf(operation: Operation): RouteConfig {
  const { name, method, path, summary, access, query, body, upload, reply, replyType } = operation;
  const sent = body ?? upload;
  const params = z.object(Object.fromEntries(path.match(/(?<={)\w+/g)?.map((part) => [part, z.string()]) ?? []));
  const refused = Object.keys(refusals).map((status) => [status, { $ref: `#/components/responses/${status}` }]);
  return {
    operationId: name,
    method,
    path,
    summary,
    security: access.map((credential) => ({ [credential]: [] })),
    request: { params, query, body: sent && { required: true, content: contentOf(sent) } },
    responses: {
      [reply ? 200 : 204]: { description: "Done.", content: reply && contentOf(reply, replyType) },
      ...Object.fromEntries(refused),
    },
  };
}

export function openApiDocument(operations: readonly Operation[]): object {
  const app = new OpenAPIHono();
  const registry = app.openAPIRegistry;
  for (const [name, description] of Object.entries(credentials)) {
    registry.registerComponent("securitySchemes", name, { type: "http", scheme: "bearer", description });
  }
  const { $schema: _, ...schema } = z.toJSONSchema(errorSchema);
  const content = { "application/json": { schema: schema as object } };
  for (const [status, description] of Object.entries(refusals)) {
    registry.registerComponent("responses", status, { description, content });
  }
  const forAnyone = [
    ["health", "/api/health", "Tells that the server is up.", z.object({ status: z.literal("ok") })],
    ["describe", "/api/openapi.json", "Gives this document.", z.looseObject({})],
  ] as const;
  for (const [operationId, path, summary, reply] of forAnyone) {
    const responses = { 200: { description: "Done.", content: contentOf(reply) } };
    registry.registerPath({ operationId, method: "get", path, summary, responses });
  }
  for (const described of operations) registry.registerPath(routeOf(described));
  const { version } = createRequire(import.meta.url)("../../package.json");
  return app.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Leyline", version } });
}
