import type { Table, Topic } from "../../../engine/ruleset.js";
import { d12, nameOf, noDie, sizes } from "../dice/ranks.js";
import { policies } from "../mechanics/assigning/policies.js";
import { drainOf } from "../mechanics/drain.js";
import { difficulties } from "../mechanics/fields.js";
import {
  harmRules,
  plotPointRules,
  poolRules,
  signatureRules,
  spiritRules,
  traitRules,
  upkeepRules,
} from "./campaign-rules.js";
import {
  conjuringRules,
  counterspellRules,
  diceRules,
  drainRules,
  oppositionRules,
  slotRules,
  spellRules,
  sustainRules,
} from "./rules.js";

function drainTable(): Table {
  const drainDice = [noDie, ...sizes];
  return {
    title: "Drain left, by primary effect die and Drain die",
    columns: ["Primary", ...drainDice.map(nameOf)],
    rows: sizes.map((primary) => [
      nameOf(primary),
      ...drainDice.map((drainDie) => nameOf(drainOf({ primary, others: [], servicesDie: noDie, drainDie }, d12).rank)),
    ]),
  };
}

function policyTable(): Table {
  return {
    title: "Policies",
    columns: ["Policy", "Ranks winning assignments by"],
    rows: policies.map(({ id, ranksBy }) => [id, ranksBy]),
  };
}

const notationTable: Table = {
  title: "Assigning by hand",
  columns: ["Type", "Meaning"],
  rows: [
    ["effect=d8", "A d8 is the effect die, and the best two faces left are the total"],
    ["effect=d8,drain=d10", "A d10 also goes against Drain"],
    ["total=5+4,effect=d8", "The dice that show 5 and 4 are the total"],
    ["total=5+4+3,effect=d8", "A third die joins the total, for a plot point"],
    ["effect=d8,drain=d4", "With no die left over, a plot point buys the d4"],
    ["effect=d10+d8", "An effect die for each of two targets"],
    ["effect=d8,services=d6", "A Force d8 spirit that owes two services"],
  ],
};

function difficultyTable(): Table {
  return {
    title: "Difficulty",
    columns: ["Difficulty", "Dice", "Or fixed"],
    rows: difficulties.map(({ name, dice, fixed }) => [name, dice, String(fixed)]),
  };
}

export const topics: readonly Topic[] = [
  { id: "dice", name: "Pools and dice", rules: Object.values(diceRules) },
  {
    id: "assigning",
    name: "Assigning the dice",
    aliases: ["assign", "policies"],
    rules: Object.values(slotRules),
    tables: () => [policyTable(), notationTable],
  },
  {
    id: "opposition",
    name: "Tests and defenders",
    aliases: ["difficulty"],
    rules: Object.values(oppositionRules),
    tables: () => [difficultyTable()],
  },
  { id: "drain", name: "Drain", rules: Object.values(drainRules), tables: () => [drainTable()] },
  { id: "spells", name: "What spells do", aliases: ["sorcery"], rules: Object.values(spellRules) },
  { id: "sustaining", name: "Sustaining", rules: Object.values({ ...sustainRules, ...upkeepRules }) },
  {
    id: "conjuring",
    name: "Conjuring",
    aliases: ["conjuration", "spirits"],
    rules: Object.values({ ...conjuringRules, ...spiritRules }),
  },
  { id: "counterspelling", name: "Counterspelling", rules: Object.values(counterspellRules) },
  { id: "traits", name: "Building a pool from a sheet", aliases: ["sheets"], rules: Object.values(poolRules) },
  {
    id: "signature-assets",
    name: "Signature Assets",
    aliases: ["foci", "initiation"],
    rules: Object.values(signatureRules),
  },
  {
    id: "complications",
    name: "Assets and complications",
    aliases: ["assets", "auras"],
    rules: Object.values(traitRules),
  },
  {
    id: "stress",
    name: "Stress, trauma and recovery",
    aliases: ["shock", "trauma", "recovery"],
    rules: Object.values(harmRules),
  },
  { id: "plot-points", name: "Plot points", rules: Object.values(plotPointRules) },
];
