import { flagOf, helpOf, makeCommandLine, placeholderOf } from "../src/cli/flags.js";
import { referenceOf } from "../src/engine/reference.js";
import { basisNames, type Rule } from "../src/engine/rule.js";
import type { AnyAction, RuleSet } from "../src/engine/ruleset.js";

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [[row(columns), row(columns.map(() => "---")), ...rows.map(row)].join("\n")];
}

function actionBlocks(ruleset: RuleSet, id: string, action: AnyAction): string[] {
  const described = (entries: Readonly<Record<string, string>>, flag: (name: string) => string): string[][] =>
    Object.entries(entries).map(([name, help]) => [`\`${flag(name)}\``, help]);
  const flags = Object.entries(action.fields).map(([key, field]) => [
    `\`${[flagOf(key, field), placeholderOf(field)].filter(Boolean).join(" ")}\``,
    helpOf(field) + (field.repeats ? ` In the library: \`${key}\`.` : ""),
  ]);
  const examples = action.examples.map(
    (example) => `# ${example.about}\n${makeCommandLine("cast", ruleset, id, example)}`,
  );
  const listOf = (lead: string, entries: readonly (readonly [string, string])[]): string[] =>
    entries.length > 0 ? [`${lead}: ${entries.map(([name, what]) => `\`${name}\` (${what})`).join(", ")}.`] : [];
  return [
    `### \`${id}\``,
    action.summary,
    `\`\`\`sh\n${examples.join("\n")}\n\`\`\``,
    ...table(
      ["Flag", "Meaning"],
      [
        ...flags,
        ...described(action.rolls, (name) => `--dice ${name}=FACES`),
        ...described(action.choices ?? {}, (name) => `--${name} OPTION`),
      ],
    ),
    ...listOf("`--adjust` goes on", Object.entries(action.adjustable ?? {})),
    ...listOf(
      "Odds",
      Object.entries(action.measures).map(([name, { label }]) => [name, label]),
    ),
  ];
}

function ruleRow({ basis, says, unconfirmed }: Rule): string[] {
  return [`${basisNames[basis]}${unconfirmed ? ", unconfirmed" : ""}`, says];
}

/** A rule set's page of the manual, from the same data as `leyline rules`. */
export function rulesetPage(ruleset: RuleSet): string {
  const { name, summary, topics, switches, credits } = referenceOf(ruleset);
  const blocks = [
    `<!-- Written by "npm run docs" from src/rulesets/${ruleset.id}. Change it there. -->`,
    `# ${name}`,
    summary,
    "[Actions](#actions) · [Rules](#rules) · [Table switches](#table-switches) · [Credits](#credits)",
    "## Actions",
    ...Object.entries(ruleset.actions).flatMap(([id, action]) => actionBlocks(ruleset, id, action)),
    "## Rules",
    "Each rule comes from the fan **text**, from the **base game** where the text is silent, or is a **ruling** of ours.",
    ...topics.flatMap((topic) => [
      `### ${topic.name}`,
      ...table(["From", "Rule"], topic.rules.map(ruleRow)),
      ...topic.tables.flatMap(({ title, columns, rows }) => [`**${title}**`, ...table(columns, rows)]),
    ]),
    "## Table switches",
    "Each is off unless turned on with `--switch NAME`.",
    ...table(
      ["Switch", "On", "Off"],
      switches.map(({ id, says, otherwise }) => [`\`${id}\``, says, otherwise]),
    ),
    "## Credits",
    ...credits,
  ];
  return `${blocks.join("\n\n")}\n`;
}
