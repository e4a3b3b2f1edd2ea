import { type Entry, format } from "../campaign/entry.js";

export const exportMark = "campaign";

/** One JSON document with an entry to a line. Its format comes first, so that a newer one is refused at once. */
export async function* makeExport(
  count: number,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
): AsyncGenerator<string> {
  yield `{"leyline":"${exportMark}","format":${format},"count":${count},"log":[`;
  for await (const entry of entries) yield `${entry.position > 1 ? "," : ""}\n${JSON.stringify(entry)}`;
  yield "\n]}\n";
}
