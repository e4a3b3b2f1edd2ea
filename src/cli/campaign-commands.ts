import type { Command } from "commander";
import type * as Handlers from "./campaign/manage.js";
import { examplesText, jsonFlag, newCommand, type Runtime, repeatable, rulesetIds } from "./runtime.js";

// What these commands do is loaded only when one runs, to keep SQLite out of a plain cast's start-up time.

const dataHelp =
  "\nCampaigns are kept in the platform's folder for application data, or in the one named by --data DIR.";
const toOutput = "to standard output or to --output FILE";

type Add = (synopsis: string, handler: keyof typeof Handlers, description: string, example?: string) => Command;

/** A command of subcommands, and the way to add one. A synopsis is a name and its usage. */
function commandGroup(runtime: Runtime, groupName: string): [Command, Add] {
  const group = newCommand(groupName, runtime.terminal).usage("COMMAND ...").helpCommand(false);
  const add: Add = (synopsis, handler, description, example) => {
    const [name = "", ...usage] = synopsis.split(" ");
    const command = newCommand(name, runtime.terminal)
      .usage(usage.join(" ") || " ")
      .description(description)
      .option(...jsonFlag)
      .action(async () => {
        const [first = "", second = ""] = command.args;
        const handlers = await import("./campaign/manage.js");
        await handlers[handler]({ ...runtime, ...command.opts(), first, second });
      });
    if (example) command.addHelpText("after", `\nExamples:\n  leyline ${groupName} ${example}`);
    for (const word of synopsis.split(" --")[0]?.match(/[A-Z]+/g) ?? []) command.argument(`<${word}>`);
    group.addCommand(command);
    return command;
  };
  return [group, add];
}

export function campaignCommand(runtime: Runtime): Command {
  const examples = examplesText([
    ["A campaign with casters and opposition", "leyline campaign new demo --ruleset gurps --sample"],
    ["A cast from the sheets", "leyline play demo spell --as mage --at guard --spell manabolt --force 5"],
    ["Where things stand", "leyline campaign show demo"],
  ]);
  const [campaign, add] = commandGroup(runtime, "campaign");
  add("new NAME --ruleset RULESET", "create", "Starts a campaign.", "new friday --ruleset fate --sample")
    .requiredOption("--ruleset <RULESET>", rulesetIds(runtime))
    .option("--sample", "Fills it with casters and opposition, ready to play.")
    .option("--switch <NAME>", "Turns on a table switch. (repeatable)", repeatable);
  add("list", "list", "Lists the campaigns.", "list");
  add("show NAME", "show", "Sums up the table on one screen.", "show demo");
  add("log NAME", "log", "Shows what has happened.", "log demo --last 5 --working")
    .option("--last <N>", "How many entries: 20 unless given, or all of them with --json.")
    .option("--working", "Shows each entry's working too.");
  add("recap NAME", "recap", `Retells a game session in Markdown, ${toOutput}.`, "recap demo --gm")
    .option("--session <N>", "Which one, if not the latest in which there is anything to tell.")
    .option("--gm", "Has the secrets too. Without it, the recap has only what the players know.");
  add("weigh NAME", "weigh", "Weighs the party against its foes, pair by pair.", "weigh demo").option(
    "--scene <NAME>",
    "Takes the foes from a prepared scene, and not from the stage.",
  );
  add("undo NAME", "undo", "Reverts the latest command, with all that followed from it.", "undo demo");
  add("redo NAME", "redo", "Brings back what was just undone.", "redo demo");
  add("sheet NAME CHARACTER", "sheet", "Shows a character.", "sheet demo mage --yaml --output mage.yaml").option(
    "--yaml",
    "Writes the sheet as YAML, to edit and load again.",
  );
  add("load NAME FILE", "load", "Adds or updates a character from a YAML sheet.", "load demo mage.yaml").option(
    "--override",
    "Allows a sheet that breaks a cost or a limit, as the GM's call.",
  );
  add(
    "export NAME",
    "exportCampaign",
    `Writes the whole campaign, ${toOutput}.`,
    "export demo --output demo.json",
  ).option("--without-log", "Writes only the table as it stands.");
  add(
    "import FILE --name NAME",
    "importCampaign",
    "Reads an export as a new campaign.",
    "import demo.json --name copy",
  ).requiredOption("--name <NAME>", "A name that no campaign has yet.");
  return campaign
    .description("Starts, shows, undoes, exports and imports campaigns.")
    .addHelpText("afterAll", dataHelp)
    .addHelpText("after", examples);
}

export function packCommand(runtime: Runtime): Command {
  const examples = examplesText([
    ["Add a pack, or update it", "leyline import grimoire.yaml --campaign friday"],
    ["Its spells, for a spreadsheet", "leyline pack export friday Grimoire --csv --output grimoire.csv"],
    ["What the sheets have of their own, as a pack", "leyline pack save friday 'House rules' --output house.yaml"],
  ]);
  const [pack, add] = commandGroup(runtime, "pack");
  const csv = ["--csv", "Writes its spells as CSV instead."] as const;
  add("list CAMPAIGN", "listPacks", "Shows each pack and what is in it.");
  add("export CAMPAIGN PACK", "exportPack", `Writes a pack as YAML, ${toOutput}.`).option(...csv);
  add("save CAMPAIGN NAME", "savePack", "Writes the sheets' custom content and the switches as a pack.").option(...csv);
  add("remove CAMPAIGN PACK", "removePack", "Removes a pack. Undo brings it back.");
  return pack
    .description('Lists, exports and removes a campaign\'s homebrew packs. "leyline import" adds one.')
    .addHelpText("after", examples);
}

export function playCommand(runtime: Runtime): Command {
  const examples = examplesText([
    ["Everything that can be done in a campaign", "leyline play demo"],
    ["A quick target", "leyline play demo add-character --name Ganger"],
    ["What a night's sleep would bring", "leyline play demo pass-time --span 8h --rest --preview"],
  ]);
  return newCommand("play", runtime.terminal)
    .description("Acts in a campaign: casts, hits, characters, effects, spirits, turns and time.")
    .usage("NAME [ACTION] FLAGS")
    .argument("<name>")
    .argument("[rest...]")
    .passThroughOptions()
    .addHelpText("after", `${examples}\n${dataHelp}`)
    .action(async (campaign: string, rest: string[]) => {
      const { play } = await import("./campaign/play.js");
      await play(runtime, { verb: "cast", campaign }, rest);
    });
}
