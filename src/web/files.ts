import type { Campaign } from "../table/campaign.js";
import type { FileKind, NextSteps } from "../table/file-kinds.js";

export function download(fileName: string, pieces: string[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function exportPieces(campaign: Campaign, withoutLog = false): Promise<string[]> {
  const pieces: string[] = [];
  for await (const piece of campaign.export({ withoutLog })) pieces.push(piece);
  return pieces;
}

export async function downloadExport(campaign: Campaign, withoutLog = false): Promise<void> {
  download(`${campaign.name}.json`, await exportPieces(campaign, withoutLog));
}

const addAsHomebrew = "Add it to a campaign under Settings → Homebrew.";
const addAsCharacter = "Drop it on a campaign's Table page.";
const nextSteps: NextSteps = {
  export: "Open it with “Import a campaign”, on the first screen.",
  character: addAsCharacter,
  sheet: addAsCharacter,
  pack: addAsHomebrew,
  spells: addAsHomebrew,
};

/** The text of a file of a `wanted` kind. */
export async function* piecesOf(file: File, ...wanted: readonly FileKind[]): AsyncGenerator<string> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < file.size; start += chunkSize)
      yield new Uint8Array(await file.slice(start, start + chunkSize).arrayBuffer());
  }
  // The readers are large, and most visits open no file.
  const [{ chunkSize, decodeFile }, { unlessMisplaced }] = await Promise.all([
    import("../table/text.js"),
    import("../table/file-kinds.js"),
  ]);
  yield* unlessMisplaced(file.name, decodeFile(file.name, bytes()), wanted, nextSteps);
}
