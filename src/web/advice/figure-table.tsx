import type { CSSProperties, ReactNode } from "react";
import type { ReferenceTable } from "../../api/engine.js";

/** A table whose first cell names each row. `shareOf` shades a cell, from 0 to 1. */
export function FigureTable({
  table: { title, columns, rows },
  shareOf,
}: {
  table: ReferenceTable;
  shareOf?(row: number, column: number): number | undefined;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it.
    <section className="scroller figure-table" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((heading) => (
              <th scope="col" key={heading}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={columns[column + 1]} style={{ "--share": shareOf?.(row, column) } as CSSProperties}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
