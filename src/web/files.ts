import type { Campaign } from "../api/table.js";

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
