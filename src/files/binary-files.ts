import { filetypename } from "magic-bytes.js";
import { refuseCompressedChummer, refuseFile } from "./file-kinds.js";

const useTheSource =
  "For a character, give the file that GCS, Chummer5 or Foundry VTT saves, or type the sheet in. For spells, give a list as CSV.";
const archive = "is an archive. Unpack it, and give the file inside.";
const wordDocument = `is a word processor's document, which Leyline cannot read. ${useTheSource}`;

/** Office files of one age all start alike, and so does any ZIP. */
function officeFile(fileName: string): string {
  if (/\.zip$/i.test(fileName)) return archive;
  if (/\.(docx?|odt|pages)$/i.test(fileName)) return wordDocument;
  return "is a workbook, which Leyline cannot read. For a spell list, use Save As in the spreadsheet and choose CSV.";
}

/** Names the files that people give by mistake, by their first bytes. Types whose mark could start a text are left out. */
export function refuseBinary(fileName: string, opening: Uint8Array): void {
  refuseCompressedChummer(fileName);
  const types = filetypename(opening);
  const is = (...names: string[]): boolean => names.some((name) => types.includes(name));
  if (is("xlsx", "xls")) refuseFile(fileName, officeFile(fileName));
  if (is("rtf")) refuseFile(fileName, "is rich text. Save it as plain text.");
  if (is("gz", "7z", "rar")) refuseFile(fileName, archive);
  if (is("pdf")) refuseFile(fileName, `is a PDF, which Leyline cannot read. ${useTheSource}`);
  if (is("jpg", "png", "gif", "webp", "heif", "avif", "tif", "tiff"))
    refuseFile(fileName, `is a picture, which Leyline cannot read. ${useTheSource}`);
  if (is("sqlite"))
    refuseFile(fileName, 'is a database. If it is a campaign, write an export of it with "leyline campaign export".');
}
