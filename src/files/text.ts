import { analyse } from "chardet";
import { LeylineError } from "../engine/basics/index.js";
import { refuseBinary } from "./binary-files.js";
import { refuseFile } from "./file-kinds.js";

type Decoder = InstanceType<typeof TextDecoder>;

/** How much of a file to read at a time. */
export const chunkSize = 256 * 1024;

function decoderFor(bytes: Uint8Array): Decoder {
  const guesses = analyse(bytes);
  // Its own order is by language, which puts Latin-1 first for English UTF-8 with one accent.
  return new TextDecoder((guesses.find(({ name }) => name === "UTF-8") ?? guesses[0])?.name, { fatal: true });
}

/** The text of a file in any encoding, in pieces. The first chunk tells which. `name` names the file in messages. */
export async function* decodeFile(name: string, bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  try {
    let decoder: Decoder | undefined;
    for await (const chunk of bytes) {
      if (!decoder) refuseBinary(name, chunk);
      decoder ??= decoderFor(chunk);
      const piece = decoder.decode(chunk, { stream: true });
      if (piece.includes("\0"))
        refuseFile(name, "is not a text file, or is damaged. Save or export it again, as text.");
      yield piece;
    }
    yield decoder?.decode() ?? "";
  } catch (error) {
    if (error instanceof LeylineError) throw error;
    if (error instanceof TypeError)
      refuseFile(name, "has bytes that make no letter: it is cut off, or mixes encodings. Save it again, as UTF-8.");
    if (error instanceof RangeError) refuseFile(name, "is in an encoding that Leyline cannot read. Save it as UTF-8.");
    refuseFile(name, `cannot be read: ${(error as Error).message.replace(/^E[A-Z]+: /, "").split(",")[0]}.`);
  }
}
