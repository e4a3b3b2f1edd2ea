import { nameDice } from "../dice/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Entry } from "./entry.js";

/** Text on one line that Markdown, and a chat that reads it, shows as it is: no markup, link or ping comes of it. */
export function plainInMarkdown(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_~|<>[\]#]|&(?=#?\w+;)/g, "\\$&")
    .replace(/@(?=everyone|here)/g, "@\u200b");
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
  const said = outcome.length > 0 ? [plainItem(outcome.join(" "))] : [];
  return [`**${plainInMarkdown(title)}**`, ...rolls, ...said].join("\n");
}

/** For the start of a line or of a list's item, where a dash or a number would begin a list of its own. */
export function plainItem(text: string): string {
  return plainInMarkdown(text).replace(/^(\d*)([-+.)])/, "$1\\$2");
}
