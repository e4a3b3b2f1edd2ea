import { createRequire } from "node:module";
import { type Command, CommanderError } from "commander";
import { createLeyline, inert, LeylineError, type RuleSet } from "../api/engine.js";
import { actionCommand } from "./action-command.js";
import { compareCommand, queryCommand } from "./advice/commands.js";
import { campaignCommand, packCommand, playCommand } from "./campaign-commands.js";
import { takeFlag } from "./flags.js";
import { backupCommand, serveCommand } from "./host-commands.js";
import { importCommand } from "./import-command.js";
import { rulesCommand } from "./rules-command.js";
import { examplesText, newCommand, type Runtime } from "./runtime.js";
import type { Terminal } from "./terminal.js";

const failed = 1;
const refused = 2;

function program(runtime: Runtime): Command {
  const { version } = createRequire(import.meta.url)("../../package.json");
  const examples = examplesText([
    [
      "Cast a GURPS Manabolt",
      "leyline cast gurps --spell manabolt --skill 15 --force 5 --magic 6 --will 14 --target-will 15",
    ],
    ["The odds of a Genesys pool", "leyline odds genesys check --pool yygpp"],
    ["Start a campaign that is ready to play", "leyline campaign new demo --ruleset gurps --sample"],
    ["Look up a rule", "leyline rules fate drain"],
  ]);
  return newCommand("leyline", runtime.terminal)
    .description("Magic at the table: casts, exact odds and rules for five fan-written systems.")
    .version(version, "-v, --version", "Shows the version.")
    .helpCommand("help [command]", "Shows the help for a command.")
    .enablePositionalOptions()
    .addCommand(actionCommand(runtime, "cast"))
    .addCommand(actionCommand(runtime, "odds"))
    .addCommand(queryCommand(runtime, "advise"))
    .addCommand(queryCommand(runtime, "advances"))
    .addCommand(compareCommand(runtime))
    .addCommand(queryCommand(runtime, "sweep"))
    .addCommand(rulesCommand(runtime))
    .addCommand(campaignCommand(runtime))
    .addCommand(playCommand(runtime))
    .addCommand(packCommand(runtime))
    .addCommand(importCommand(runtime))
    .addCommand(serveCommand(runtime))
    .addCommand(backupCommand(runtime))
    .addHelpText("after", `${examples}\n\nAny command writes to a file, in UTF-8, with --output FILE.`);
}

/** The word that names a rule set, in a command line that needs no other. A campaign may be of any game. */
export function onlyRuleset([verb, ruleset, ...flags]: readonly string[]): string | undefined {
  const isAction = verb === "cast" || verb === "odds";
  return isAction && !flags.some((flag) => flag.startsWith("--campaign")) ? ruleset : undefined;
}

/** Runs one command line, and returns its exit status. */
export async function runCommand(
  args: readonly string[],
  rulesets: readonly RuleSet[],
  terminal: Terminal,
): Promise<number> {
  try {
    const [data, others] = takeFlag(args, "data");
    const [output, rest] = takeFlag(others, "output");
    const leyline = createLeyline(rulesets);
    const run = (to: Terminal): Promise<Command> =>
      program({ leyline, terminal: to, data }).parseAsync(rest.length > 0 ? rest : ["--help"], { from: "user" });
    if (output === undefined) await run(terminal);
    else await (await import("./output-file.js")).printingTo(output, terminal, run);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : refused;
    if (!(error instanceof LeylineError)) throw error;
    const hint = error.code === "illegal" ? "\nThe GM can allow it with --override." : "";
    terminal.error(`leyline: ${inert(error.message)}${hint}\n`);
    return error.code === "storage" || error.code === "damaged" ? failed : refused;
  } finally {
    terminal.close();
  }
}
