import { loosely, unknownName } from "../../dice/typed.js";
import { LeylineError } from "../basics/errors.js";
import { lookUp } from "../basics/names.js";
import { type Rule, type Switch, tableRules } from "../basics/rule.js";
import { blockCatalogOf } from "../campaigns/blocks.js";
import { entriesOf } from "../fields/field-help.js";
import type { Fields } from "../fields/fields.js";
import { noPacks, type Pack } from "../packs/packs.js";
import type { ReferenceTable, RuleSet, Topic } from "../ruleset.js";
import { homebrewTopic, packEntriesTopic } from "./pack-summary.js";
import { matchersFor, type Passage } from "./search.js";
import { stockTopics } from "./stock.js";

export interface Section {
  readonly id: string;
  readonly name: string;
  readonly rules: readonly Rule[];
  readonly tables: readonly ReferenceTable[];
}

/** A rule set's reference as plain data. Without a topic, the rule set's own lists are further keys. */
export interface Reference extends Readonly<Record<string, unknown>> {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly actions: readonly { readonly id: string; readonly summary: string }[];
  readonly topics: readonly Section[];
  readonly switches: readonly Switch[];
  readonly credits: readonly string[];
}

type Found = Pick<Reference, "topics" | "switches">;

function sectionOf({ id, name, rules, tables }: Topic): Section {
  return { id, name, rules, tables: tables?.() ?? [] };
}

/** What a campaign keeps, from the rule set's own shapes. */
function sheetsTopic({ campaign: { kinds, shapes } }: RuleSet): Topic {
  const entries = (title: string, fields: Fields): ReferenceTable => ({
    title,
    columns: ["Entry", "Meaning"],
    rows: entriesOf(fields),
  });
  const tables = (): ReferenceTable[] => [
    {
      title: "Kinds of sheet",
      columns: ["Kind", "For", "Entries"],
      rows: Object.entries(kinds).map(([id, { summary, keys }]) => [id, summary, keys.join(", ")]),
    },
    entries("The sheet", shapes.sheet),
    entries("A character's status in play", shapes.status),
    entries("The scene", shapes.scene),
  ];
  return {
    id: "sheet-entries",
    name: "Sheet entries",
    rules: [],
    tables: () => tables().filter(({ rows }) => rows.length > 0),
  };
}

function topicsOf(ruleset: RuleSet, packs: readonly Pack[]): Topic[] {
  const everywhere = { id: "any-table", name: "At any table", rules: Object.values(tableRules) };
  const packable = ruleset.catalogs ? [packEntriesTopic(ruleset)] : [];
  const homebrew = packs.length > 0 ? [homebrewTopic(ruleset, packs)] : [];
  return [
    ...ruleset.topics,
    ...stockTopics(ruleset, packs),
    ...homebrew,
    sheetsTopic(ruleset),
    ...packable,
    everywhere,
  ];
}

function filtered(
  sections: readonly Section[],
  switches: readonly Switch[],
  keeps: (passage: Passage, rule?: Rule) => boolean,
): Found {
  const keepsRule = (rule: Rule | Switch, headings: string): boolean =>
    keeps({ text: `${rule.id} ${rule.says} ${"otherwise" in rule ? rule.otherwise : ""}`, headings }, rule);
  const topics = sections.map((section) => ({
    ...section,
    rules: section.rules.filter((rule) => keepsRule(rule, section.name)),
    tables: section.tables
      .map((table) => {
        const headings = [section.name, table.title, ...table.columns].join(" ");
        return { ...table, rows: table.rows.filter((row) => keeps({ text: row.join(". "), headings })) };
      })
      .filter(({ rows }) => rows.length > 0),
  }));
  return {
    topics: topics.filter(({ rules, tables }) => rules.length + tables.length > 0),
    switches: switches.filter((one) => keepsRule(one, "switches")),
  };
}

/** A topic by name, `switches`, `rulings`, or else every rule and table row that has the words, in any form and order. */
function search(ruleset: RuleSet, packs: readonly Pack[], typed: string): Found {
  const topics = topicsOf(ruleset, packs);
  const topic = lookUp(topics, typed);
  // A topic's own tables are the text's, so what the packs make of them goes beside it.
  const beside = packs.length > 0 && topic?.tables && topic.id !== "homebrew" ? [homebrewTopic(ruleset, packs)] : [];
  if (topic) return { topics: [topic, ...beside].map(sectionOf), switches: [] };
  const { switches } = ruleset;
  if (loosely(typed) === "switches") return { topics: [], switches };
  const sections = topics.map(sectionOf);
  if (loosely(typed) === "rulings") return filtered(sections, switches, (_, rule) => rule?.basis === "ruling");
  const finds = matchersFor(typed).map((matches) => filtered(sections, switches, matches));
  // A stat block that has the very words must not hide the rule that puts it another way.
  const stock = stockTopics(ruleset, packs).map(({ id }) => id);
  const found =
    finds.find((one) => one.switches.length > 0 || one.topics.some(({ id }) => !stock.includes(id))) ??
    finds.find((one) => one.topics.length > 0);
  if (found) return found;
  const ids = [...topics.map(({ id }) => id), "rulings", "switches"];
  const rowNames = sections.flatMap(({ tables }) => tables).flatMap(({ rows }) => rows.map(([name = ""]) => name));
  throw new LeylineError("unknown-name", unknownName(`${ruleset.name} topic`, typed, ids, rowNames));
}

export function referenceOf(ruleset: RuleSet, topic?: string, packs = noPacks): Reference {
  const { id, name, summary, credits, switches } = ruleset;
  const actions = Object.entries(ruleset.actions).map(([id, { summary }]) => ({ id, summary }));
  const body =
    topic === undefined
      ? {
          ...ruleset.data,
          blocks: blockCatalogOf(ruleset)?.under(packs),
          ...(packs.length > 0 && { packs }),
          topics: topicsOf(ruleset, packs).map(sectionOf),
          switches,
        }
      : search(ruleset, packs, String(topic));
  // A copy, so that a caller cannot change the tables that the rules run on.
  return JSON.parse(JSON.stringify({ id, name, summary, actions, ...body, credits }));
}
