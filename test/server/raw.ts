import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

/** A request whose headers and body are the test's to write, as `fetch` would not allow. It is sent as far as its headers. */
export function rawRequest({ address, token, table }, method, path, headers = {}) {
  const url = new URL(path.startsWith("/") ? path : `/api/tables/${table}/${path}`, address);
  const sent = request(url, { method, agent: false, headers: { Authorization: `Bearer ${token}`, ...headers } });
  const response = once(sent, "response").then(([received]) => received);
  sent.on("error", () => {}).flushHeaders();
  return {
    sent,
    response,
    async answer() {
      const received = await response;
      return { status: received.statusCode, text: await text(received) };
    },
  };
}

/** An order that the server has begun to handle, and whose body is still to come. */
export async function heldOrder(client) {
  const held = rawRequest(client, "POST", "orders", { Expect: "100-continue" });
  await once(held.sent, "continue");
  return held;
}
