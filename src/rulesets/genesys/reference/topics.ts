import type { Rule } from "../../../engine/basics/index.js";
import { capitalized, signed } from "../../../engine/facts/index.js";
import type { ReferenceTable, Topic } from "../../../engine/ruleset.js";
import { distanceBands } from "../actions/sense-body.js";
import {
  adeptPowers,
  characteristicFor,
  type Effect,
  implementList,
  injuredCharacteristics,
  injuries,
  nameSkill,
  rulingOn,
  type Spell,
  severities,
  skillList,
  spells,
  textOf,
  titled,
} from "../content/index.js";
import { colors, dice, dieNames, nameDifficulty } from "../dice/index.js";
import { auraBoons, auraFacts, auraMishaps } from "../mechanics/spending/aura.js";
import { describePrice, type SpendOption } from "../mechanics/spending/cart.js";
import { combatSpends } from "../mechanics/spending/combat.js";
import { combatMishaps, magicMishaps } from "../mechanics/spending/mishaps.js";
import { checkRules, experienceRules, harmRules, projectionRules, sheetRules, turnRules } from "./campaign-rules.js";
import {
  adeptRules,
  astralRules,
  castingRules,
  combatRules,
  diceRules,
  implementRules,
  spendingRules,
} from "./rules.js";

function topic(
  id: string,
  name: string,
  aliases: readonly string[],
  rules: Readonly<Record<string, Rule>> | readonly Rule[],
  tables?: Topic["tables"],
): Topic {
  return { id, name, aliases, rules: Object.values(rules), tables };
}

function describeEffect({ says, skill, repeats, excludes = [], requires, source }: Effect): string {
  return [
    says,
    skill && `${capitalized(skill)} only.`,
    repeats && "Repeatable.",
    requires && `Needs ${titled(requires)}.`,
    ...excludes.map((id) => `Not with ${titled(id)}.`),
    source && `(${source})`,
  ]
    .filter(Boolean)
    .join(" ");
}

function effectsTable(title: string, effects: readonly Effect[]): ReferenceTable {
  const rows = effects.map((effect) => [effect.name, signed(effect.cost), describeEffect(effect)]);
  return { title, columns: ["Effect", "Cost", "What it does"], rows };
}

function spellsTable(title: string, listed: readonly Spell[]): ReferenceTable {
  const rows = listed.map(({ name, difficulty, concentration, range, skills }) => [
    name,
    nameDifficulty(difficulty),
    concentration ? "yes" : "no",
    range ?? "",
    skills.map(capitalized).join(", "),
  ]);
  return { title, columns: ["Spell", "Difficulty", "Concentration", "Range", "Skills"], rows };
}

function spellTopic(spell: Spell): Topic {
  const { id, name, aliases, effects } = spell;
  const title = `${name} effects${effects.every(({ source }) => source) ? ", from the Expanded Player's Guide" : ""}`;
  return {
    id,
    name,
    aliases,
    rules: [textOf(spell), ...rulingOn(spell), ...effects.flatMap((effect) => rulingOn(effect, id))],
    tables: () => [spellsTable(name, [spell]), ...(effects.length > 0 ? [effectsTable(title, effects)] : [])],
  };
}

function menuTable(title: string, offers: readonly SpendOption[]): ReferenceTable {
  const rows = offers.map(({ id, price, label }) => [id, describePrice(price), label]);
  return { title, columns: ["Option", "Cost", "Result"], rows };
}

/** The totals that give each row, such as "1–5" or "151+". */
function spans<Row extends { readonly from: number }>(
  rows: readonly Row[],
  cells: (row: Row) => string[],
  last = Number.POSITIVE_INFINITY,
): string[][] {
  return rows.map((row, index) => {
    const to = (rows[index + 1]?.from ?? last + 1) - 1;
    return [to === row.from ? String(to) : `${row.from}${Number.isFinite(to) ? `–${to}` : "+"}`, ...cells(row)];
  });
}

