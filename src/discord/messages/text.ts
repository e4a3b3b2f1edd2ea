import { inert } from "../../api/engine.js";
import { plainInMarkdown } from "../../api/table.js";

/** Discord allows 2,000. The rest is room for a heading or a page number. */
const pageLength = 1800;

/** Text that Discord shows as it is, on one line: no formatting, link, mention or emoji of a server's. */
export const plain = plainInMarkdown;

export function bold(text: string): string {
  return `**${plain(text) || "…"}**`;
}

/** A line in small print, of the parts that are not empty. */
export function small(...parts: readonly (string | undefined | false)[]): string {
  const text = parts.filter(Boolean).join(" · ");
  return text && `-# ${plain(text)}`;
}

/** The longest start of a text within `length` that ends after a word if it can, and never inside a character or an escape. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length);
  return (
    text.slice(0, space > length / 2 ? space : length).replace(/(\\+|[\ud800-\udbff])$/, "") ||
    text.slice(0, length - (length % 2))
  );
}

/** For a label, where Discord formats nothing. */
export function clipped(text: string, length: number): string {
  const line = inert(text.replace(/\s+/g, " ").trim()) || "…";
  return line.length <= length ? line : `${startOf(line, length - 1)}…`;
}

/** Lines as messages, of which there is at least one. A line is split only if it is longer than a page. */
export function pagesOf(lines: readonly string[]): string[] {
  const pages = [""];
  for (const line of lines) {
    for (let rest = line; rest !== ""; ) {
      const piece = startOf(rest, pageLength);
      rest = rest.slice(piece.length).trimStart();
      const last = pages.pop() as string;
      if (last === "") pages.push(piece);
      else pages.push(...(last.length + piece.length < pageLength ? [`${last}\n${piece}`] : [last, piece]));
    }
  }
  return pages;
}

/** The first page, and if there are others a line that says where they are. */
export function fitted(lines: readonly string[], where = "The rest is too long to show."): string {
  const [first, second] = pagesOf(lines);
  return second === undefined ? (first as string) : `${first}\n-# … ${where}`;
}
