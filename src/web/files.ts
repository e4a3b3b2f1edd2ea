import type { Campaign } from "../table/campaign.js";
import { textOf } from "../table/text.js";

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

export function piecesOf(file: File): AsyncGenerator<string> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    const reader = file.stream().getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  }
  return textOf(file.name, bytes());
}
