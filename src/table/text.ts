import { analyse } from "chardet";
import { LeylineError } from "../engine/basics/errors.js";
import { refuseBinary } from "./binary-files.js";
import { refuseFile } from "./file-kinds.js";

type Decoder = InstanceType<typeof TextDecoder>;

/** How many bytes are sampled on each side of the first one that is not ASCII. */
const reach = 4096;

const firstBeyondAscii = (bytes: Uint8Array): number => bytes.findIndex((byte) => byte === 0 || byte > 127);

function decoderFor(bytes: Uint8Array): Decoder {
  const first = firstBeyondAscii(bytes);
  const guesses = analyse(bytes.subarray(Math.max(0, first - reach), first + reach));
  // Ranked by language, English prose with one accent would be Latin-1. At 10, no byte spoke for UTF-8.
  const best = guesses.find(({ name, confidence }) => name === "UTF-8" && confidence > 10) ?? guesses[0];
  return new TextDecoder(best?.name, { fatal: true });
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** ASCII says nothing of an encoding, so it passes through, and the sample is taken where it ends. */
async function* decoded(name: string, pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let held: Uint8Array = new Uint8Array();
  let isFirst = true;
  for await (const piece of pieces) {
    if (isFirst) refuseBinary(name, piece);
    isFirst = false;
    held = joined(held, piece);
    const first = decoder ? -1 : firstBeyondAscii(held);
    if (first >= 0 && held.length < first + reach) continue;
    if (first >= 0) decoder = decoderFor(held);
    yield (decoder ?? new TextDecoder()).decode(held, { stream: true });
    held = new Uint8Array();
  }
  decoder ??= held.length > 0 ? decoderFor(held) : new TextDecoder();
  yield decoder.decode(held, { stream: true }) + decoder.decode();
}

/** The text of a file in any encoding, in pieces. `name` names the file in messages. */
export async function* textOf(name: string, bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  try {
    for await (const piece of decoded(name, bytes)) {
      if (piece.includes("\0"))
        refuseFile(name, "is not a text file, or is damaged. Save or export it again, as text.");
      yield piece;
    }
  } catch (error) {
    if (error instanceof LeylineError) throw error;
    if (error instanceof TypeError)
      refuseFile(name, "has bytes that make no letter: it is cut off, or mixes encodings. Save or copy it again.");
    if (error instanceof RangeError) refuseFile(name, "is in an encoding that Leyline cannot read. Save it as UTF-8.");
    refuseFile(name, `cannot be read: ${(error as Error).message.replace(/^E[A-Z]+: /, "").split(",")[0]}.`);
  }
}
