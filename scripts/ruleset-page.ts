import { campaignActionsOf } from "../src/campaign/moves/index.js";
import { actionsOf, type Flagged, flagOf, makeCommandLine, makePlayLine, placeholderOf } from "../src/cli/flags.js";
import type { Example } from "../src/engine/actions/action.js";
import { basisNames, type Rule } from "../src/engine/basics/rule.js";
import { helpOf } from "../src/engine/fields/field-help.js";
import { referenceOf } from "../src/engine/reference/reference.js";
import type { RuleSet } from "../src/engine/ruleset.js";

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [[row(columns), row(columns.map(() => "---")), ...rows.map(row)].join("\n")];
}

function listOf(lead: string, entries: readonly (readonly [string, string])[]): string[] {
  return entries.length > 0 ? [`${lead}: ${entries.map(([name, what]) => `\`${name}\` (${what})`).join(", ")}.`] : [];
}

function flagTable({ fields, rolls, choices = {} }: Pick<Flagged, "fields" | "rolls" | "choices">): string[] {
  const flags = Object.entries(fields).map(([key, field]) => [
    [flagOf(key, field), placeholderOf(field)].filter(Boolean).join(" "),
    helpOf(field) + (field.repeats && key !== field.repeats.flag ? ` In the library: \`${key}\`.` : ""),
  ]);
  const rows = [
    ...flags,
    ...Object.entries(rolls).map(([id, help]) => [`--dice ${id}=FACES`, help]),
    ...Object.entries(choices).map(([id, help]) => [`--${id} OPTION`, help]),
  ];
  return table(
    ["Flag", "Meaning"],
    rows.map(([flag, help = ""]) => [`\`${flag}\``, help]),
  );
}

function usageBlocks(heading: string, action: Flagged, commandLine: (example: Example) => string): string[] {
  const examples = action.examples.map((example) => `# ${example.about}\n${commandLine(example)}`);
  return [
    `### \`${heading}\``,
    action.summary,
    `\`\`\`sh\n${examples.join("\n")}\n\`\`\``,
    ...flagTable(action),
    ...listOf("`--adjust` goes on", Object.entries(action.adjustable ?? {})),
  ];
}

function actionBlocks(ruleset: RuleSet): string[] {
  return actionsOf(ruleset).flatMap((action) => [
    ...usageBlocks(`cast ${action.id}`, action, (example) => makeCommandLine("cast", ruleset, action, example)),
    ...listOf(
      "Odds",
      Object.entries(ruleset.actions[action.id]?.measures ?? {}).map(([name, { label }]) => [name, label]),
    ),
  ]);
}

function campaignBlocks(ruleset: RuleSet): string[] {
  const { rolls = {}, choices } = ruleset.campaign;
  const anywhere = flagTable({ fields: {}, rolls, choices });
  const moves = campaignActionsOf(ruleset).filter(({ ofRuleSet }) => ofRuleSet);
  return [
    "These come on top of [what every campaign has](../campaigns.md). One that shares its name with an action above takes that action's flags too, and the sheets supply what they can. The examples use the sample's characters.",
    ...moves.flatMap((offer) => {
      const { id, move } = offer;
      const { as, at } = offer.fields;
      const fields = { ...(as && { as }), ...(at && { at }), ...move.fields };
      // An action that only a campaign has is not listed above.
      const unlisted = id in ruleset.actions ? undefined : move.action;
      const asks = { rolls: { ...unlisted?.rolls, ...move.rolls }, choices: { ...unlisted?.choices, ...move.choices } };
      const flagged = { ...move, id, fields, ...asks, adjustable: { ...unlisted?.adjustable, ...move.adjustable } };
      return usageBlocks(`play ${id}`, flagged, (example) => makePlayLine("demo", ruleset, offer, example));
    }),
    ...(anywhere.length > 0 ? ["### Rolls and choices that can follow from any command", ...anywhere] : []),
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
    "[Actions](#actions) · [In a campaign](#in-a-campaign) · [Rules](#rules) · [Table switches](#table-switches) · [Credits](#credits)",
    "## Actions",
    ...actionBlocks(ruleset),
    "## In a campaign",
    ...campaignBlocks(ruleset),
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
