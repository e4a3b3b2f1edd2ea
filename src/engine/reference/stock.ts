import { blockCatalogOf } from "../campaigns/blocks.js";
import { gearCatalogsOf } from "../campaigns/gear.js";
import type { Pack } from "../packs/packs.js";
import type { ReferenceTable, RuleSet, Topic } from "../ruleset.js";

/** The stat blocks and the gear that are ready to use, where a game has any. */
export function stockTopics(ruleset: RuleSet, packs: readonly Pack[]): Topic[] {
  const blocks = blockCatalogOf(ruleset);
  const gear = gearCatalogsOf(ruleset);
  const blockTables = (): ReferenceTable[] => [
    {
      title: "Stat blocks",
      columns: ["Name", "Group", "Who"],
      rows: (blocks?.under(packs) ?? []).map(({ name, group = "", summary = "" }) => [name, group, summary]),
    },
  ];
  const gearTables = (): ReferenceTable[] =>
    gear.map((catalog) => ({
      title: catalog.help.replace(/\.$/, ""),
      columns: [catalog.label, "Numbers"],
      rows: catalog.under(packs).map((one) => [one.name, catalog.describe(one)]),
    }));
  return [
    ...(blocks
      ? [{ id: "stat-blocks", name: "Stat blocks", aliases: ["blocks"], rules: [], tables: blockTables }]
      : []),
    ...(gear.length > 0 ? [{ id: "equipment", name: "Equipment", rules: [], tables: gearTables }] : []),
  ];
}
