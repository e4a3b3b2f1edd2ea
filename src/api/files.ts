// "leyline/files": reading and writing sheets, packs, spell lists and other tools' characters.

export { type FileKind, kindOf, type NextSteps, unlessMisplaced } from "../files/file-kinds.js";
export { makeSheetFile, parseSheetFile } from "../files/sheet-file.js";
export { chunkSize, decodeFile } from "../files/text.js";
export { type CharacterImport, characterIn, refuseUnknown } from "../importers/character.js";
export { nestsWithin, wholeText } from "../importers/limits.js";
export { noteHeadings, notesByHeading } from "../importers/notes.js";
export { readRows } from "../importers/read-rows.js";
export { underPacks } from "../importers/under-packs.js";
export { type SheetUpdate, updateOf } from "../importers/update.js";
export { needPack, type PackImport, packIn } from "../packs/read.js";
export { listCatalogOf, makeSpellList } from "../packs/spell-list.js";
export { customPack, makePackFile } from "../packs/write.js";