const qualitiesTable: ReferenceTable = {
  title: "Item qualities",
  columns: ["Quality", "Cost", "What it does"],
  rows: [
    ["Accurate N", "passive", "N boosts."],
    [
      "Auto-fire",
      "2 advantage a hit",
      "Declared first, for 1 difficulty. Each extra hit deals full damage, to the target or another named beforehand.",
    ],
    [
      "Blast N",
      "2 advantage",
      "Those engaged with the target take N plus net successes, less soak. After a miss, 3 advantage deals N to them and the target.",
    ],
    ["Breach N", "passive", "Ignores 10 soak per rank."],
    [
      "Burn N",
      "2 advantage a victim",
      "Base damage, less soak, as each of the victim's next N turns starts. Water puts it out, as does an action with Average Coordination (Easy on soft ground).",
    ],
    ["Disorient N", "2 advantage", "A setback on every check for N rounds."],
    ["Ensnare N", "2 advantage", "No maneuvers for N rounds. Breaking free is an action, and Hard Athletics."],
    ["Knockdown", "2 advantage", "The target falls prone. Each silhouette over 1 costs 1 more advantage."],
    ["Pierce N", "passive", "Ignores N soak."],
    ["Stun N", "2 advantage", "N strain, with no soak."],
    ["Stun Damage", "passive", "Damage past soak goes to strain."],
    ["Sunder", "1 advantage a step", "Damages an item in open use, even after a miss."],
    ["Vicious N", "passive", "Adds 10 per rank to Critical Injury rolls."],
  ],
};

const { criticalInjury, ...otherCombatRules } = combatRules;

export const topics: readonly Topic[] = [
  topic("dice", "Dice and pools", ["check", "pool"], diceRules, () => [
    {
      title: "Faces (s success, f failure, a advantage, h threat, t triumph, d despair)",
      columns: ["Die", "Letter", "Faces"],
      rows: dieNames.map((name) => [name, colors[name], dice[name].faces.map(({ label }) => label).join(" ")]),
    },
  ]),
  topic("casting", "Casting", ["spell", "spells"], castingRules, () => [spellsTable("Spells", spells)]),
  ...spells.map(spellTopic),
  topic(
    "adepts",
    "Adepts",
    ["adept", "powers", "adept-powers", "qi"],
    [...Object.values(adeptRules), ...adeptPowers.flatMap((power) => rulingOn(power, "power"))],
    () => [effectsTable("Adept powers", adeptPowers)],
  ),
  topic("implements", "Implements", ["implement", "foci", "focus"], implementRules, () => [
    {
      title: "Implements",
      columns: ["Implement", "Attack damage", "Benefit"],
      rows: implementList.map(({ name, damage, says }) => [name, signed(damage), says]),
    },
  ]),
  topic("combat", "Combat and qualities", ["qualities"], otherCombatRules, () => [qualitiesTable]),
  topic("criticals", "Critical Injuries", ["critical"], [criticalInjury], () => [
    { title: "Severity", columns: ["Total", "Severity"], rows: spans(severities, ({ id }) => [capitalized(id)]) },
    {
      title: "Critical Injuries",
      columns: ["Total", "Injury", "What it does"],
      rows: spans(injuries, ({ name, says }) => [name, says]),
    },
    {
      title: "The characteristic that an injury lowers",
      columns: ["d10", "Characteristic"],
      rows: spans(injuredCharacteristics, ({ id }) => [capitalized(id)], 10),
    },
  ]),
  topic("spending", "Spending symbols", ["spend", "mishap", "mishaps"], spendingRules, () => [
    menuTable("Advantage and triumph", combatSpends(true)),
    menuTable("Threat and despair on a combat check", combatMishaps()),
    menuTable("Threat and despair on a magic check", magicMishaps("strain", true)),
  ]),
  topic("astral", "Assensing and sensing the body", ["assense", "assensing", "sense-body"], astralRules, () => [
    menuTable("What an aura tells", [...auraFacts, ...auraBoons]),
    menuTable("What assensing can cost", auraMishaps),
    {
      title: "Sensing a moved body",
      columns: ["The body is", "Difficulty"],
      rows: distanceBands.map(({ name, difficulty }) => [name, nameDifficulty(difficulty)]),
    },
  ]),
  topic("characters", "Characters", ["sheets", "skills"], sheetRules, () => [
    {
      title: "Skills",
      columns: ["Skill", "Characteristic"],
      rows: skillList.map(({ id }) => [nameSkill(id), capitalized(characteristicFor(id))]),
    },
  ]),
  topic("experience", "Experience", ["xp", "advancement", "talents"], experienceRules),
  topic("play", "Checks in play", ["conditions", "story-points"], checkRules),
  topic("turns", "Turns and concentration", ["maneuvers", "concentration", "aim", "cover", "prone"], turnRules),
  topic("harm", "Harm and recovery", ["wounds", "strain", "minions", "medicine", "painkillers"], harmRules),
  topic("projection", "Astral projection", ["essence"], projectionRules),
];
