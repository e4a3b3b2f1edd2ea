import type { Command } from "commander";
import { findNamed } from "../../api/engine.js";
import { examplesText, newCommand, type Runtime } from "../runtime.js";
import { examples, type Query } from "./examples.js";

// The searches are loaded only when one runs, to keep them out of a plain cast's start-up time.

const summaries: Readonly<Record<Query, string>> = {
  advise: "Weighs every legal option of a cast, and ranks them by a goal.",
  advances: "Ranks a one-step raise of each trait by what it does for a cast.",
  sweep: "Shows any measure against one or two inputs or switches.",
};

function queryCommand(runtime: Runtime, query: Query): Command {
  const { rulesets } = runtime.leyline;
  return newCommand(query, runtime.terminal)
    .description(summaries[query])
    .usage("RULESET [ACTION] FLAGS")
    .argument("<ruleset>")
    .argument("[rest...]")
    .passThroughOptions()
    .showHelpAfterError(`Name a rule set first: ${rulesets.map(({ id }) => id).join(", ")}.`)
    .addHelpText("after", `\nleyline ${query} RULESET --help lists the flags.\n${examplesText(examples[query])}`)
    .action(async (name: string, rest: string[]) => {
      const ruleset = findNamed("rule set", rulesets, name);
      const { runQuery } = await import("./queries.js");
      await runQuery(runtime, query, ruleset, rest);
    });
}

function compareCommand(runtime: Runtime): Command {
  const command = newCommand("compare", runtime.terminal)
    .description("Puts a street mage of each game to the same jobs.")
    .usage("FLAGS")
    .option("--assume <RULESET.NAME=VALUE>", "Changes an assumption. (repeatable)", (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .option("--json", "Prints one JSON document.")
    .addHelpText("after", examplesText(examples.compare));
  return command.action(async () => {
    const { runCompare } = await import("./compare.js");
    runCompare(runtime, command.opts());
  });
}

export function adviceCommands(runtime: Runtime): Record<Query | "compare", Command> {
  return {
    advise: queryCommand(runtime, "advise"),
    advances: queryCommand(runtime, "advances"),
    sweep: queryCommand(runtime, "sweep"),
    compare: compareCommand(runtime),
  };
}
