import Papa from "papaparse";
import { loosely, quote } from "../dice/index.js";
import { LeylineError, lookUp, type Named, orRefusal, reject } from "../engine/basics/index.js";
import type { Field } from "../engine/fields/index.js";
import { checkPack } from "../engine/library/pack-check.js";
import { type Catalog, entriesIn, type Pack, packLimits } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import { refuseFile } from "../files/file-kinds.js";
import { checkParts } from "../importers/limits.js";
import { refuseAt } from "./yaml.js";

const separators = [",", ";", "\t", "|"];
/** How far down the header may be, and how wide and how long a sheet. */
const reach = { characters: 20_000, columns: 200, rows: 100_000 };
const mostNotes = 20;

/** What a spreadsheet would run as a formula, and the apostrophe that stops it from doing so. */
const needsApostrophe = /^[=+\-@\t\r']/;

interface Column extends Named {
  readonly name: string;
  readonly field?: Field;
}

interface Header {
  readonly delimiter: string;
  /** Counted from 1, as a spreadsheet does. */
  readonly row: number;
  readonly cells: readonly string[];
  readonly columns: readonly (Column | undefined)[];
}

/** The catalog that a spreadsheet can hold, if the rule set has one. */
export function listCatalogOf({ catalogs = [] }: RuleSet): Catalog | undefined {
  return catalogs.find(({ headings }) => headings);
}

function columnsOf({ label, fields, headings = {} }: Catalog): Column[] {
  return [
    { id: "name", name: "Name", aliases: [label, `${label} name`] },
    ...Object.entries(fields).map(([id, field]) => ({ id, name: field.label, aliases: headings[id], field })),
  ];
}

/** The first row that names the most columns, under whichever separator gives it. */
function findHeader(known: readonly Column[], text: string): Header | undefined {
  const candidates = separators.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, reach.characters), { delimiter, newline: "\n" }).data.map((cells, index) => ({
      delimiter,
      row: index + 1,
      cells,
      columns: cells.slice(0, reach.columns).map((cell) => lookUp(known, cell.replace(/[?:*]/g, ""))),
    })),
  );
  const named = ({ columns }: Header): number => columns.filter(Boolean).length;
  const headers = candidates.filter((one) => named(one) > 1 && one.columns.some((column) => column?.id === "name"));
  return headers.toSorted((a, b) => named(b) - named(a))[0];
}

/** A cell as a pack would have it. People leave a dash for nothing, tick with an x, and cut words to their initials. */
function valueIn(cell: string, field?: Field): unknown {
  const typed = cell.trim();
  if (typed.startsWith("'") && needsApostrophe.test(typed.slice(1))) return typed.slice(1);
  if (/^\p{Pd}?$/u.test(typed)) return undefined;
  const control = field?.control;
  if (!control || control.kind === "text") return typed;
  if (control.kind === "list") return typed.split(/[,;/|]/).map((part) => part.trim());
  if (/^(none|n\/a)$/i.test(typed)) return undefined;
  if (control.kind === "toggle") return /^[x✓✔]$/i.test(typed) || typed;
  if (control.kind !== "choice") return typed.replace(/[.,]0{1,2}$/, "");
  const [only, other] = control.options.filter(({ id }) => id[0] === typed.toLowerCase());
  return only && !other ? only.id : typed;
}

interface Row {
  readonly row: number;
  readonly name: string;
  readonly entry: Readonly<Record<string, unknown>>;
}

