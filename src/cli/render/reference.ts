import TextTable from "cli-table3";
import { basisNames, type Reference, type ReferenceTable, type Switch } from "../../api/engine.js";
import type { Page } from "./page.js";
import { tag } from "./working.js";

/** Narrows the widest columns until the table fits, but never so far that a word is cut. */
function columnWidths({ columns, rows }: ReferenceTable, available: number): number[] {
  const longest = (texts: string[]): number => Math.max(...texts.map((text) => text.length)) + 2;
  const cells = columns.map((heading, column) => [heading, ...rows.map((row) => row[column] ?? "")]);
  const narrowest = cells.map((texts) => longest(texts.flatMap((text) => text.split(/\s+/))));
  const widths = cells.map(longest);
  for (let excess = widths.reduce((a, b) => a + b + 1, 1) - available; excess > 0; excess--) {
    const slack = widths.map((width, column) => width - (narrowest[column] as number));
    const loosest = slack.indexOf(Math.max(...slack));
    if (slack[loosest]) widths[loosest] = (widths[loosest] as number) - 1;
  }
  return widths;
}

export function showTable(page: Page, table: ReferenceTable): void {
  const drawn = new TextTable({
    head: [...table.columns],
    colWidths: columnWidths(table, page.width - 2),
    wordWrap: true,
    style: { head: [], border: [], compact: true },
  });
  drawn.push(...table.rows.map((row) => [...row]));
  page.gap();
  page.paragraph(`  ${table.title}`);
  for (const line of drawn.toString().split("\n")) page.row(`  ${line}`);
}

function showSwitches(page: Page, switches: readonly Switch[]): void {
  const rows = switches.map(({ id, says, otherwise }) => [id, `${says} Off: ${otherwise}`] as const);
  page.section("Table switches (--switch NAME)", rows);
}

export function showTopics(page: Page, { topics, switches }: Reference): void {
  for (const { name, rules, tables } of topics) {
    page.heading(name);
    for (const { basis, says, unconfirmed } of rules)
      page.tagged(tag(basisNames[basis]), "dim", unconfirmed ? `${says} (unconfirmed)` : says);
    for (const table of tables) showTable(page, table);
  }
  showSwitches(page, switches);
}

export function showOverview(page: Page, { id, name, summary, actions, topics, switches, credits }: Reference): void {
  page.heading(name);
  page.paragraph(summary);
  page.heading(`Actions (leyline cast ${id} ACTION --help)`);
  page.list(actions.map((action) => [action.id, action.summary]));
  page.heading(`Topics (leyline rules ${id} TOPIC, or any word to search for)`);
  page.list([...topics.map((topic) => [topic.id, topic.name] as const), ["rulings", "Every ruling, with its reason"]]);
  showSwitches(page, switches);
  page.heading("Credits");
  for (const credit of credits) page.paragraph(credit, "dim");
}
