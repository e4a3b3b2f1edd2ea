import { Help } from "commander";
import pico from "picocolors";
import { inert, inertLines } from "../../api/engine.js";
import type { Terminal } from "../terminal.js";

export type Style = "plain" | "bold" | "dim" | "cyan" | "green" | "magenta" | "yellow" | "red";

type Items = readonly (readonly [name: string, description: string])[];

export function makeJson(document: unknown): string {
  return `${inertLines(JSON.stringify(document, null, 2))}\n`;
}

const wrapper = new Help();
wrapper.minWidthToWrap = 10;

/** Collects output for a person. All text passes through `inert`. */
export class Page {
  readonly width: number;
  private readonly colors: ReturnType<typeof pico.createColors>;
  private readonly lines: string[] = [];

  constructor({ colors, columns }: Pick<Terminal, "colors" | "columns">) {
    this.colors = pico.createColors(colors);
    this.width = columns;
  }

  private paint(text: string, style: Style): string {
    return style === "plain" || text.trim() === "" ? text : this.colors[style](text);
  }

  /** One unwrapped line of styled pieces. */
  row(...pieces: readonly (string | readonly [text: string, style: Style])[]): void {
    const painted = pieces.map((piece) =>
      typeof piece === "string" ? inert(piece) : this.paint(inert(piece[0]), piece[1]),
    );
    this.lines.push(painted.join("").trimEnd());
  }

  /** Wrapped text that hangs to the right of a tag. */
  tagged(tag: string, tagStyle: Style, text: string, style: Style = "plain"): void {
    const wrapped = wrapper.boxWrap(inert(text), this.width - tag.length).split("\n");
    for (const [index, part] of wrapped.entries()) {
      this.row([index === 0 ? tag : " ".repeat(tag.length), tagStyle], [part, style]);
    }
  }

  paragraph(text: string, style: Style = "plain"): void {
    this.tagged("", "plain", text, style);
  }

  /** Names with their descriptions lined up. */
  list(items: Items): void {
    const widest = items.reduce((width, [name]) => Math.max(width, name.length), 0);
    const width = Math.min(widest, Math.floor(this.width / 3));
    for (const [name, description] of items) {
      if (name.length > width) this.row(["  ".concat(name), "cyan"]);
      this.tagged(`  ${(name.length > width ? "" : name).padEnd(width)}  `, "cyan", description);
    }
  }

  gap(): void {
    if (this.lines.at(-1)) this.lines.push("");
  }

  heading(text: string): void {
    this.gap();
    this.paragraph(text, "bold");
  }

  title(name: string, aside: string): void {
    this.row([name, "bold"], [` · ${aside}`, "dim"]);
  }

  /** A list under a heading, or nothing if it is empty. */
  section(heading: string, items: Items): void {
    if (items.length > 0) this.heading(heading);
    this.list(items);
  }

  bullets(texts: readonly string[], style: Style): void {
    for (const text of texts) this.tagged("  • ", style, text);
  }

  toString(): string {
    return `${this.lines.join("\n").trimEnd()}\n`;
  }
}

/** Prints `document` as JSON, or else the page that `show` fills. */
export function print(
  terminal: Terminal,
  json: boolean | undefined,
  document: unknown,
  show: (page: Page) => void,
): void {
  const page = new Page(terminal);
  if (!json) show(page);
  terminal.out(json ? makeJson(document) : String(page));
}
