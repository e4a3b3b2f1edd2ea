import { Command } from "commander";
import { inert, type Leyline } from "../api/engine.js";
import type { Terminal } from "./terminal.js";

/** What every command works with. */
export interface Runtime {
  readonly leyline: Leyline;
  readonly terminal: Terminal;
  /** Where campaigns are kept, if not in the platform's folder. */
  readonly data?: string;
}

/** A command that writes to `terminal`, and throws where Commander would end the process. */
export function newCommand(name: string, terminal: Terminal): Command {
  return new Command(name)
    .exitOverride()
    .helpOption("-h, --help", "Shows this help.")
    .configureOutput({
      writeOut: terminal.out,
      writeErr: terminal.error,
      getOutHelpWidth: () => terminal.columns,
      getErrHelpWidth: () => terminal.columns,
      outputError(message, write): void {
        const words = message.replace(/^error: /, "").replace("\n(Did you mean", " (Did you mean");
        write(`leyline: ${inert(words.trim())}\n`);
      },
    });
}

export const outputHelp = "\nAny command writes to a file, in UTF-8, with --output FILE.";

export function examplesText(examples: readonly (readonly [about: string, commandLine: string])[]): string {
  return `\nExamples:\n${examples.map(([about, commandLine]) => `  # ${about}\n  ${commandLine}`).join("\n\n")}`;
}
