import type { Command } from "commander";
import type * as Handlers from "./campaign/manage.js";
import { examplesText, newCommand, type Runtime } from "./runtime.js";

// What these commands do is loaded only when one runs, to keep SQLite out of a plain cast's start-up time.

const dataHelp =
  "\nCampaigns are kept in the platform's folder for application data, or in the one named by --data DIR.";

export function campaignCommand(runtime: Runtime): Command {
  const campaign = newCommand("campaign", runtime.terminal)
    .description("Starts, shows, undoes, exports and imports campaigns.")
    .usage("COMMAND ...")
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
    .addHelpText("afterAll", dataHelp)
    .addHelpText(
      "after",
      examplesText([
        ["A campaign with casters and opposition", "leyline campaign new demo --ruleset gurps --sample"],
        ["A cast from the sheets", "leyline play demo spell --as mage --at guard --spell manabolt --force 5"],
        ["Where things stand", "leyline campaign show demo"],
      ]),
    );

  function add(
    name: string,
    usage: string,
    description: string,
    handler: keyof typeof Handlers,
    example: string,
  ): Command {
    const command = newCommand(name, runtime.terminal)
      .usage(usage)
      .description(description)
      .option("--json", "Prints one JSON document.")
      .addHelpText("after", `\nExamples:\n  leyline campaign ${name} ${example}`.trimEnd())
      .action(async () => {
        const handlers = await import("./campaign/manage.js");
        await handlers[handler](runtime, command.args as [string, string], command.opts());
      });
    for (const word of usage.split(" --")[0]?.match(/\w+/g) ?? []) command.argument(`<${word}>`);
    campaign.addCommand(command);
    return command;
  }

  const rulesets = runtime.leyline.rulesets.map(({ id }) => id).join(", ");
  add("new", "NAME --ruleset RULESET", "Starts a campaign.", "create", "friday --ruleset fate --sample")
    .requiredOption("--ruleset <RULESET>", rulesets)
    .option("--sample", "Fills it with casters and opposition, ready to play.")
    .option("--switch <NAME>", "Turns on a table switch. (repeatable)", (name, names: string[] = []) => [
      ...names,
      name,
    ]);
  add("list", " ", "Lists the campaigns.", "list", "");
  add("show", "NAME", "Sums up the table on one screen.", "show", "demo");
  add("log", "NAME", "Shows what has happened.", "log", "demo --last 5 --working")
    .option("--last <N>", "How many entries: 20 unless given, or all of them with --json.")
    .option("--working", "Shows each entry's working too.");
  add("undo", "NAME", "Reverts the latest command, with all that followed from it.", "undo", "demo");
  add("redo", "NAME", "Brings back what was just undone.", "redo", "demo");
  add("sheet", "NAME CHARACTER", "Shows a character.", "sheet", "demo mage --yaml --output mage.yaml").option(
    "--yaml",
    "Writes the sheet as YAML, to edit and load again.",
  );
  add("load", "NAME FILE", "Adds or updates a character from a YAML sheet.", "load", "demo mage.yaml").option(
    "--override",
    "Allows a sheet that breaks a cost or a limit, as the GM's call.",
  );
  add(
    "export",
    "NAME",
    "Writes the whole campaign, to standard output or to --output FILE.",
    "exportCampaign",
    "demo --output demo.json",
  ).option("--without-log", "Writes only the table as it stands.");
  add(
    "import",
    "FILE --name NAME",
    "Reads an export as a new campaign.",
    "importCampaign",
    "demo.json --name copy",
  ).requiredOption("--name <NAME>", "A name that no campaign has yet.");
  return campaign;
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
