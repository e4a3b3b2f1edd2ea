import { wholeNumbers } from "../../../engine/advice/index.js";
import { signed } from "../../../engine/facts/index.js";
import type { ReferenceTable, Topic } from "../../../engine/ruleset.js";
import { boxTable } from "../campaign/tracks.js";
import { consequences, opposingElements, traitsOf } from "../content/spirits.js";
import { ladder } from "../dice/ladder.js";
import { costBands, costMenus } from "../mechanics/costs.js";
import { aspectRules, harmRules, playRules, sheetRules } from "./campaign-rules.js";
import { drainRules, hitRules, magicRules, rollRules, spiritRules } from "./rules.js";

function table(title: string, columns: string[], rows: (string | number)[][]): ReferenceTable {
  return { title, columns, rows: rows.map((row) => row.map(String)) };
}

function ladderTables(): ReferenceTable[] {
  const rows = ladder.map(({ value, name }) => [signed(value), name]);
  return [table("The ladder", ["Rating", "Name"], rows)];
}

function costTables(): ReferenceTable[] {
  const rowsOf = (menu: keyof typeof costMenus): string[][] => costMenus[menu].map(({ id, name }) => [id, name]);
  const bands = costBands.map(({ id, weight }) => [id, weight]);
  return [
    table("Minor costs", ["Cost", "What happens"], rowsOf("minor")),
    table("Serious costs", ["Cost", "What happens"], rowsOf("serious")),
    table("How serious", ["Missed by", "Suggests"], bands),
  ];
}

function spiritTables(): ReferenceTable[] {
  const rows = wholeNumbers(1, 8).map((force) => {
    const { will, skillPoints, aspects, stress, consequences } = traitsOf(force);
    return [force, will, skillPoints, aspects, stress, consequences.join(", ") || "none"];
  });
  return [table("Spirits by Force", ["Force", "Will", "Skill points", "Aspects", "Stress", "Consequences"], rows)];
}

function stressTables(): ReferenceTable[] {
  const columns = ["Physique or Will from", "Core boxes", "Condensed boxes", "Extra mild consequence"];
  const rows = boxTable.map((row) => [signed(row.from), row.core, row.condensed, row.extraMild ? "yes" : "no"]);
  return [table("Stress boxes", columns, rows)];
}

export const topics: readonly Topic[] = [
  {
    id: "rolls",
    name: "Rolls and the four actions",
    aliases: ["dice", "ladder"],
    rules: Object.values(rollRules),
    tables: ladderTables,
  },
  { id: "magic", name: "Sorcery and the astral", aliases: ["sorcery", "spells"], rules: Object.values(magicRules) },
  { id: "drain", name: "Drain and costs", aliases: ["costs"], rules: Object.values(drainRules), tables: costTables },
  {
    id: "spirits",
    name: "Conjuring and spirits",
    aliases: ["conjuring"],
    rules: Object.values(spiritRules),
    tables: spiritTables,
  },
  {
    id: "hits",
    name: "Weapons, fighting spirits, and Killing Hands",
    aliases: ["combat", "weapons"],
    rules: Object.values(hitRules),
  },
  { id: "characters", name: "Characters", aliases: ["sheets", "stunts"], rules: Object.values(sheetRules) },
  { id: "aspects", name: "Aspects and fate points", aliases: ["invokes"], rules: Object.values(aspectRules) },
  {
    id: "harm",
    name: "Stress, consequences and recovery",
    aliases: ["stress", "consequences", "recovery"],
    rules: Object.values(harmRules),
    tables: stressTables,
  },
  { id: "play", name: "Magic in a campaign", aliases: ["campaign"], rules: Object.values(playRules) },
];

export const data = { ladder, costs: costMenus, costBands, consequences, opposingElements };

export const credits = [
  'The magic rules follow "Magic and Spirits" (2014), a fan conversion of Shadowrun\'s magic, at shadowsofate.blogspot.com. The notices below cover the Fate rules only, not that post or Shadowrun.',
  "This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).",
  "This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).",
];
