import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";

/** Sampled inside the server, because the system's own peak would count the process that it was forked from. */
const memoryProbe = `data:text/javascript,
  let peak = 0;
  setInterval(() => { peak = Math.max(peak, process.memoryUsage.rss()); }, 20).unref();
  process.on("SIGUSR2", () => console.log(peak));
  process.on("exit", () => console.log(peak));`;

/** The built command, serving on loopback in a process of its own. */
export class BenchServer {
  readonly hostKey = randomBytes(32).toString("hex");
  port = 0;
  private readonly data: string;
  private child?: ChildProcess;
  private output = "";

  constructor(data: string) {
    this.data = data;
  }

  /** Later starts take the same port. */
  async start(): Promise<void> {
    const command = ["dist/bin/leyline.js", "serve", "--port", String(this.port), "--data", this.data];
    const child = spawn(process.execPath, ["--import", memoryProbe, ...command], {
      env: { ...process.env, LEYLINE_HOST_KEY: this.hostKey },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.child = child;
    child.stdout.on("data", (text) => {
      this.output = String(text);
    });
    await Promise.race([once(child.stdout, "data"), once(child, "close")]);
    if (child.exitCode !== null) throw new Error("The server did not start.");
    this.port = Number(/:(\d+)\//.exec(this.output)?.[1]);
  }

  /** Its peak memory so far, in bytes. */
  async peak(): Promise<number> {
    const { child } = this;
    if (child?.kill("SIGUSR2")) await once(child.stdout, "data");
    return Number(this.output);
  }

  /** Shuts it down gracefully, and gives its peak memory in bytes. */
  async stop(): Promise<number> {
    await this.signal("SIGTERM");
    return Number(this.output);
  }

  kill(): Promise<void> {
    return this.signal("SIGKILL");
  }

  private async signal(signal: NodeJS.Signals): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "close");
  }
}
