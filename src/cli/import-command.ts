import type { Command } from "commander";
import { examplesText, jsonFlag, newCommand, type Runtime, repeatable, rulesetIds } from "./runtime.js";

export function importCommand(runtime: Runtime): Command {
  const examples = examplesText([
    ["See what a Chummer character becomes in Fate", "leyline import runner.chum5 --ruleset fate"],
    ["Correct a number, and save the character", "leyline import wizard.gcs --set magic=5 --campaign friday"],
    [
      "Write the sheet out, to edit and then load",
      "leyline import wizard.gcs --ruleset gurps --yaml --output wizard.yaml",
    ],
    ["Add a spreadsheet's spells to a campaign", "leyline import spells.csv --campaign friday"],
  ]);
  return newCommand("import", runtime.terminal)
    .description(
      "Reads a character from GCS, Chummer5 or Foundry VTT, a homebrew pack or a spell list in CSV. It saves nothing without --campaign.",
    )
    .usage("FILE --ruleset RULESET")
    .argument("<file>")
    .option("--ruleset <RULESET>", rulesetIds(runtime))
    .option("--set <ENTRY=VALUE>", "Corrects the proposed sheet. (repeatable)", repeatable)
    .option("--name <NAME>", "Renames the character or the pack.")
    .option("--id <ID>", "The character's id. One that the campaign has gets the new sheet.")
    .option("--campaign <NAME>", "Saves it in this campaign, whose rule set is then the default.")
    .option("--override", "Saves a sheet that breaks a cost or a limit, as the GM's call.")
    .option("--yaml", 'Writes the proposed sheet for "leyline campaign load", or a spell list as a pack.')
    .option(...jsonFlag)
    .addHelpText("after", examples)
    .action(async (path: string, flags) => {
      // The parsers are loaded only now, to keep them out of a plain cast's start-up time.
      const { importFile } = await import("./import/file.js");
      await importFile(runtime, path, flags);
    });
}
