import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { LeylineError } from "../api/engine.js";
import { hostOperations } from "./host-operations.js";
import { type OnNode, perform, type Services } from "./operation.js";
import { playOperations } from "./play-operations.js";
import { Refusal, responseTo } from "./refusals.js";
import { seatingOperations } from "./seating-operations.js";

const operations = [...hostOperations, ...seatingOperations, ...playOperations];

const safety = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    baseUri: ["'none'"],
    objectSrc: ["'none'"],
    frameAncestors: ["'none'"],
    formAction: ["'self'"],
  },
  // Under `no-referrer`, some browsers send the app's own requests with the origin "null".
  referrerPolicy: "same-origin",
  xFrameOptions: "DENY",
  // These need HTTPS, and browsers complain of them on a plain LAN address.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const caching: MiddlewareHandler = async (context, next) => {
  await next();
  const { req, res } = context;
  // Only the names of assets change with their content.
  const forFiles = res.ok && req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache";
  res.headers.set("Cache-Control", req.path.startsWith("/api/") ? "no-store" : forFiles);
};

/** The API, and the built web app from `folder`. */
export function appOf(services: Services, folder: string, ownSite: MiddlewareHandler): Hono<OnNode> {
  const app = new Hono<OnNode>().use(safety, caching, ownSite);
  let document: Promise<object> | undefined;
  app.get("/api/health", (context) => context.json({ status: "ok" }));
  app.get("/api/openapi.json", async (context) => {
    document ??= import("./openapi.js").then(({ openApiDocument }) => openApiDocument(operations));
    return context.json(await document);
  });
  for (const called of operations) {
    app.on(called.method, called.path.replace(/{(\w+)}/g, ":$1"), (context) => perform(services, called, context));
  }
  return app
    .get("*", serveStatic({ root: folder }))
    .notFound(() => responseTo(new Refusal("not-found", "There is nothing at this address.")))
    .onError((error) => {
      if (error instanceof Refusal || error instanceof LeylineError) return responseTo(error);
      services.report(error);
      return responseTo(new Refusal("internal", "Something went wrong on the server."));
    });
}
