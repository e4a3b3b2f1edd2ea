import type { Chance } from "../../../../dice/chance.js";
import type { Fields, Given, Values } from "../../../../engine/fields.js";
import type { Action } from "../../../../engine/ruleset.js";
import { capitalized, type Modifier, sumLine, warning } from "../../../../engine/working.js";
import { characteristicFor, type SkillId } from "../../content/skills.js";
import type { DiceCounts } from "../../dice/faces.js";
import { buildCheck, type Roller, type Thrown } from "../../dice/pool.js";
import { type Rolled, rollCheck } from "../../dice/roll.js";
import { type CheckContext, situationFields } from "../../dice/situation.js";
import { rules } from "../../rules.js";
import { sourceOf } from "../holdings.js";
import { type Side, sideOf } from "../roles.js";
import { campaignRules } from "../rules.js";
import type { Character, Game } from "../shapes.js";
import { atLeastZero, characteristicOf, ranksOf } from "../stats.js";
import { passPoint, pointsOf } from "../story-points.js";
import { type Meddler, meddledRoll } from "./meddling.js";
import { respond, responsesTo } from "./reactions.js";
import { remindAtCheck } from "./reminders.js";
import { appliedTo, modifiersFor, type Trial } from "./trial.js";

export const storyPointFields = {
  storyPoint: { ...situationFields.storyPoint, help: "The players spend a story point on this check." },
  gmStoryPoint: { ...situationFields.gmStoryPoint, help: "The GM spends a story point on this check." },
};

/** The sum of some terms, which the working shows if there is more to it than the sheet's number. */
export function explained(game: Game, label: string, terms: readonly Modifier[]): number {
  const [first, ...rest] = terms.filter(({ amount }) => amount !== 0);
  if (first && (rest.length > 0 || first.basis !== "base"))
    game.explain({ ...sumLine(rules.poolOrder, label, terms), rule: first.rule, basis: first.basis });
  return atLeastZero(terms);
}

export function traitsFor(
  game: Game,
  character: Character,
  skill: SkillId,
  name = characteristicFor(skill),
): { characteristic: number; ranks: number } {
  const characteristic = explained(
    game,
    `${character.name}'s ${capitalized(name)}`,
    characteristicOf(game, character, name),
  );
  return { characteristic, ranks: ranksOf(character, skill) };
}

function meddlersOf(game: Game, roller: Character): Meddler[] {
  return (["misfortune", "doom"] as const).flatMap((power) => {
    const curse = sourceOf(game, roller, power);
    if (!curse) return [];
    const advice = "Type the dice face by face. Odds leave this out.";
    game.explain(warning(campaignRules.turnedDice, `${capitalized(power)} may turn a die after the roll. ${advice}`));
    return [{ power, by: curse.owner ?? "gm" }];
  });
}

/** Makes a roll with all that can answer it, and then uses up what it used. */
function underEffects<Result extends Thrown>(game: Game, trial: Trial, make: (roller: Roller) => Result): Result {
  remindAtCheck(game, trial);
  const meddlers = meddlersOf(game, trial.roller);
  const responses = responsesTo(game, trial);
  const used = appliedTo(game, trial).filter(({ effect: { data } }) => data && "once" in data && data.once);
  const result = make({
    id: trial.roller.id,
    withoutBoosts: sourceOf(game, trial.roller, "no-boost-dice")?.name,
    throw: (spec) =>
      responses.reduce<Chance<Thrown>>(
        (sofar, response) => sofar.step((thrown) => respond(thrown, response)),
        meddledRoll({ ...spec, by: trial.roller.id }, meddlers),
      ),
  });
  for (const { effect } of used) game.endEffect(effect);
  for (const response of responses) if (result.reactions?.includes(response.id)) response.follow?.();
  return result;
}

function spendersOf(game: Game, { storyPoint, gmStoryPoint }: Values<typeof storyPointFields>): Side[] {
  const sides: Side[] = [...(storyPoint ? ["players" as const] : []), ...(gmStoryPoint ? ["gm" as const] : [])];
  for (const side of sides.filter((one) => pointsOf(game, one) === 0)) {
    game.refuse(
      campaignRules.storyPool,
      `${side === "gm" ? "The GM has" : "The players have"} no story point to spend.`,
    );
  }
  return sides;
}

/** Performs a move's action as one character's check. */
export function attempt<F extends Fields, Result extends Rolled>(
  game: Game,
  trial: Trial,
  points: Values<typeof storyPointFields>,
  action: Action<F, Result, unknown>,
  supplied: Partial<Given<F>>,
): Result {
  const spenders = spendersOf(game, points);
  const own = sideOf(trial.roller);
  const upgrades = { storyPoint: spenders.includes(own), gmStoryPoint: spenders.some((side) => side !== own) };
  const modifiers: Record<string, Modifier[]> = {};
  for (const [change, term] of modifiersFor(game, trial)) modifiers[change] = [...(modifiers[change] ?? []), term];
  const result = underEffects(game, trial, (roller) => {
    const plan: typeof action.plan = (input, context) => {
      const withRoller: CheckContext = { ...context, roller };
      return action.plan(input, withRoller);
    };
    return game.perform({ ...action, plan }, { ...supplied, ...upgrades }, modifiers);
  });
  for (const side of spenders) passPoint(game, side);
  return result;
}

/** A check that a rule forces on someone, with no spends to follow. */
export function forcedCheck(game: Game, trial: Trial, dice: DiceCounts, id: string, label: string): Rolled {
  return underEffects(game, trial, (roller) => {
    const { check, working } = buildCheck(dice, modifiersFor(game, trial), roller);
    game.explain(...working);
    return game.ask(rollCheck(check, label, id));
  });
}
