import { nameDice } from "../dice/index.js";
import { inert } from "../engine/basics/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Entry } from "./entry.js";

/** Text that Markdown, and a chat that reads it, shows as it is, on one line: no formatting, link or mention comes of it. */
export function plainInMarkdown(text: string): string {
  const escaped = inert(text.replace(/\s+/g, " ").trim())
    .replace(/[\\*_~`|[\]<>#]|^[-+]|:(?=\/\/)|&(?=#?\w+;)/g, "\\$&")
    .replace(/^(\d+)([.)]) /, "$1\\$2 ");
  // With a space of no width after each @, nothing even looks like a mention.
  return escaped.replaceAll("@", "@\u200b");
}

/** An entry as a message in a chat: its title in bold, each roll's dice as a quote, and then the outcome. */
export function chatText(
  ruleset: RuleSet,
  { title, working, outcome }: Pick<Entry, "title" | "working" | "outcome">,
): string {
  const rolls = working.flatMap((entry) => {
    if (entry.kind !== "roll" || entry.dice.length === 0) return [];
    const { label, dice, faces, text, source } = entry;
    const drawn = faces?.map((face, index) => ruleset.bareDice?.draw?.(dice[index] ?? "", face) ?? face) ?? [text];
    const how = `${nameDice(dice)}${source === "typed" ? ", typed" : ""}`;
    return `> ${plainInMarkdown(`${label} (${how})`)}: **${plainInMarkdown(drawn.join(" "))}**`;
  });
  const said = outcome.length > 0 ? [plainInMarkdown(outcome.join(" "))] : [];
  return [`**${plainInMarkdown(title)}**`, ...rolls, ...said].join("\n");
}
