import { basisNames, type Reference, type ReferenceTable } from "../../api/engine.js";
import { bold, plain, small } from "./text.js";

/** Discord draws no tables, so each row is a line that names its columns. */
function tableLines({ title, columns, rows }: ReferenceTable): string[] {
  const lines = rows.map(([first = "", ...cells]) => {
    const named = cells.flatMap((cell, index) => (cell ? [columns[index + 1], cell].filter(Boolean).join(": ") : []));
    return `- ${bold(first)} ${plain(named.join(" · "))}`;
  });
  return [small(title, columns[0]), ...lines];
}

export function foundLines({ name: game, topics, switches }: Reference): string[] {
  return [
    ...topics.flatMap(({ name, rules, tables }) => [
      bold(`${game}: ${name}`),
      ...rules.map(
        ({ says, basis, unconfirmed }) =>
          `- ${plain(says)} *(${basisNames[basis]}${unconfirmed ? ", unconfirmed" : ""})*`,
      ),
      ...tables.flatMap(tableLines),
    ]),
    switches.length > 0 ? bold(`${game}: Table switches`) : "",
    ...switches.map(({ says, otherwise }) => `- ${plain(`On: ${says} Off: ${otherwise}`)}`),
  ];
}
