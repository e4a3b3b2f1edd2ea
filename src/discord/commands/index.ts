import { findNamed, once, type RuleSet, reject } from "../../api/engine.js";
import { own } from "../../api/table.js";
import type { Reply } from "../link/replies.js";
import { anywhereCommands, anywhereControls } from "./anywhere.js";
import { castControls, waitingCommand } from "./casts.js";
import { type Context, type Controls, noTable, type SlashCommand } from "./command.js";
import { draftControls } from "./drafts.js";
import { gmCommands, gmControls } from "./gm.js";
import { anyMoveCommands, moveCommands } from "./moves.js";
import { seatCommands, seatControls } from "./seats.js";
import { upkeepCommands, upkeepControls } from "./upkeep.js";

const controls: Controls = {
  ...anywhereControls,
  ...castControls,
  ...draftControls,
  ...gmControls,
  ...seatControls,
  ...upkeepControls,
};

const ofEveryTable = [...seatCommands, ...anyMoveCommands, ...upkeepCommands, waitingCommand, ...gmCommands];

export const globalCommands = once(anywhereCommands);

/** The commands of a table. A move that has the name of one of the bot's own is left to /do. */
export const tableCommands = once((ruleset: RuleSet): SlashCommand[] => {
  const taken = ["gm", ...[...anywhereCommands([]), ...ofEveryTable].map(({ name }) => name)];
  const common = ofEveryTable.filter(({ name }) => name !== "mark" || ruleset.campaign.marks);
  return [...common, ...moveCommands(ruleset).filter(({ name }) => !taken.includes(name))];
});

/** A server's commands may come from several games, and a table takes only its own. */
function commandFor({ call, channels, rulesets }: Context): SlashCommand {
  const isIt = ({ name }: SlashCommand): boolean => name === call.name;
  const global = globalCommands(rulesets).find(isIt);
  if (global) return global;
  const ruleset = findNamed("rule set", rulesets, channels.gameIn(call.channel) ?? reject(noTable));
  const command = tableCommands(ruleset).find(isIt) ?? reject(`${ruleset.name} has no /${call.name}.`);
  const stranger = Object.keys(call.options).find((key) => !command.options?.some(({ name }) => name === key));
  return stranger === undefined ? command : reject(`In ${ruleset.name}, /${call.name} takes no ${stranger}.`);
}

export async function replyTo(context: Context): Promise<Reply> {
  const { kind, name, options, focused = "" } = context.call;
  if (kind === "control")
    return (own(controls, name) ?? reject("That button is from another version of Leyline."))(context);
  const command = commandFor(context);
  if (kind === "command") return command.run(context);
  const option = command.options?.find((one) => one.name === focused);
  return { choices: (await option?.suggest?.(context, options[focused] ?? "")) ?? [] };
}
