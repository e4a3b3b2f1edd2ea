import { type AddressInfo, isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { MiddlewareHandler } from "hono";
import { quote, reject } from "../api/engine.js";
import { forbid } from "./refusals.js";

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

export function publicUrlOf(typed: string): URL {
  const url = parseUrl(typed);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  return reject(`${quote(typed)} is not an address without a path, such as https://leyline.example.`, "--public-url");
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

export function isEverywhere({ address }: AddressInfo): boolean {
  return address === "0.0.0.0" || address === "::";
}

/** Home routers hand out the first of these, and VPNs and containers mostly the others. */
function rankOf(address: string): number {
  return address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2;
}

/** Where other devices reach a socket, the likeliest first. */
export function lanAddresses(bound: AddressInfo, interfaces = networkInterfaces()): string[] {
  if (!isEverywhere(bound)) return /^(127\.|::1$)/.test(bound.address) ? [] : [urlOf(bound.address, bound.port)];
  return Object.values(interfaces)
    .flatMap((found = []) => found)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => rankOf(one.address) - rankOf(other.address))
    .map(({ address }) => urlOf(address, bound.port));
}

/** Refuses other sites' pages, whether they call across origins or have pointed their own name at this machine. */
export function ownSiteOnly(listeningOn: string, publicUrl?: URL): MiddlewareHandler {
  const machine = hostname().toLowerCase();
  const [short] = machine.split(".");
  const ownNames = ["localhost", machine, short, `${short}.local`];
  const names = new Set([...ownNames, listeningOn.toLowerCase(), publicUrl?.hostname]);
  return (context, next) => {
    const asked = parseUrl(`http://${context.req.header("host") ?? ""}`);
    // Only a name can be rebound, so any numeric address will do, such as one that a container's port is mapped to.
    if (!asked || !(names.has(asked.hostname) || isIP(asked.hostname.replace(/^\[|]$/g, "")))) {
      forbid("Leyline is not served under this name. To use it, start Leyline with --public-url.");
    }
    const origin = context.req.header("origin");
    if (origin !== undefined && origin !== asked.origin && origin !== publicUrl?.origin) {
      forbid("Pages of another site cannot use this server. Behind a proxy, start Leyline with --public-url.");
    }
    return next();
  };
}