function rowsUnder(header: Header, fileName: string, text: string, leaveOut: (what: string) => void): Row[] {
  const { delimiter, columns } = header;
  const rows = new Map<string, Row>();
  let row = 0;
  const refuse = (problem: string): never => refuseAt(fileName, `row ${row}`, problem);
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data: cells, errors }): void {
      if (++row > reach.rows) refuse(`A list has at most ${reach.rows} rows. Delete the empty ones at its end.`);
      if (errors.length > 0)
        refuse("A quotation mark is not closed, or stands inside a cell. Mend it, or save the sheet again.");
      const filled = cells.filter((cell) => cell.trim() !== "");
      const isHeader = cells.length === header.cells.length && cells.every((cell, at) => cell === header.cells[at]);
      if (filled.length === 0 || isHeader || (row === 1 && cells[0]?.startsWith("sep="))) return;
      if (row < header.row || filled.length === 1) {
        leaveOut(`Row ${row}, ${quote(filled[0])}, is taken for a title.`);
        return;
      }
      if (cells.slice(columns.length).some((cell) => cell.trim() !== ""))
        refuse(`It has more cells than the header. Put quotes around a cell that has ${quote(delimiter)} in it.`);
      const given = columns.flatMap((column, at) =>
        column ? [[column.id, valueIn(cells[at] ?? "", column.field)]] : [],
      );
      const { name, ...entry } = Object.fromEntries(given);
      if (name === undefined) refuse("It has no name. Give it one, or delete the row.");
      const twin = rows.get(loosely(name.normalize()));
      if (twin) refuse(`${quote(name)} is in row ${twin.row} too. Keep one of them.`);
      if (rows.size === packLimits.entries) refuse(`A pack holds ${packLimits.entries} of these. Split the list here.`);
      rows.set(loosely(name.normalize()), { row, name: name.normalize(), entry });
    },
  });
  return [...rows.values()];
}

function checkColumns({ row, cells, columns }: Header, fileName: string, leaveOut: (what: string) => void): void {
  for (const [at, column] of columns.entries()) {
    if (column && columns.indexOf(column) < at)
      refuseAt(fileName, `row ${row}`, `Two columns are ${quote(column.name)}. Delete or rename one.`);
    if (!column && cells[at]?.trim()) leaveOut(`The column ${quote(cells[at].trim())} is left out.`);
  }
}

/** A spell list as a spreadsheet saves it, but with plain line ends. It gives a note on each part that is not read. */
export function readSpellList(
  ruleset: RuleSet,
  fileName: string,
  name: string,
  text: string,
): { pack: Pack; notes: string[] } {
  const catalog = listCatalogOf(ruleset);
  if (!catalog)
    refuseFile(fileName, `is a spreadsheet, which ${ruleset.name} does not take. Write a pack in YAML instead.`);
  checkParts(fileName, text, "separators and quotation marks");
  const known = columnsOf(catalog);
  const header = findHeader(known, text);
  if (!header)
    refuseFile(
      fileName,
      `has no header. Start it with a row that names its columns: ${known.map((one) => one.name).join(", ")}.`,
    );
  const notes: string[] = [];
  let unlisted = 0;
  const leaveOut = (what: string): void => {
    if (notes.length < mostNotes) notes.push(what);
    else unlisted++;
  };
  checkColumns(header, fileName, leaveOut);
  const rows = rowsUnder(header, fileName, text, leaveOut);
  if (rows.length === 0) refuseFile(fileName, "has no rows under its header. Add one for each spell.");
  const entries = Object.fromEntries(rows.map((one) => [one.name, one.entry]));
  const pack = orRefusal(() => checkPack(ruleset, { name, [catalog.key]: entries }));
  if (!(pack instanceof LeylineError))
    return { pack, notes: unlisted > 0 ? [...notes, `${unlisted} more are left out.`] : notes };

  const path = `${pack.field}.`.slice(catalog.key.length + 1);
  const faulty = rows
    .filter((one) => path.startsWith(`${one.name}.`))
    .toSorted((a, b) => b.name.length - a.name.length)[0];
  if (!faulty) throw new LeylineError("bad-file", `${fileName}: ${pack.message}`);
  const column = known.find(({ id }) => path.startsWith(`${faulty.name}.${id}.`));
  return refuseAt(fileName, `row ${faulty.row} (${faulty.name})${column ? `, ${column.name}` : ""}`, pack.problem);
}

function cellOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") || "none" : String(value ?? "");
}

/** A pack's spells for a spreadsheet. It starts with the mark by which Excel knows UTF-8. */
export function makeSpellList(ruleset: RuleSet, pack: Pack): string {
  const catalog = listCatalogOf(ruleset) ?? reject(`${ruleset.name} has no spell list that a spreadsheet could hold.`);
  const columns = columnsOf(catalog);
  const data = entriesIn(pack, catalog).map(([name, entry]) =>
    columns.map(({ id, field }) => (field ? cellOf(entry[id]) : name)),
  );
  if (data.length === 0) reject(`"${pack.name}" has no spells.`);
  const fields = columns.map(({ name }) => name);
  return `\ufeff${Papa.unparse({ fields, data }, { newline: "\n", escapeFormulae: needsApostrophe })}\n`;
}
