import { lookUp, spaced } from "../basics/names.js";
import { entriesOf } from "../fields/field-help.js";
import { isRecord } from "../fields/sheet-fields.js";
import { packFields } from "../library/pack-check.js";
import { type Catalog, entriesIn, homebrewRule, type Pack, type PackEntry } from "../packs/packs.js";
import type { ReferenceTable, RuleSet, Topic } from "../ruleset.js";

function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(", ") || "none";
  return isRecord(value) ? inWords(Object.entries(value).map(([key, one]) => `${key} ${inWords(one)}`)) : String(value);
}

function detailsOf({ fields }: Catalog, entry: PackEntry): string {
  const given = Object.entries(fields).filter(
    ([key, { control }]) => entry[key] !== undefined && control.kind !== "data",
  );
  return given
    .map(([key, { label, control }]) => {
      const words = inWords(entry[key]);
      return `${label}: ${control.kind === "choice" ? spaced(words) : words}`;
    })
    .join("; ");
}

/** All that a pack does, an entry to a row. */
export function packTable({ catalogs = [], switches }: RuleSet, pack: Pack): ReferenceTable {
  const entries = catalogs.flatMap((catalog) =>
    entriesIn(pack, catalog).map(([name, entry]) => [
      name,
      `${lookUp(catalog.builtIn, name) ? "changed" : "new"} ${catalog.label.toLowerCase()}`,
      detailsOf(catalog, entry),
    ]),
  );
  const turnedOn = switches
    .filter(({ id }) => pack.switches?.includes(id))
    .map(({ id, says }) => [id, "switch on", says]);
  return { title: `The pack "${pack.name}"`, columns: ["Name", "What", "Details"], rows: [...entries, ...turnedOn] };
}

/** What a pack for this rule set can say. */
export function packEntriesTopic(ruleset: RuleSet): Topic {
  const tables = (): ReferenceTable[] => [
    { title: "A pack", columns: ["Entry", "Meaning"], rows: entriesOf(packFields(ruleset)) },
  ];
  return { id: "pack-entries", name: "Pack entries", rules: [], tables };
}

export function homebrewTopic(ruleset: RuleSet, packs: readonly Pack[]): Topic {
  return {
    id: "homebrew",
    name: "Homebrew packs",
    aliases: ["pack", "packs"],
    rules: [homebrewRule],
    tables: () => packs.map((pack) => packTable(ruleset, pack)),
  };
}
