import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { grouped } from "../../api/engine.js";
import { mostChoices } from "../messages/controls.js";
import { clipped } from "../messages/text.js";
import type { Option, SlashCommand } from "./command.js";

type Registered = RESTPostAPIChatInputApplicationCommandsJSONBody;

const mostCommands = 100;
const mostCharacters = 8000;

/** Numbers go as text too, since a game may also take a word for one. */
function optionOf(name: string, alike: readonly Option[]): APIApplicationCommandBasicOption {
  const [{ description, isRequired: required, longest, choices }] = alike as [Option];
  const common = { name, description: clipped(description, 100), required };
  if (alike.every(({ isToggle }) => isToggle)) return { ...common, type: ApplicationCommandOptionType.Boolean };
  const text = { ...common, type: ApplicationCommandOptionType.String, max_length: longest } as const;
  if (alike.some(({ suggest }) => suggest)) return { ...text, autocomplete: true };
  return { ...text, choices: choices?.map(({ label, value }) => ({ name: label, value })) };
}

/** Where games share a command's name, it has the first options of each, and always those that end every list. */
function merged(
  name: string,
  alike: readonly SlashCommand[],
): { name: string; description: string; options: APIApplicationCommandBasicOption[] } {
  const lists = alike.map(({ options = [] }) => options);
  const depthOf = (option: Option, list: readonly Option[]): number =>
    list.slice(-2).includes(option) ? 0 : list.indexOf(option);
  const ranked = lists.flatMap((list) => list.map((option) => ({ option, depth: depthOf(option, list) })));
  const kept = [...new Set(ranked.toSorted((a, b) => a.depth - b.depth).map(({ option }) => option.name))].slice(
    0,
    mostChoices,
  );
  const options = grouped(lists.flat(), (option) => option.name).filter(([key]) => kept.includes(key));
  return {
    name,
    description: clipped(alike[0]?.description ?? name, 100),
    options: options.map(([key, same]) => optionOf(key, same)),
  };
}

/** What Discord counts towards a command's size. */
function sizeOf(part: object): number {
  const {
    name = "",
    description = "",
    value = "",
    options = [],
    choices = [],
  } = part as Partial<Record<"name" | "description" | "value", string> & Record<"options" | "choices", object[]>>;
  return [...options, ...choices].reduce<number>((sum, one) => sum + sizeOf(one), (name + description + value).length);
}

/**
 * Commands as Discord takes them. A server has one list for all its tables, so with several games the last may not fit.
 * Those are still there under /do.
 */
export function registrationOf(commands: readonly SlashCommand[]): Registered[] {
  const heads = grouped(commands, ({ name }) => name.split(" ")[0] as string).slice(0, mostCommands);
  return heads.map(([name, alike]) => {
    if (alike[0]?.name === name) return merged(name, alike);
    const options = grouped(alike, (one) => one.name.slice(name.length + 1))
      .slice(0, mostChoices)
      .map(([key, same]) => ({ ...merged(key, same), type: ApplicationCommandOptionType.Subcommand as const }));
    const group = { name, description: "For the GM", options };
    while (sizeOf(group) > mostCharacters) options.pop();
    return group;
  });
}
