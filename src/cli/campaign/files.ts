import { createReadStream } from "node:fs";
import { LeylineError } from "../../engine/errors.js";

/** A file's text in pieces. */
export async function* readPieces(path: string): AsyncGenerator<string> {
  try {
    yield* createReadStream(path, "utf8");
  } catch (error) {
    throw new LeylineError("bad-file", `${path} cannot be read: ${(error as Error).message.split(",")[0]}.`);
  }
}
