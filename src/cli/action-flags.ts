import type { Command } from "commander";
import {
  type CastOptions,
  type Example,
  type Fields,
  findNamed,
  LeylineError,
  type RuleSet,
  reject,
} from "../api/engine.js";
import {
  addFieldFlags,
  type Flagged,
  fieldsOf,
  flagOf,
  listenFor,
  packFlagHelp,
  packsAt,
  parseDiceFlags,
  single,
} from "./flags.js";
import { examplesText, jsonFlag, newCommand } from "./runtime.js";
import type { Terminal } from "./terminal.js";

export type Verb = "cast" | "odds";

/** What a command line can ask for. */
export interface Menu {
  readonly verb: Verb;
  readonly ruleset: RuleSet;
  readonly actions: readonly Flagged[];
  /** The words before the action, such as "leyline cast gurps". */
  readonly prefix: string;
  readonly inCampaign: boolean;
  /** What the help says after its examples. */
  readonly footer: string;
  commandLine(action: Flagged, example: Example): string;
}

const switchHelp = {
  ask: "Stops to ask at each roll and choice.",
  yes: "Takes the suggested option at each choice, without asking.",
  preview: "Shows what would happen, and changes nothing.",
  exact: "Adds each figure as a fraction.",
  json: jsonFlag[1],
};

type Mode = keyof typeof switchHelp;

export interface ActionRequest extends Readonly<Record<Mode, boolean>> {
  readonly action: Flagged;
  /** Every field that has a flag here, for naming flags in messages. */
  readonly fields: Fields;
  /** It includes `action` if one was named. */
  readonly input: Readonly<Record<string, unknown>>;
  readonly options: CastOptions;
  /** Flags that belong to the other verb or to another action. */
  readonly idle: readonly string[];
}

/** The fields of `action`, then those of the other actions whose flags are still free. */
function allFields({ ruleset, actions }: Menu, action: Flagged): Fields {
  const taken = new Set(Object.keys(action.choices ?? {}).map((id) => `--${id}`));
  const fields = new Map<string, Fields[string]>();
  for (const [key, field] of [action, ...actions].flatMap((one) => Object.entries(fieldsOf(ruleset, one)))) {
    if (fields.has(key) || taken.has(flagOf(key, field))) continue;
    taken.add(flagOf(key, field));
    fields.set(key, field);
  }
  return Object.fromEntries(fields);
}

function diceHelp({ rolls }: Flagged): string {
  const listed = Object.entries(rolls).map(([id, how]) => `\n${id}: ${how}`);
  return `Types in physical dice for one roll. The others are rolled for you. (repeatable)${listed.join("")}`;
}

/** Adds every flag of the menu, so that one which does not apply is reported as unused rather than refused. */
function addFlags(command: Command, menu: Menu, action: Flagged): () => ActionRequest {
  const { verb, ruleset, actions, inCampaign } = menu;
  const fields = allFields(menu, action);
  const common = fieldsOf(ruleset, action);
  const readInput = addFieldFlags(command, fields, (key) =>
    key in action.fields ? "Flags:" : key in common ? "The table's calls:" : undefined,
  );

  const playing = verb === "cast" ? "Dice and choices:" : undefined;
  const rolling = Object.keys(action.rolls).length > 0 ? playing : undefined;
  const dice = listenFor(command, "--dice", { placeholder: "ROLL=FACES", help: diceHelp(action), group: rolling });
  const seed = listenFor(command, "--seed", { placeholder: "N", help: "Makes the rolls repeatable.", group: rolling });
  const isFree = (id: string): boolean => !command.options.some((option) => option.long === `--${id}`);
  const choices = [...new Set(actions.flatMap((one) => Object.keys(one.choices ?? {})))].filter(isFree).map((id) => {
    const help = action.choices?.[id];
    const spec = { placeholder: "OPTION", help: help ?? "", group: help && playing };
    return [id, listenFor(command, `--${id}`, spec)] as const;
  });

  const keeping = verb === "cast" && inCampaign;
  const applies: Record<Mode, boolean> = {
    ask: verb === "cast",
    yes: keeping,
    preview: keeping,
    exact: verb === "odds",
    json: true,
  };
  const modes = (Object.keys(switchHelp) as Mode[]).map((mode) => {
    const spec = { help: switchHelp[mode], group: applies[mode] ? "Options:" : undefined };
    return [mode, listenFor(command, `--${mode}`, spec)] as const;
  });

  return () => {
    const isAsked = ([id]: (typeof choices)[number]): boolean => verb === "cast" && id in (action.choices ?? {});
    const misplaced = [
      ...Object.entries(verb === "odds" ? { dice, seed } : {}),
      ...choices.filter((choice) => !isAsked(choice)),
      ...modes.filter(([mode]) => !applies[mode]),
    ];
    const chosen = modes.map(([mode, values]) => [mode, applies[mode] && values.length > 0]);
    return {
      ...(Object.fromEntries(chosen) as Record<Mode, boolean>),
      action,
      fields,
      input: { ...readInput(), ...(command.args.length > 0 && { action: action.id }) },
      options: {
        dice: parseDiceFlags(dice),
        seed: single(seed, "seed"),
        choices: Object.fromEntries(choices.filter(isAsked)),
      },
      idle: misplaced.filter(([, values]) => values.length > 0).map(([name]) => name),
    };
  };
}

/** Words a refusal with the flag at fault in place of the library's name for it. */
function inFlagTerms(error: unknown, fields: Fields): unknown {
  if (!(error instanceof LeylineError) || error.field === undefined) return error;
  const { code, field, problem } = error;
  if (field === "choices") return new LeylineError(code, `--${problem}`);
  const isFlag = Object.hasOwn(fields, field) || ["dice", "seed", "ask"].includes(field);
  return isFlag ? new LeylineError(code, problem, { field: flagOf(field, fields[field]) }) : error;
}

/** Reads `[ACTION] FLAGS` and hands them to `use`. */
export async function withActionFlags(
  terminal: Terminal,
  menu: Menu,
  args: readonly string[],
  use: (request: ActionRequest) => Promise<void>,
): Promise<void> {
  const find = (typed = "spell"): Flagged => findNamed(`${menu.ruleset.name} action`, menu.actions, typed);
  const action = find(args[0]?.startsWith("-") ? undefined : args[0]);
  const examples = action.examples.map((example) => [example.about, menu.commandLine(action, example)] as const);
  const command = newCommand(menu.prefix, terminal)
    .usage(`${action.id === "spell" ? "[spell]" : action.id} FLAGS`)
    .description(action.summary)
    .argument("[action]")
    .addHelpText("after", `${examplesText(examples)}\n\n${menu.footer}`);
  const packGroup = menu.inCampaign ? undefined : "The table's calls:";
  const readRequest = addFlags(command, menu, action);
  const packFiles = listenFor(command, "--pack", { placeholder: "FILE", help: packFlagHelp, group: packGroup });
  command.parse(args, { from: "user" });
  const [named] = command.args;
  if (named !== undefined && find(named) !== action) {
    // The action came after some flags, which may mean something else for it.
    return withActionFlags(terminal, menu, [named, ...args.toSpliced(args.lastIndexOf(named), 1)], use);
  }
  if (menu.inCampaign && packFiles.length > 0)
    reject('A campaign has its own packs. Add one with "leyline import".', "--pack");
  const packs = await packsAt(menu.ruleset, packFiles);
  try {
    const request = readRequest();
    return await use(packs.length > 0 ? { ...request, input: { ...request.input, packs } } : request);
  } catch (error) {
    throw inFlagTerms(error, allFields(menu, action));
  }
}
