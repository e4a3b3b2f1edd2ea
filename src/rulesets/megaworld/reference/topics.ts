import { signed } from "../../../engine/facts/index.js";
import type { ReferenceTable, Topic } from "../../../engine/ruleset.js";
import { distances, durations } from "../content/scales.js";
import { quotients, spells } from "../content/spells.js";
import { harmRules, itemRules, playRules, sheetRules } from "./campaign-rules.js";
import { diceRules, effectRules, ritualRules, taskRules, timeRules } from "./rules.js";

const taskTables: ReferenceTable[] = [
  {
    title: "Range, area and duration",
    columns: ["Adds", "Range or area", "Duration"],
    rows: distances.map(({ step, name }) => [signed(step), name, durations[step]?.name ?? ""]),
  },
  {
    title: "Reality quotients",
    columns: ["Quotient", "Reality is", "For example"],
    rows: quotients.map(({ quotient, reality, examples }) => [String(quotient), reality, examples]),
  },
];

const spellTable: ReferenceTable = {
  title: "Spells",
  columns: ["Spell", "Sphere", "Quotient", "What it does", "Successes can also decide"],
  rows: spells.map(({ name, sphere, quotient, about, buys }) => [
    name,
    sphere,
    String(quotient),
    about,
    buys.join(", ") || "none",
  ]),
};

export const topics: readonly Topic[] = [
  { id: "dice", name: "Dice and outcomes", aliases: ["rolls"], rules: Object.values(diceRules) },
  {
    id: "task-number",
    name: "The task number",
    aliases: ["tn", "range", "duration"],
    rules: Object.values(taskRules),
    tables: () => taskTables,
  },
  { id: "time", name: "Casting time and upkeep", aliases: ["speed", "upkeep"], rules: Object.values(timeRules) },
  { id: "rituals", name: "Rituals", aliases: ["ritual"], rules: Object.values(ritualRules) },
  { id: "spells", name: "Spells and their successes", rules: Object.values(effectRules), tables: () => [spellTable] },
  { id: "characters", name: "Characters and their costs", aliases: ["costs"], rules: Object.values(sheetRules) },
  { id: "turns", name: "Spells in play", aliases: ["actions"], rules: Object.values(playRules) },
  { id: "items", name: "Enchanted items", rules: Object.values(itemRules) },
  {
    id: "harm",
    name: "Blows, wounds and rest",
    aliases: ["combat"],
    rules: Object.values(harmRules),
  },
];

export const data = {
  spells,
  quotients,
  distances: distances.map(({ step, name, size }) => ({ step, name, meters: size })),
  durations: durations.map(({ step, name, size }) => ({ step, name, turns: size })),
};

export const credits = [
  "MegaWorld and its casting rules are by Mark Preston Gardner (megaworld.online), who publishes them under CC BY-NC-SA 4.0. Only their mechanics are used here, described in our own words.",
];
