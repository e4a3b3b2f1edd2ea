import type { Command } from "commander";
import { findNamed } from "../api/engine.js";
import { packFlagHelp, packsAt } from "./flags.js";
import { print } from "./render/page.js";
import { type Examples, examplesText, jsonFlag, newCommand, type Runtime, repeatable, rulesetIds } from "./runtime.js";

export function rulesCommand(runtime: Runtime): Command {
  const { leyline, terminal } = runtime;
  const examples = leyline.rulesets.slice(0, 1).flatMap(
    ({ id, name, topics }): Examples => [
      [`What ${name} covers, and its table switches`, `leyline rules ${id}`],
      ["One topic", `leyline rules ${id} ${topics[0]?.id}`],
      ["A search, for words in any form and order", `leyline rules ${id} sustaining a spell`],
      ["Every ruling", `leyline rules ${id} rulings`],
    ],
  );
  return newCommand("rules", terminal)
    .description("Looks up rules, rulings, tables and switches.")
    .usage("RULESET [TOPIC]")
    .argument("<ruleset>", rulesetIds(runtime))
    .argument("[topic...]", "A topic, rulings, switches, or words to search for.")
    .option("--pack <FILE>", packFlagHelp, repeatable)
    .option(...jsonFlag)
    .showHelpAfterError(`The rule sets are: ${rulesetIds(runtime)}.`)
    .addHelpText("after", examplesText(examples))
    .action(async (ruleset: string, words: string[], { json, pack = [] }: { json?: boolean; pack?: string[] }) => {
      const topic = words.length > 0 ? words.join(" ") : undefined;
      const packs = await packsAt(findNamed("rule set", leyline.rulesets, ruleset), pack);
      const reference = leyline.rules(ruleset, topic, { packs });
      // Loaded here to keep the table library out of a cast's start-up time.
      const { showOverview, showTopics } = await import("./render/reference.js");
      print(terminal, json, reference, (page) => (topic === undefined ? showOverview : showTopics)(page, reference));
    });
}
