import type { Command } from "commander";
import { examplesText, jsonFlag, newCommand, type Runtime, repeatable, rulesetCommand } from "../runtime.js";
import { examples, type Query } from "./examples.js";

// The searches are loaded only when one runs, to keep them out of a plain cast's start-up time.

const summaries: Readonly<Record<Query, string>> = {
  advise: "Weighs every legal option of a cast, and ranks them by a goal.",
  advances: "Ranks a one-step raise of each trait by what it does for a cast.",
  sweep: "Shows any measure against one or two inputs or switches.",
};

export function queryCommand(runtime: Runtime, query: Query): Command {
  return rulesetCommand(runtime, query, async (ruleset, rest) => {
    const { runQuery } = await import("./queries.js");
    await runQuery(runtime, query, ruleset, rest);
  })
    .description(summaries[query])
    .addHelpText("after", `\nleyline ${query} RULESET --help lists the flags.\n${examplesText(examples[query])}`);
}

export function compareCommand(runtime: Runtime): Command {
  return newCommand("compare", runtime.terminal)
    .description("Puts a street mage of each game to the same jobs.")
    .usage("FLAGS")
    .option("--assume <RULESET.NAME=VALUE>", "Changes an assumption. (repeatable)", repeatable)
    .option(...jsonFlag)
    .addHelpText("after", examplesText(examples.compare))
    .action(async (flags) => (await import("./compare.js")).runCompare(runtime, flags));
}
