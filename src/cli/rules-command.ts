import type { Command } from "commander";
import { findNamed } from "../api/engine.js";
import { packFlagHelp, packsAt } from "./packs/command.js";
import { makeJson, Page } from "./render/page.js";
import { examplesText, newCommand, type Runtime } from "./runtime.js";

export function rulesCommand({ leyline, terminal }: Runtime): Command {
  const ids = leyline.rulesets.map(({ id }) => id);
  const examples = leyline.rulesets
    .slice(0, 1)
    .flatMap(({ id, name, topics }) => [
      [`What ${name} covers, and its table switches`, `leyline rules ${id}`] as const,
      ["One topic", `leyline rules ${id} ${topics[0]?.id}`] as const,
      ["A search, for words in any form and order", `leyline rules ${id} sustaining a spell`] as const,
      ["Every ruling", `leyline rules ${id} rulings`] as const,
    ]);
  return newCommand("rules", terminal)
    .description("Looks up rules, rulings, tables and switches.")
    .usage("RULESET [TOPIC]")
    .argument("<ruleset>", ids.join(", "))
    .argument("[topic...]", "A topic, rulings, switches, or words to search for.")
    .option("--pack <FILE>", packFlagHelp, (path, paths: string[] = []) => [...paths, path])
    .option("--json", "Prints one JSON document.")
    .showHelpAfterError(`The rule sets are: ${ids.join(", ")}.`)
    .addHelpText("after", examplesText(examples))
    .action(async (ruleset: string, words: string[], { json, pack = [] }: { json?: boolean; pack?: string[] }) => {
      const topic = words.length > 0 ? words.join(" ") : undefined;
      const packs = await packsAt(findNamed("rule set", leyline.rulesets, ruleset), pack);
      const reference = leyline.rules(ruleset, topic, { packs });
      if (json) {
        terminal.out(makeJson(reference));
        return;
      }
      // Loaded here to keep the table library out of a cast's start-up time.
      const { showOverview, showTopics } = await import("./render/reference.js");
      const page = new Page(terminal);
      (topic === undefined ? showOverview : showTopics)(page, reference);
      terminal.out(String(page));
    });
}
