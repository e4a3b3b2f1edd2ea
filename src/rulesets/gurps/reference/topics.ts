import { signed } from "../../../engine/facts/index.js";
import type { ReferenceTable, Topic } from "../../../engine/ruleset.js";
import { totemCost } from "../campaign/costs.js";
import { allLevels, type Bands, makeDrainCode } from "../content/levels.js";
import { type Spell, spells } from "../content/spells.js";
import { favoredSpiritBonus, type Totem, totems } from "../content/totems.js";
import { makeDamageDice, multipliers } from "../mechanics/damage.js";
import { drainReductions } from "../mechanics/drain.js";
import { objectKinds, rowAt, sizeModifier, smallSizes, yard } from "../mechanics/spell/casting-modifiers.js";
import { restrictions } from "../mechanics/spell/force.js";
import { astralRules, harmRules, playRules, sheetRules } from "./campaign-rules.js";
import { aidRules, fightRules } from "./fight-rules.js";
import { casterRules, castingRules, defenseRules, drainRules, effectRules, rollRules, spiritRules } from "./rules.js";

function bandTable(title: string, column: string, bands: Bands, write: (value: number) => string): ReferenceTable {
  const rows = bands.map(({ from, value }, index) => {
    const next = bands[index + 1];
    const points = !next ? `${from} and up` : next.from === from + 1 ? `${from}` : `${from}–${next.from - 1}`;
    return [points, write(value)];
  });
  return { title, columns: ["Points", column], rows };
}

function levelTable(): ReferenceTable {
  const rows = allLevels.map(({ name, dice, adds, drain }) => [name, makeDamageDice(dice, adds), `${drain}`]);
  return { title: "Levels", columns: ["Level", "Damage", "Drain"], rows };
}

function spellRow({ name, category, type, damage, damageType, stun, area, drain, duration }: Spell): string[] {
  const harm = [damage?.name, damageType, stun && "stun"].filter(Boolean).join(" ");
  return [name, category, area ? `${type}, area` : type, harm, makeDrainCode(drain), duration];
}

function totemRow({ name, spells, domains, picksOne, hours, indoors, inCombat, drawback }: Totem): string[] {
  const other = [
    hours && `${signed(hours.night)} at night, ${signed(hours.day)} by day`,
    indoors && `${signed(indoors)} indoors`,
    inCombat && `${signed(inCombat)} to spells in combat`,
    drawback,
  ];
  return [
    name,
    Object.entries(spells)
      .map(([category, amount]) => `${signed(amount)} ${category}`)
      .join(", "),
    picksOne && domains.length > 2 ? "any one domain" : domains.join(picksOne ? " or " : ", "),
    other.filter(Boolean).join("; "),
  ];
}

function casterTables(): ReferenceTable[] {
  return [
    {
      title: "Restrictions",
      columns: ["Restriction", "Force"],
      rows: restrictions.map(({ name, force }) => [name, signed(force)]),
    },
    {
      title: "Totems",
      columns: ["Totem", "Spells", `Spirits at ${signed(favoredSpiritBonus)}`, "Other"],
      rows: totems.map(totemRow),
    },
  ];
}

function castingTables(): ReferenceTable[] {
  const small = smallSizes.map((inches) => [`${inches} inches`, signed(sizeModifier(inches).amount), "+0"]);
  const large = Array.from({ length: 17 }, (_, step) => [
    `${rowAt(step) / yard} yards`,
    signed(step),
    signed(0 - step),
  ]);
  return [
    { title: "Size and range", columns: ["Up to", "As size", "As range and speed"], rows: [...small, ...large] },
    {
      title: "Objects",
      columns: ["Object", "Modifier"],
      rows: objectKinds.map(({ id, modifier }) => [id, signed(modifier)]),
    },
  ];
}

const { spellList, ...effects } = effectRules;

export const topics: readonly Topic[] = [
  { id: "rolls", name: "Rolls and Karma", rules: Object.values(rollRules) },
  {
    id: "casters",
    name: "Magic, foci, restrictions and totems",
    rules: Object.values(casterRules),
    tables: casterTables,
  },
  { id: "casting", name: "Casting", rules: Object.values(castingRules), tables: castingTables },
  { id: "defense", name: "Spell Defense and resistance", rules: Object.values(defenseRules) },
  {
    id: "effects",
    name: "Damage and other effects",
    rules: Object.values(effects),
    tables: () => [levelTable(), bandTable("Damage multiplier", "Multiplier", multipliers, (value) => `×${value}`)],
  },
  {
    id: "drain",
    name: "Drain",
    rules: Object.values(drainRules),
    tables: () => [bandTable("Resisting drain", "Drain removed", drainReductions, String)],
  },
  {
    id: "spells",
    name: "Spells",
    rules: [spellList],
    tables: () => [
      {
        title: "Spells",
        columns: ["Spell", "Category", "Type", "Damage", "Drain", "Duration"],
        rows: spells.map(spellRow),
      },
    ],
  },
  { id: "spirits", name: "Spirits", aliases: ["conjuring"], rules: Object.values(spiritRules) },
  {
    id: "characters",
    name: "Building a character",
    aliases: ["points"],
    rules: Object.values(sheetRules),
    tables: () => [
      {
        title: "Totem costs",
        columns: ["Totem", "Points"],
        rows: totems.map((totem) => [totem.name, signed(totemCost(totem))]),
      },
    ],
  },
  { id: "attacks", name: "Weapons and defenses", aliases: ["weapons"], rules: Object.values(fightRules) },
  {
    id: "injury",
    name: "Fatigue, injury and recovery",
    aliases: ["fatigue"],
    rules: Object.values({ ...harmRules, ...aidRules }),
  },
  { id: "upkeep", name: "Spells, foci and spirits over time", rules: Object.values(playRules) },
  { id: "astral", name: "Astral space", rules: Object.values(astralRules) },
];

export const data = {
  spells: spells.map(({ id, name, category, type, damage, stun = false, area = false, drain, duration }) => ({
    id,
    name,
    category,
    type,
    damage: damage?.id ?? null,
    stun,
    area,
    drain: { code: makeDrainCode(drain), adds: drain.adds, level: drain.level?.id ?? null },
    duration,
  })),
  totems: totems.map(({ id, name, spells, domains }) => ({ id, name, spells, domains })),
};
