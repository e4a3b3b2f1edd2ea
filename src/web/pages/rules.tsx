import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { type ReferenceTable, referenceOf, type Section, unlessRefused } from "../../api/engine.js";
import { packsOf } from "../../api/table.js";
import { PrimerButton } from "../play/teaching.js";
import { BasisTag } from "../play/working.js";
import { useTable } from "../table/context.js";
import { inWords, isLongId } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { Card, Page } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";

function RuleTable({ table: { title, columns, rows } }: { table: ReferenceTable }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and a keyboard has to reach it to do that.
    <figure className="scroller" tabIndex={0} aria-label={title}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((column) =>
              column ? (
                <th key={column} scope="col">
                  {column}
                </th>
              ) : (
                <td key="corner" />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join("|")}>
              {row.map((cell, column) => (
                <td key={columns[column]} className={cell.length > 40 ? "prose" : undefined}>
                  {rows.some((other) => isLongId(other[column] ?? "")) ? inWords(cell) : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}

function Topic({ rules, tables }: Pick<Section, "rules" | "tables">): ReactNode {
  return (
    <>
      {rules.map((rule) => (
        <p key={rule.id}>
          <BasisTag {...rule} /> {rule.says}
        </p>
      ))}
      {tables.map((table) => (
        <RuleTable key={table.title} table={table} />
      ))}
    </>
  );
}

/** These list the keys of files, which the command and the docs have. */
const aboutFiles = ["sheet-entries", "pack-entries"];

export function RulesPage(): ReactNode {
  const { ruleset, state } = useTable();
  const packs = packsOf(state);
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(typed.trim());
  const found = useMemo(
    () => unlessRefused(() => referenceOf(ruleset, search || undefined, packs)),
    [ruleset, search, packs],
  );
  const switches = { id: "switches", name: "Table switches", rules: found?.switches ?? [], tables: [] };
  const playable = found?.topics.filter(({ id }) => !aboutFiles.includes(id)) ?? [];
  const topics = [...playable, ...(switches.rules.length > 0 ? [switches] : [])];
  return (
    <Page title={`${ruleset.name} rules`}>
      <PrimerButton />
      <TextInput label="Search" placeholder="A spell, a few words, or “rulings”" value={typed} onChange={setTyped} />
      <p role="status" className="muted">
        {found
          ? "Each rule is from the fan text, from the base game, or a ruling where both are silent."
          : "Nothing mentions that."}
      </p>
      {topics.map((topic) =>
        search ? (
          <Card key={topic.id} title={topic.name}>
            <Topic {...topic} />
          </Card>
        ) : (
          <Disclosure key={topic.id} className="card" summary={topic.name}>
            <Topic {...topic} />
          </Disclosure>
        ),
      )}
      <h2>Credits</h2>
      <p>Leyline is a free, unofficial fan tool.</p>
      {ruleset.credits.map((credit) => (
        <p key={credit}>{credit}</p>
      ))}
      <a className="button quiet" href="licenses.txt">
        Licenses of the code and the font
      </a>
    </Page>
  );
}
