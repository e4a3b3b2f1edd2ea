import Papa from "papaparse";
import type { Sweep } from "./sweep.js";

/** One line to a cell, which suits a pivot table. Text that a spreadsheet would run as a formula is escaped. */
export function sweepCsv({ rows, columns, cells, measure, cost }: Sweep): string {
  const fields = [rows.id, ...(columns ? [columns.id] : []), measure.id, ...(cost ? ["cost"] : []), "refused"];
  const data = cells.flatMap((line, row) =>
    line.map((cell, column) => [
      rows.values[row],
      ...(columns ? [columns.values[column]] : []),
      cell.value,
      ...(cost ? [cell.cost] : []),
      cell.refused,
    ]),
  );
  return `${Papa.unparse({ fields, data }, { escapeFormulae: true, newline: "\n" })}\n`;
}
