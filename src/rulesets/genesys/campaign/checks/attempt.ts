import { type Chance, choose } from "../../../../dice/chance.js";
import type { Action } from "../../../../engine/actions/action.js";
import { performGiven } from "../../../../engine/campaigns/given.js";
import { about } from "../../../../engine/facts/facts.js";
import { capitalized, type Modifier, sumLine, warning } from "../../../../engine/facts/working.js";
import type { Fields, Given, Values } from "../../../../engine/fields/fields.js";
import { characteristicFor, type SkillId } from "../../content/skills.js";
import type { DiceCounts } from "../../dice/faces.js";
import { buildCheck, type Roller, type Thrown } from "../../dice/pool.js";
import { type Rolled, rollCheck } from "../../dice/roll.js";
import { type Meddler, meddledRoll } from "../../dice/turning.js";
import { type CheckContext, situationFields } from "../../mechanics/check.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { rules } from "../../reference/rules.js";
import { isKeptFrom, knowing, masterOf } from "../control.js";
import { sourceOf } from "../effects/holdings.js";
import { type Side, sideOf } from "../roles.js";
import type { Character, Game } from "../shapes.js";
import { atLeastZero, characteristicOf, ranksOf } from "../stats.js";
import { passPoint, pointsOf } from "../story-points.js";
import { appliedTo, type Bearing, bearingsOn, type Trial } from "./pool-effects.js";
import { respond, responsesTo } from "./reactions.js";
import { remindAtCheck } from "./reminders.js";
import { keepersIn } from "./veils.js";

export const storyPointFields = {
  storyPoint: { ...situationFields.storyPoint, help: "The players spend a story point on this check." },
  gmStoryPoint: { ...situationFields.gmStoryPoint, help: "The GM spends a story point on this check." },
};

/** The sum of some terms, which the working shows if there is more to it than the sheet's number. */
export function explained(game: Game, whose: Character, label: string, terms: readonly Modifier[]): number {
  const [first, ...rest] = terms.filter(({ amount }) => amount !== 0);
  if (first && (rest.length > 0 || first.basis !== "base"))
    game.explain(about(whose, { ...sumLine(rules.poolOrder, label, terms), rule: first.rule, basis: first.basis }));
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
    character,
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
    const words = `${capitalized(power)} may turn a die after the roll. ${advice}`;
    game.explain(about([roller, knowing(curse)], warning(campaignRules.turnedDice, words)));
    // To pick a die is to see the roll, so the GM does it for a caster who may not.
    const caster = game.character(curse.owner);
    return [{ power, by: caster && !isKeptFrom(game, caster, roller) ? caster.id : "gm" }];
  });
}

/** Makes a roll with all that can answer it, and then uses up what it used. */
function underEffects<Result extends Thrown>(
  game: Game,
  trial: Trial,
  make: (roller: Roller, bearings: readonly Bearing[]) => Result,
): Result {
  const bearings = bearingsOn(game, trial);
  remindAtCheck(game, trial);
  const meddlers = meddlersOf(game, trial.roller);
  const responses = responsesTo(game, trial);
  const used = appliedTo(game, trial).filter(({ effect: { data } }) => data && "once" in data && data.once);
  const result = make(
    {
      id: trial.roller.id,
      withoutBoosts: sourceOf(game, trial.roller, "no-boost-dice")?.name,
      keepersOf: keepersIn(game, trial, bearings),
      throw: (spec) =>
        responses.reduce<Chance<Thrown>>(
          (sofar, response) => sofar.step((thrown) => respond(thrown, response)),
          meddledRoll({ ...spec, by: trial.roller.id }, meddlers),
        ),
    },
    bearings,
  );
  for (const { effect } of used) game.endEffect(effect);
  for (const response of responses) if (result.reactions?.includes(response.id)) response.follow?.();
  return result;
}

function gmAgrees(game: Game, roller: Character): boolean {
  if ((masterOf(game, roller) ?? roller).player === undefined) return true;
  const options = [
    { id: "use", label: "Spend it", value: true },
    { id: "pass", label: "Keep it", value: false },
  ];
  const label = `The GM's story point against ${roller.name}`;
  return game.ask(choose({ id: "gm-point", by: "gm", label, options: () => options }));
}

function spendersOf(
  game: Game,
  roller: Character,
  { storyPoint, gmStoryPoint }: Values<typeof storyPointFields>,
): Side[] {
  const sides: Side[] = [...(storyPoint ? ["players" as const] : []), ...(gmStoryPoint ? ["gm" as const] : [])];
  for (const side of sides.filter((one) => pointsOf(game, one) === 0)) {
    game.refuse(
      campaignRules.storyPool,
      `${side === "gm" ? "The GM has" : "The players have"} no story point to spend.`,
    );
  }
  return sides.filter((side) => side !== "gm" || gmAgrees(game, roller));
}

/** Performs a move's action as one character's check. */
export function attempt<F extends Fields, Result extends Rolled>(
  game: Game,
  trial: Trial,
  points: Values<typeof storyPointFields>,
  action: Action<F, Result, unknown>,
  supplied: Partial<Given<F>>,
): Result {
  const spenders = spendersOf(game, trial.roller, points);
  const own = sideOf(trial.roller);
  const upgrades = { storyPoint: spenders.includes(own), gmStoryPoint: spenders.some((side) => side !== own) };
  const result = underEffects(game, trial, (roller, bearings) => {
    const modifiers: Record<string, Modifier[]> = {};
    for (const { change, term } of bearings) modifiers[change] = [...(modifiers[change] ?? []), term];
    const plan: typeof action.plan = (input, context) => {
      const withRoller: CheckContext = { ...context, roller };
      return action.plan(input, withRoller);
    };
    return performGiven(game, { ...action, plan }, { ...supplied, ...upgrades }, modifiers);
  });
  for (const side of spenders) passPoint(game, side);
  return result;
}

/** A check that a rule forces on someone, with no spends to follow. */
export function forcedCheck(game: Game, trial: Trial, dice: DiceCounts, id: string, label: string): Rolled {
  return underEffects(game, trial, (roller, bearings) => {
    const modifiers = bearings.map(({ change, term }) => [change, term] as const);
    const { check, working } = buildCheck(dice, modifiers, roller);
    game.explain(...working);
    return game.ask(rollCheck(check, label, id));
  });
}
