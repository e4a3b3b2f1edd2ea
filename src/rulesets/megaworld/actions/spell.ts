import { parseInteger, quote } from "../../../dice/index.js";
import { defineAction } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { line, reminder } from "../../../engine/facts/index.js";
import { forOneRoll, toggle, withDefault, written } from "../../../engine/fields/index.js";
import { type Aim, type CastingPlan, castingAction, planCasting, resisterFrom } from "../mechanics/casting.js";
import { castingFields } from "../mechanics/fields.js";
import { atSpeed, type Explained, mostActions, speeds, usualActions } from "../mechanics/task-number.js";
import { timeRules } from "../reference/rules.js";

const slowestOverride = 1024;

/** Further doublings are let through, so that the GM can override their refusal. */
function parseActions(typed: string): number {
  const actions = parseInteger(typed) ?? 0;
  if (actions >= 1 && actions <= slowestOverride && Number.isInteger(Math.log2(actions))) return actions;
  return reject(`${quote(typed)} is not allowed. Casting time only halves or doubles: ${speeds.join(", ")}.`);
}

export const spell = defineAction({
  ...castingAction,
  summary: "Cast a listed spell, or any other by its reality quotient.",
  fields: {
    ...castingFields,
    actions: withDefault(
      written({
        label: "Actions",
        help: "The casting time. Halving it doubles the task number, and doubling it halves the task number.",
        placeholder: speeds.join("|"),
        examples: speeds.map(String),
        parse: parseActions,
      }),
      usualActions,
    ),
    reaction: forOneRoll(
      toggle({ label: "Reaction", help: "The GM allows the spell in one action at its usual task number." }),
    ),
  },
  examples: [
    { about: "A fireball across the room", input: { spell: "fireball", range: "10m", area: "2m", power: 4, skill: 3 } },
    {
      about: "Strength for ten minutes, cast with care",
      input: { spell: "enhance-attribute", duration: "10min", power: 5, skill: 2, actions: 8 },
    },
    {
      about: "Telepathy, with an extra success spent on a second mind",
      input: { spell: "telepathy", range: "5m", power: 2, skill: 2 },
      dice: { roll: "6,3,5" },
      choices: { spend: ["target"] },
    },
    { about: "An apprentice locks a door from afar", input: { quotient: 1, range: "10m", power: 1, skill: 1 } },
  ],
  fromFlags: (flags): Aim => ({ resister: resisterFrom(flags) }),
  plan(input, context): CastingPlan {
    if (input.reaction) {
      const lines = [
        reminder(timeRules.reaction, "A reaction takes one action."),
        line(timeRules.reactionSpells, "The GM allows it as one, with no penalty for haste."),
      ];
      const pace = (value: number): Explained => ({ value, lines });
      return planCasting(input, context, { castingTime: { actions: 1 }, pace });
    }
    const { actions } = input;
    if (actions > mostActions) {
      context.refuse(timeRules.speedLimits, `A spell cannot take ${actions} actions. The most is ${mostActions}.`);
    }
    return planCasting(input, context, { castingTime: { actions }, pace: (value) => atSpeed(value, actions) });
  },
});
