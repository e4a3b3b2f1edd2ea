// Discord's REST API and gateway on loopback, as far as the bot uses them.
import { once } from "node:events";
import { createServer } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { choiceFaults, commandFaults, messageFaults, modalFaults } from "./limits.js";

export const token = "MTIz.stand-in.s3cr3t-t0ken";
const application = "900000000000000001";
export const guild = "900000000000000002";

const ephemeral = 64;
const firstAnswerMilliseconds = 3000;
const refusal = (status, code, message) => [status, { code, message }];

export class StandIn {
  /** Every request, with the status that it got. */
  requests = [];
  /** Each limit that a request broke. */
  violations = [];
  /** By guild, and under "" those for everywhere. */
  commands = new Map();
  /** Every message that stands, oldest first. One that a single user sees has `only`. */
  messages = [];
  /** What the bot has said to the gateway, and how often it has dialed. */
  greetings = [];
  dials = 0;
  /** The channels in which the bot has lost its permissions. */
  locked = new Set();
  /** A code with which the gateway turns every connection away. */
  turnsAway;
  api = "";
  #server = createServer((request, response) => this.#serve(request, response));
  #gateway = new WebSocketServer({ server: this.#server });
  #interactions = new Map();
  #mishaps = [];
  #events = [];
  #socket;
  #ids = 0n;

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.api = `http://127.0.0.1:${this.#server.address().port}/api`;
    this.#gateway.on("connection", (socket) => this.#greet(socket));
    return this;
  }

  async stop() {
    for (const socket of this.#gateway.clients) socket.terminate();
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  newId() {
    return String(100_000_000_000_000_000n + ++this.#ids);
  }

  /**
   * Spoils the next requests that match "METHOD path". `how` is a status, "hang", or "swallow", which carries the request
   * out and then hangs. Gives the way to end it.
   */
  spoil(pattern, how, { times = 1, seconds = 0.01 } = {}) {
    const mishap = { pattern, how, times, seconds };
    this.#mishaps.push(mishap);
    return () => void Object.assign(mishap, { times: 0 });
  }

  /** Drops the gateway's connection, with a close code or as a network would. */
  disconnect(code) {
    if (code) this.#socket.close(code);
    else this.#socket.terminate();
    this.#socket = undefined;
  }

  /** Cuts off the requests that hang. */
  dropRequests() {
    this.#server.closeAllConnections();
  }

  /** Ends the 15 minutes of every interaction so far. */
  expireTokens() {
    for (const interaction of this.#interactions.values()) interaction.isExpired = true;
  }

  /** Sends an interaction, or sends it again. Its record's `answer` resolves with what its user gets to see. */
  deliver(payload, { source, isExpired } = {}) {
    const record = this.#interactions.get(payload.token) ?? { payload, source, isExpired, since: performance.now() };
    record.answer ??= new Promise((resolve) => Object.assign(record, { resolve }));
    this.#interactions.set(payload.token, record);
    this.#dispatch("INTERACTION_CREATE", payload);
    return record;
  }

  /** The messages that everyone in a channel sees. */
  in(channel) {
    return this.messages.filter((message) => message.channel_id === channel && !message.only);
  }

  #dispatch(t, d) {
    this.#events.push(JSON.stringify({ op: 0, s: this.#events.length + 1, t, d }));
    this.#socket?.send(this.#events.at(-1));
  }

  #greet(socket) {
    this.dials++;
    if (this.turnsAway) return socket.close(this.turnsAway);
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on("message", (data) => {
      const { op, d } = JSON.parse(data);
      if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
      this.greetings.push({ op, ...d });
      if (d.token !== token) return socket.close(4004);
      this.#socket = socket;
      if (op === 6) for (const missed of this.#events.slice(d.seq)) socket.send(missed);
      else this.#events = [];
      const ready = { session_id: "session", resume_gateway_url: this.#gatewayUrl, application: { id: application } };
      this.#dispatch(op === 6 ? "RESUMED" : "READY", ready);
    });
  }

  get #gatewayUrl() {
    return this.api.replace("http", "ws").replace("/api", "");
  }

  async #serve(request, response) {
    const { method, url, headers } = request;
    const text = await textOf(request).catch(() => "");
    const path = decodeURIComponent(url.replace("/api/v10", ""));
    const seen = { method, path, body: text ? JSON.parse(text) : undefined, status: undefined };
    this.requests.push(seen);
    const mishap = this.#mishaps.find(({ pattern, times }) => times > 0 && pattern.test(`${method} ${path}`));
    if (mishap) mishap.times--;
    if (mishap?.how === "hang") return;
    const [status, body] =
      typeof mishap?.how === "number"
        ? [mishap.how, { code: 0, message: "Spoiled", retry_after: mishap.seconds }]
        : this.#route(seen, headers.authorization);
    seen.status = status;
    if (mishap?.how === "swallow") return;
    response.writeHead(status, {
      ...(body && { "Content-Type": "application/json" }),
      ...(status === 429 && { "Retry-After": String(mishap.seconds) }),
    });
    response.end(JSON.stringify(body));
  }

  #route({ method, path, body }, authorization) {
    const [, kind, id, third, fourth, fifth] = path.split("/");
    if (kind === "interactions") return this.#callback(this.#interactions.get(third), body);
    if (kind === "webhooks") return this.#webhook(method, this.#interactions.get(third), body);
    if (authorization !== `Bot ${token}`) return refusal(401, 0, "401: Unauthorized");
    if (kind === "channels") return this.#channel(method, id, fourth, body);
    if (path === "/gateway/bot") {
      const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
      return [200, { url: this.#gatewayUrl, shards: 1, session_start_limit }];
    }
    if (method !== "PUT" || id !== application || (fifth ?? third) !== "commands")
      return this.#checked([`There is no ${method} ${path}`]);
    return this.#checked(commandFaults(body), () => {
      this.commands.set(fifth ? fourth : "", body);
      return [200, body];
    });
  }

  #checked(faults, work) {
    this.violations.push(...faults);
    return faults.length > 0 ? refusal(400, 50035, "Invalid Form Body") : work();
  }

  #add(channel_id, { content = "", components = [], flags = 0, nonce }, user) {
    const message = { id: this.newId(), channel_id, content, components, flags, nonce };
    if (flags & ephemeral) message.only = user;
    this.messages.push(message);
    return message;
  }

  #edit(message, { content, components }) {
    return [200, Object.assign(message, { content, components })];
  }

  #channel(method, channel, id, body) {
    if (this.locked.has(channel)) return refusal(403, 50013, "Missing Permissions");
    if (method === "POST") {
      const earlier = body.enforce_nonce && this.in(channel).find(({ nonce }) => nonce === body.nonce);
      return this.#checked(messageFaults(body), () => [200, earlier || this.#add(channel, body)]);
    }
    const message = this.in(channel).find((one) => one.id === id);
    if (!message) return refusal(404, 10008, "Unknown Message");
    if (method === "PATCH") return this.#checked(messageFaults(body), () => this.#edit(message, body));
    this.messages.splice(this.messages.indexOf(message), 1);
    return [204];
  }

  #callback(record, { type, data }) {
    if (record?.isAnswered) return refusal(400, 40060, "Interaction has already been acknowledged.");
    if (!record || record.isExpired) return refusal(404, 10062, "Unknown interaction");
    if (performance.now() - record.since > firstAnswerMilliseconds) return this.#checked(["The answer came too late"]);
    const { payload, source } = record;
    const allowed = { 2: [4, 5, 9], 3: [4, 5, 6, 9], 4: [8], 5: source ? [4, 5, 6] : [4, 5] }[payload.type];
    if (!allowed.includes(type)) return this.#checked([`An interaction of type ${payload.type} takes no ${type}`]);
    const faults = { 4: messageFaults, 8: ({ choices }) => choiceFaults(choices), 9: modalFaults }[type]?.(data) ?? [];
    return this.#checked(faults, () => {
      record.isAnswered = true;
      if (type === 4 || type === 5) record.original = this.#add(payload.channel.id, data, payload.member.user.id);
      if (type === 6) record.original = source;
      if (type === 4) record.resolve(record.original);
      if (type === 8) record.resolve(data.choices);
      if (type === 9) record.resolve({ ...data, source });
      return [204];
    });
  }

  #webhook(method, record, body) {
    if (!record?.isAnswered) return refusal(404, 10015, "Unknown Webhook");
    if (record.isExpired) return refusal(401, 50027, "Invalid Webhook Token");
    return this.#checked(messageFaults(body), () => {
      const { channel, member } = record.payload;
      const reply =
        method === "PATCH" ? this.#edit(record.original, body) : [200, this.#add(channel.id, body, member.user.id)];
      record.resolve(reply[1]);
      return reply;
    });
  }
}
