import type { Interface } from "node:readline";

export interface Terminal {
  readonly colors: boolean;
  readonly columns: number;
  /** Whether a person is there to answer. */
  readonly interactive: boolean;
  out(text: string): void;
  /** Writes long output no faster than it is read. */
  pour(pieces: AsyncIterable<string>): Promise<void>;
  error(text: string): void;
  /** The next line of standard input, or nothing at its end. */
  readLine(): Promise<string | undefined>;
  /** Lets go of standard input. */
  close(): void;
}

export function processTerminal(): Terminal {
  // Node sets up each of the other two streams when it is first used, which most commands never do.
  const { stdout } = process;
  let reader: Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code === "EPIPE") return;
    process.stderr.write(`leyline: The output is incomplete: ${error.message}\n`);
    process.exit(1);
  });
  return {
    colors: stdout.isTTY === true && stdout.hasColors() && !process.env.NO_COLOR,
    columns: Math.max(40, Math.min(stdout.columns || 100, 110)),
    interactive: stdout.isTTY === true && process.stdin.isTTY === true,
    out: (text) => stdout.write(text),
    async pour(pieces): Promise<void> {
      for await (const piece of pieces) {
        if (await new Promise((resolve) => stdout.write(piece, resolve))) return;
      }
    },
    error: (text) => process.stderr.write(text),
    async readLine(): Promise<string | undefined> {
      reader ??= (await import("node:readline")).createInterface({ input: process.stdin });
      lines ??= reader[Symbol.asyncIterator]();
      return (await lines.next()).value;
    },
    close: () => reader?.close(),
  };
}
