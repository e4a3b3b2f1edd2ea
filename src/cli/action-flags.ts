import type { Command } from "commander";
import type { CastOptions } from "../engine/answers.js";
import type { Fields } from "../engine/fields.js";
import type { Unused } from "../engine/prepare.js";
import type { AnyAction, RuleSet } from "../engine/ruleset.js";
import { addFieldFlags, fieldsOf, flagOf, listenFor, parseDiceFlags, single } from "./flags.js";

export type Verb = "cast" | "odds";

export interface ActionRequest {
  readonly input: Readonly<Record<string, unknown>>;
  readonly options: CastOptions;
  readonly json: boolean;
  readonly exact: boolean;
  readonly ask: boolean;
  /** Flags that belong to the other verb or to another action. */
  readonly idle: readonly string[];
}

/** Every field of a rule set, with those of `action` first and in its own wording. */
export function allFields(ruleset: RuleSet, action: AnyAction): Fields {
  const own = fieldsOf(ruleset, action);
  return Object.assign({ ...own }, ...Object.values(ruleset.actions).map((other) => fieldsOf(ruleset, other)), own);
}

function diceHelp({ rolls }: AnyAction): string {
  const listed = Object.entries(rolls).map(([id, how]) => `\n${id}: ${how}`);
  return `Types in physical dice for one roll. The others are rolled for you. (repeatable)${listed.join("")}`;
}

/**
 * Adds every flag that a rule set knows, so that one which does not apply is reported as unused rather than refused.
 * The help lists those of `shown` alone.
 */
export function addActionFlags(
  command: Command,
  verb: Verb,
  ruleset: RuleSet,
  shown: AnyAction,
): (action: AnyAction) => ActionRequest {
  const visible = fieldsOf(ruleset, shown);
  const readInput = addFieldFlags(command, allFields(ruleset, shown), (key) =>
    key in shown.fields ? "Flags:" : key in visible ? "The table's calls:" : undefined,
  );
  const playing = verb === "cast" ? "Dice and choices:" : undefined;
  const dice = listenFor(command, "--dice", { placeholder: "ROLL=FACES", help: diceHelp(shown), group: playing });
  const seed = listenFor(command, "--seed", { placeholder: "N", help: "Makes the rolls repeatable.", group: playing });
  const choiceIds = new Set(Object.values(ruleset.actions).flatMap(({ choices = {} }) => Object.keys(choices)));
  const choices = [...choiceIds].map((id) => {
    const help = shown.choices?.[id];
    const spec = { placeholder: "OPTION", help: help ?? "", group: help && playing };
    return [id, listenFor(command, `--${id}`, spec)] as const;
  });
  const ask = listenFor(command, "--ask", { help: "Stops to ask at each roll and choice.", group: playing });
  const exact = listenFor(command, "--exact", {
    help: "Adds each figure as a fraction.",
    group: verb === "odds" ? "Options:" : undefined,
  });
  const json = listenFor(command, "--json", { help: "Prints one JSON document.", group: "Options:" });

  return (action) => {
    const applies = ([id]: (typeof choices)[number]): boolean => verb === "cast" && id in (action.choices ?? {});
    const misplaced = [
      ...Object.entries(verb === "cast" ? { exact } : { dice, seed, ask }),
      ...choices.filter((choice) => !applies(choice)),
    ];
    return {
      input: readInput(),
      options: {
        dice: parseDiceFlags(dice),
        seed: single(seed, "seed"),
        choices: Object.fromEntries(choices.filter(applies)),
      },
      json: json.length > 0,
      exact: exact.length > 0,
      ask: ask.length > 0,
      idle: misplaced.filter(([, values]) => values.length > 0).map(([name]) => name),
    };
  };
}

export function unusedFlag({ kind, name }: Unused, fields: Fields): string {
  const flags: Record<Unused["kind"], string> = {
    input: flagOf(name, fields[name]),
    switch: `--switch ${name}`,
    adjustment: `--adjust ${name}`,
    dice: `--dice ${name}`,
    choice: `--${name}`,
    seed: "--seed",
  };
  return flags[kind];
}
