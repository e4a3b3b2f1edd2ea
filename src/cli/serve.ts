import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { inert, inertLines, integer, parseFields, reject } from "../api/engine.js";
import { rulesets as builtIn } from "../rulesets/index.js";
import { type Serving, startServer } from "../server/serve.js";
import type { Runtime } from "./runtime.js";
import type { Terminal } from "./terminal.js";

interface Flags {
  readonly lan?: boolean;
  readonly host: string;
  readonly port: string;
  readonly publicUrl?: string;
}

const fields = { "--port": integer({ label: "Port", help: "The port to listen on.", min: 0, max: 65_535 }) };
const signals = ["SIGINT", "SIGTERM"] as const;

function chosenKey(): string | undefined {
  const key = process.env.LEYLINE_HOST_KEY?.trim();
  if (key === undefined || /^[\w-]{32,200}$/.test(key)) return key;
  return reject("It needs 32 to 200 letters, digits, - or _. `openssl rand -hex 32` makes one.", "LEYLINE_HOST_KEY");
}

/** Nothing where the terminal could not show a code that scans. */
async function qrCode({ colors, columns }: Terminal, link: string): Promise<string[]> {
  if (!colors) return [];
  const { default: qr } = await import("qrcode");
  const options = { errorCorrectionLevel: "low" } as const;
  if (qr.create(link, options).modules.size + 2 > columns) return [];
  return [await qr.toString(link, { ...options, type: "terminal", small: true })];
}

/** A key from the environment is left out, since a service's output is a log. */
async function greeting(terminal: Terminal, serving: Serving, flags: Flags, isKeyNew: boolean): Promise<string> {
  const { address, addresses, hostKey } = serving;
  const link = (base: string): string => `${inert(base)}#/host/${isKeyNew ? hostKey : "$LEYLINE_HOST_KEY"}`;
  const [shared] = addresses;
  const lines = [
    `Leyline is at ${inert(address)}`,
    `To host a table, open ${link(flags.publicUrl && shared ? shared : address)}`,
    "That link is the host's key, so keep it to yourself.",
  ];
  if (shared) lines.push(`Other devices reach it at ${addresses.map(inert).join(" or ")}`);
  else lines.push(flags.lan ? "This computer is on no network yet." : "To let phones join, start it with --lan.");
  const code = shared && isKeyNew ? await qrCode(terminal, link(shared)) : [];
  if (code.length > 0)
    lines.push("To host from your phone, scan this. Players get a code of their own from the table.");
  return [...lines, ...code, "Press Ctrl+C to stop.\n"].join("\n");
}

/** A thread cannot be handed rule sets, so there is none for any but the built-in ones. */
function threadScript({ rulesets }: Runtime["leyline"], path: string): URL | undefined {
  const isBuiltIn = rulesets.every((one) => (builtIn as readonly unknown[]).includes(one));
  return isBuiltIn ? new URL(`../../dist/${path}`, import.meta.url) : undefined;
}

/** Without a token, nothing of Discord's is loaded. */
async function discordBot(
  { leyline, terminal }: Runtime,
  serving: Serving,
  report: (fault: unknown) => void,
): Promise<{ stop(): Promise<void> } | undefined> {
  const { LEYLINE_DISCORD_TOKEN: token, LEYLINE_DISCORD_API: api } = process.env;
  if (!token?.trim()) return undefined;
  const { Bot } = await import("../discord/bot.js");
  const say = (line: string): void => terminal.out(`${inert(line)}\n`);
  return new Bot({
    token,
    api: api?.trim() || undefined,
    host: serving.discord,
    rulesets: leyline.rulesets,
    oddsScript: threadScript(leyline, "discord/odds/thread.js"),
    say,
    report,
  });
}

export async function serve({ leyline, terminal, data }: Runtime, flags: Flags): Promise<void> {
  // To Node, an empty address is every address.
  if (flags.host.trim() === "") reject("Give an address, or use --lan.", "--host");
  const hostKey = chosenKey();
  // On a machine with memory to spare, V8 would let garbage pile up to four times what is in use.
  // Much less than this, and its collections come often enough to show in a busy server's slowest commands.
  setFlagsFromString("--heap-growing-percent=150");
  const report = (fault: unknown): void =>
    terminal.error(`leyline: ${inertLines(String((fault as Error).stack ?? fault))}\n`);
  const serving = await startServer({
    host: flags.lan ? "0.0.0.0" : flags.host,
    port: parseFields(fields, { "--port": flags.port })["--port"],
    folder: fileURLToPath(new URL("../../dist/web", import.meta.url)),
    publicUrl: flags.publicUrl,
    rulesets: leyline.rulesets,
    threadScript: threadScript(leyline, "server/table-thread.js"),
    data,
    hostKey,
    report,
  });
  const bot = discordBot({ leyline, terminal }, serving, report);
  // A second signal finds no listener, and ends the process at once.
  const stop = (): void => {
    for (const signal of signals) process.off(signal, stop);
    void bot.then((running) => running?.stop()).finally(serving.close);
  };
  for (const signal of signals) process.on(signal, stop);
  terminal.out(await greeting(terminal, serving, flags, hostKey === undefined));
}
