import type { AddressInfo } from "node:net";
import { type ServerType, serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { LeylineError } from "../engine/errors.js";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** The built web app. */
  readonly folder: string;
}

function appOf(folder: string): Hono {
  const policy = { defaultSrc: ["'self'"], baseUri: ["'none'"], objectSrc: ["'none'"], frameAncestors: ["'none'"] };
  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy: policy, strictTransportSecurity: false }))
    .use(async (context, next) => {
      // Only the names of assets change with their content.
      context.header(
        "Cache-Control",
        context.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      );
      await next();
    })
    .get("*", serveStatic({ root: folder }));
}

/** Serves the web app, and gives its address once it is listening. */
export function startServer({ host, port, folder }: ServerOptions): Promise<{ address: string; server: ServerType }> {
  return new Promise((resolve, fail) => {
    const server = serve({ fetch: appOf(folder).fetch, hostname: host, port }, (bound: AddressInfo) =>
      resolve({ address: `http://${host.includes(":") ? `[${host}]` : host}:${bound.port}/`, server }),
    );
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const problem =
        code === "EADDRINUSE"
          ? `Port ${port} is in use. If that is not Leyline already, choose another with --port.`
          : message;
      fail(new LeylineError("bad-value", `The app cannot be served. ${problem}`));
    });
  });
}
