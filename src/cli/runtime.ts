import { Command } from "commander";
import { findNamed, inert, type Leyline, type RuleSet } from "../api/engine.js";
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
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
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

export function rulesetIds({ leyline }: Runtime): string {
  return leyline.rulesets.map(({ id }) => id).join(", ");
}

/** A command whose flags depend on the rule set that is named first, and so are left to `run`. */
export function rulesetCommand(
  runtime: Runtime,
  name: string,
  run: (ruleset: RuleSet, rest: string[]) => Promise<void>,
): Command {
  return newCommand(name, runtime.terminal)
    .usage("RULESET [ACTION] FLAGS")
    .argument("<ruleset>")
    .argument("[rest...]")
    .passThroughOptions()
    .showHelpAfterError(`Name a rule set first: ${rulesetIds(runtime)}.`)
    .action((typed: string, rest: string[]) => run(findNamed("rule set", runtime.leyline.rulesets, typed), rest));
}

export const jsonFlag = ["--json", "Prints one JSON document."] as const;

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export type Examples = readonly (readonly [about: string, commandLine: string])[];

export function examplesText(examples: Examples): string {
  return `\nExamples:\n${examples.map(([about, commandLine]) => `  # ${about}\n  ${commandLine}`).join("\n\n")}`;
}
