import type { Rule } from "../../../engine/basics/index.js";
import type { ReferenceTable, Topic } from "../../../engine/ruleset.js";
import { d12, nameOf, noDie, sizes } from "../dice/ranks.js";
import { policies } from "../mechanics/assigning/policies.js";
import { drainOf } from "../mechanics/effect.js";
import { difficulties } from "../mechanics/fields.js";
import {
  harmRules,
  plotPointRules,
  poolRules,
  signatureRules,
  spiritRules,
  traitRules,
  turnRules,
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

function drainTable(): ReferenceTable {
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

const policyTable: ReferenceTable = {
  title: "Policies",
  columns: ["Policy", "Ranks winning assignments by"],
  rows: policies.map(({ id, ranksBy }) => [id, ranksBy]),
};

const notationTable: ReferenceTable = {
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

const difficultyTable: ReferenceTable = {
  title: "Difficulty",
  columns: ["Difficulty", "Dice", "Or fixed"],
  rows: difficulties.map(({ name, dice, fixed }) => [name, dice, String(fixed)]),
};

function topic(id: string, name: string, rules: Record<string, Rule>, more?: Partial<Topic>): Topic {
  return { id, name, ...more, rules: Object.values(rules) };
}

export const topics: readonly Topic[] = [
  topic("dice", "Pools and dice", diceRules),
  topic("assigning", "Assigning the dice", slotRules, {
    aliases: ["assign", "policies"],
    tables: () => [policyTable, notationTable],
  }),
  topic("opposition", "Tests and defenders", oppositionRules, {
    aliases: ["difficulty"],
    tables: () => [difficultyTable],
  }),
  topic("drain", "Drain", drainRules, { tables: () => [drainTable()] }),
  topic("spells", "What spells do", spellRules, { aliases: ["sorcery"] }),
  topic("turns", "Action order", turnRules, { aliases: ["initiative"] }),
  topic("sustaining", "Sustaining", { ...sustainRules, ...upkeepRules }),
  topic("conjuring", "Conjuring", { ...conjuringRules, ...spiritRules }, { aliases: ["conjuration", "spirits"] }),
  topic("counterspelling", "Counterspelling", counterspellRules),
  topic("traits", "Building a pool from a sheet", poolRules, { aliases: ["sheets"] }),
  topic("signature-assets", "Signature Assets", signatureRules, { aliases: ["foci", "initiation"] }),
  topic("complications", "Assets and complications", traitRules, { aliases: ["assets", "auras"] }),
  topic("stress", "Stress, trauma and recovery", harmRules, { aliases: ["shock", "trauma", "recovery"] }),
  topic("plot-points", "Plot points", plotPointRules),
];
