import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LeylineError } from "../api/engine.js";
import type { Terminal } from "./terminal.js";

const causes: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
};

/**
 * Runs `work` with what it prints going to a file, in UTF-8 whatever the shell. The file is replaced only once all has
 * gone well, so a failed export never costs the one before.
 */
export async function printingTo(
  path: string,
  terminal: Terminal,
  work: (terminal: Terminal) => Promise<unknown>,
): Promise<void> {
  function guarded<T>(step: () => T): T {
    try {
      return step();
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new LeylineError("storage", `${path} cannot be written: ${causes[code] ?? message.split(",")[0]}.`);
    }
  }
  const existing = guarded(() => statSync(path, { throwIfNoEntry: false }));
  // A device or a pipe is written to, and never replaced.
  const isReplaceable = existing?.isFile() ?? true;
  const target = existing?.isFile() ? realpathSync(path) : path;
  const written = isReplaceable ? join(dirname(target), `.${randomUUID()}.part`) : path;
  const descriptor = guarded(() => openSync(written, "w", existing?.mode));
  const out = (text: string): void => guarded(() => writeFileSync(descriptor, text));
  async function pour(pieces: AsyncIterable<string>): Promise<void> {
    for await (const piece of pieces) out(piece);
  }
  try {
    try {
      await work({ ...terminal, colors: false, out, pour });
      if (isReplaceable) guarded(() => fsyncSync(descriptor));
    } finally {
      closeSync(descriptor);
    }
    if (isReplaceable) guarded(() => renameSync(written, target));
  } finally {
    if (isReplaceable) rmSync(written, { force: true });
  }
}
