import type { Command } from "commander";
import type { Pack, RuleSet } from "../../api/engine.js";
import { examplesText, newCommand, type Runtime } from "../runtime.js";
import type * as Handlers from "./manage.js";

// The parsers and SQLite are loaded only when they are needed, to keep them out of a plain cast's start-up time.

export const packFlagHelp = "Plays with a homebrew pack, or a spell list in CSV. (repeatable)";

/** The packs that `--pack` names. */
export async function packsAt(ruleset: RuleSet, paths: readonly string[]): Promise<Pack[]> {
  if (paths.length === 0) return [];
  const { readPacks } = await import("./file.js");
  return readPacks(ruleset, paths);
}

export function packCommand(runtime: Runtime): Command {
  const pack = newCommand("pack", runtime.terminal)
    .description('Lists, exports and removes a campaign\'s homebrew packs. "leyline import" adds one.')
    .usage("COMMAND ...")
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
    .addHelpText(
      "after",
      examplesText([
        ["Add a pack, or update it", "leyline import grimoire.yaml --campaign friday"],
        ["Its spells, for a spreadsheet", "leyline pack export friday Grimoire --csv --output grimoire.csv"],
        ["What the sheets have of their own, as a pack", "leyline pack save friday 'House rules' --output house.yaml"],
      ]),
    );

  function add(name: string, usage: string, description: string, handler: keyof typeof Handlers): Command {
    const command = newCommand(name, runtime.terminal)
      .usage(usage)
      .description(description)
      .option("--json", "Prints one JSON document.")
      .action(async () => {
        const handlers = await import("./manage.js");
        await handlers[handler](runtime, command.args as [string, string], command.opts());
      });
    for (const word of usage.split(" ")) command.argument(`<${word}>`);
    pack.addCommand(command);
    return command;
  }

  const csvHelp = "Writes its spells as CSV instead.";
  add("list", "CAMPAIGN", "Shows each pack and what is in it.", "list");
  add("export", "CAMPAIGN PACK", "Writes a pack as YAML, to standard output or to --output FILE.", "exportPack").option(
    "--csv",
    csvHelp,
  );
  add("save", "CAMPAIGN NAME", "Writes the sheets' custom content and the switches as a pack.", "save").option(
    "--csv",
    csvHelp,
  );
  add("remove", "CAMPAIGN PACK", "Removes a pack. Undo brings it back.", "remove");
  return pack;
}
