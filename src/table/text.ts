import { LeylineError } from "../engine/errors.js";

/** A file's text, in pieces. `name` names the file in messages. */
export async function* textOf(name: string, bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const piece of bytes) yield decoder.decode(piece, { stream: true });
    yield decoder.decode();
  } catch (error) {
    const problem =
      error instanceof TypeError ? "it is not UTF-8 text. Save it as UTF-8" : (error as Error).message.split(",")[0];
    throw new LeylineError("bad-file", `${name} cannot be read: ${problem}.`);
  }
}

/** Text without its byte-order mark, other line ends, or the no-break spaces that come with a copy from a web page. */
export function plainText(saved: string): string {
  return saved
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
}
