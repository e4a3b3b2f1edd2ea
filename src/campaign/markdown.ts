/** Text on one line that Markdown, and a chat that reads it, shows as it is: no markup, link or ping comes of it. */
export function plainInMarkdown(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_~|<>[\]#]|&(?=#?\w+;)/g, "\\$&")
    .replace(/@(?=everyone|here)/g, "@\u200b");
}
