import type { Campaign } from "../table/campaign.js";

export function download(fileName: string, pieces: string[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(pieces));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadExport(campaign: Campaign): Promise<void> {
  const pieces: string[] = [];
  for await (const piece of campaign.export()) pieces.push(piece);
  download(`${campaign.name}.json`, pieces);
}

export async function* piecesOf(file: File): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
}
