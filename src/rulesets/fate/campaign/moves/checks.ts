import { reject } from "../../../../engine/basics/index.js";
import { defineMove, findWard, type Request, readWard, wardField } from "../../../../engine/campaigns/index.js";
import { freeText, optional } from "../../../../engine/fields/index.js";
import { assense as assenseAction, check as checkAction, ordinaryIntent } from "../../actions/ordinary.js";
import { overcome } from "../../mechanics/effects.js";
import { advantageFields, aspectInput, keepGains, usualIntent } from "../advantages.js";
import { waivesDefense } from "../counters.js";
import { requireMagician, requireSkillReach } from "../planes.js";
import { againstField, attemptFields, defender, opposedMove, pay, roll } from "../rolling.js";
import { type FateGame, type FateShapes, shapes } from "../shapes.js";
import { requireFitSkill } from "../spirits.js";
import { mundaneSkillsFor, suggestOpposed } from "../suggestions.js";
import { defenseOf, isMagical, needRating, sideOf, skillName } from "../traits.js";

export const assensingSkill = "Investigate";

const fields = {
  intent: {
    ...optional(ordinaryIntent),
    help: "An advantage if an aspect is named, or else to overcome, unless given.",
  },
  ...advantageFields,
  against: againstField,
  ...attemptFields,
};

function rollOrdinary(
  game: FateGame,
  request: Request<FateShapes, typeof fields>,
  skill: string,
  assensing: boolean,
): number {
  const { input } = request;
  const actor = request.actor();
  const targets = request.targets().length > 0 ? [request.target()] : [];
  const foes = targets.filter((target) => sideOf(game, target) !== sideOf(game, actor));
  const difficulty = input.difficulty !== undefined && waivesDefense(game, actor, foes) ? input.difficulty : undefined;
  const intent = input.intent ?? usualIntent(input.aspect, overcome);
  const aspect = intent.id === "create-advantage" ? input.aspect : undefined;
  const character = difficulty === undefined ? targets.find((target) => target !== actor) : undefined;
  const opponent = character && defender(character, assensing ? "mental" : "physical", input.against);
  const attempt = { input, actor, targets, opponent, intent: intent.id, skill: skillName(actor, skill) };
  const opposition = opponent && defenseOf(opponent.character, opponent.skill);
  const supplied = { intent, difficulty, opposition, ...aspectInput(game, attempt, aspect) };
  const rating = needRating(actor, skill);
  const result = assensing
    ? roll(game, attempt, assenseAction, { ...supplied, investigate: rating })
    : roll(game, attempt, checkAction, { ...supplied, skill: rating });
  keepGains(game, attempt, result, aspect);
  pay(game, attempt, result);
  return result.shifts;
}

export const check = defineMove(shapes, {
  name: "Skill roll",
  summary: "Roll a skill without magic, to overcome or to create an advantage.",
  action: checkAction,
  as: "Who rolls.",
  at: "Who opposes the roll, or bears the aspect.",
  ...opposedMove,
  fields: {
    skill: freeText({ label: "Skill", help: "The skill's name.", examples: ["Athletics", "Notice", "Fight"] }),
    ...fields,
  },
  suggest: (view, actor) => ({ ...suggestOpposed(view, actor), skill: mundaneSkillsFor(actor) }),
  examples: [
    { about: "Climb a fence", input: { as: "mage", skill: "Athletics", difficulty: 2 } },
    { about: "Trip the guard", input: { as: "adept", at: ["guard"], skill: "Fight", aspect: "Off Balance" } },
  ],
  run(game, request): void {
    const { skill } = request.input;
    const actor = request.actor();
    if (isMagical(skill)) reject(`${skill} can drain, so roll it as a spell.`, "skill");
    for (const target of request.targets()) {
      requireSkillReach(game, actor, target, skill);
      requireFitSkill(game, actor, target, skill);
    }
    rollOrdinary(game, request, skill, false);
  },
});

export const assense = defineMove(shapes, {
  name: "Assense",
  learns: true,
  summary: "Read an aura or a magical trace with Investigate.",
  action: assenseAction,
  as: "The magician.",
  at: "Whose aura it is. Without a difficulty, they oppose it with Will.",
  ...opposedMove,
  fields: {
    ...fields,
    ward: wardField("A ward to read, usually at Fair (+2). A tie or better shows its strength and what it does."),
  },
  suggest: suggestOpposed,
  examples: [
    { about: "Follow an astral trail", input: { as: "mage", difficulty: 2 } },
    { about: "Find a rival's weak spot", input: { as: "shaman", at: ["rival"], aspect: "Frayed Aura" } },
  ],
  run(game, request): void {
    requireMagician(game, request.actor(), "assense");
    const ward = findWard(game, request.actor(), request.input.ward);
    const shifts = rollOrdinary(game, request, assensingSkill, true);
    if (ward && shifts >= 0) readWard(game, request.actor(), ward);
  },
});
