import { consent } from "../../../../engine/actions/index.js";
import {
  about,
  capitalized,
  type Fact,
  type Modifier,
  mention,
  type Phrase,
  say,
  sumLine,
} from "../../../../engine/facts/index.js";
import type { Values } from "../../../../engine/fields/index.js";
import { check } from "../../actions/check.js";
import { characteristicFor, nameSkill, type SkillId, tagsOf } from "../../content/index.js";
import {
  buildCheck,
  type Check,
  type DiceCounts,
  type DieTurner,
  type Needs,
  type Roller,
  type Thrown,
} from "../../dice/index.js";
import { type CheckResult, situationFields, skillDice } from "../../mechanics/check.js";
import { note, warn } from "../../mechanics/telling.js";
import { campaignRules, rules } from "../../reference/index.js";
import { applyAll } from "../effects/consequences.js";
import { sourceOf } from "../effects/holdings.js";
import { isAllyOf, knowing, type Side, sideOf } from "../roles.js";
import type { Character, Game } from "../shapes.js";
import { atLeastZero, characteristicOf, ranksOf } from "../stats.js";
import { passPoint, pointsOf } from "../story-points.js";
import { appliedTo, type DeclaredCheck, keepersIn, poolEffectsOn, remindAtCheck } from "./pool-effects.js";
import { reactionsTo } from "./reactions.js";

export const storyPointFields = {
  storyPoint: { ...situationFields.storyPoint, help: "The players spend a story point on this check." },
  gmStoryPoint: { ...situationFields.gmStoryPoint, help: "The GM spends a story point on this check." },
};

type StoryPoints = Values<typeof storyPointFields>;

/** The sum of some terms, which the working shows if there is more to it than the sheet's number. */
export function explained(game: Game, whose: Character, label: Phrase, terms: readonly Modifier[]): number {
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
  const terms = characteristicOf(game, character, name);
  const characteristic = explained(game, character, say`${character}'s ${capitalized(name)}`, terms);
  return { characteristic, ranks: ranksOf(character, skill) };
}

function turnersOf(game: Game, roller: Character): DieTurner[] {
  return (["misfortune", "doom"] as const).flatMap((power) => {
    const curse = sourceOf(game, roller, power);
    if (!curse) return [];
    const words = `${capitalized(power)} may turn a die after the roll. Type the dice face by face.`;
    warn(game, [roller, knowing(curse)], campaignRules.turnedDice, words);
    // To pick a die is to see the roll, so the GM does it for a caster who may not.
    const caster = game.character(curse.owner);
    return [{ power, by: caster && !game.isKeptFrom(caster, roller) ? caster.id : "gm" }];
  });
}

/** A check that is about to be rolled. */
interface OpenCheck {
  readonly roller: Roller;
  /** Uses up what the roll has used, and hands its result back. */
  settle<Result extends Thrown>(result: Result): Result;
}

function needsOf(game: Game, { roller, tags, targets = [], others = [] }: DeclaredCheck): Needs {
  return {
    strain: roller.status.strain,
    named: targets.length + others.length,
    inFight: game.clock.round > 0,
    hasAllies: game.characters().some((other) => isAllyOf(game, roller, other)),
    heals: tags.includes("healing") && targets.some((one) => game.isKeptFrom(roller, one) || one.status.strain > 0),
  };
}

function underEffects(game: Game, declared: DeclaredCheck, spenders: readonly Side[] = []): OpenCheck {
  const poolEffects = poolEffectsOn(game, declared);
  remindAtCheck(game, declared);
  const turners = turnersOf(game, declared.roller);
  const reactions = reactionsTo(game, declared);
  const used = appliedTo(game, declared).filter(({ effect: { data } }) => data && "once" in data && data.once);
  const injury = sourceOf(game, declared.roller, "no-boost-dice");
  const roller: Roller = {
    id: declared.roller.id,
    modifiers: poolEffects.map(({ change, term }) => [change, term]),
    withoutBoosts: injury && mention(injury),
    keepersOf: keepersIn(game, declared, poolEffects),
    turners,
    reactions,
    needs: needsOf(game, declared),
  };
  return {
    roller,
    settle<Result extends Thrown>(result: Result): Result {
      for (const { effect } of used) game.endEffect(effect);
      for (const { id, follow } of reactions) if (result.reactions?.includes(id)) follow?.();
      for (const side of spenders) passPoint(game, side);
      return result;
    },
  };
}

function gmAgrees(game: Game, roller: Character): boolean {
  if (game.playerOf(roller) === undefined) return true;
  const label = say`The GM's story point against ${roller}`;
  const yes = { id: "use", label: "Spend it" };
  const no = { id: "pass", label: "Keep it" };
  return game.ask(consent({ id: "gm-point", by: "gm", label, yes, no }));
}

function spendersOf(game: Game, roller: Character, { storyPoint, gmStoryPoint }: StoryPoints): Side[] {
  const sides: Side[] = [...(storyPoint ? ["players" as const] : []), ...(gmStoryPoint ? ["gm" as const] : [])];
  for (const side of sides.filter((one) => pointsOf(game, one) === 0)) {
    game.refuse(
      campaignRules.storyPool,
      `${side === "gm" ? "The GM has" : "The players have"} no story point to spend.`,
    );
  }
  return sides.filter((side) => side !== "gm" || gmAgrees(game, roller));
}

/** Opens the command's own check. `upgrades` are its story points, as flags from the roller's side. */
export function openCheck(
  game: Game,
  declared: DeclaredCheck,
  points: StoryPoints,
): OpenCheck & { upgrades: StoryPoints } {
  const spenders = spendersOf(game, declared.roller, points);
  const own = sideOf(game, declared.roller);
  const upgrades = { storyPoint: spenders.includes(own), gmStoryPoint: spenders.some((side) => side !== own) };
  return { ...underEffects(game, declared, spenders), upgrades };
}

/** Opens a check that a rule forces on someone, which the command's own flags do not touch. */
export function forceCheck(game: Game, declared: DeclaredCheck, dice: DiceCounts): OpenCheck & { check: Check } {
  const opened = underEffects(game, declared);
  const { check, working } = buildCheck(dice, opened.roller.modifiers, opened.roller);
  game.explain(...working);
  return { ...opened, check };
}

/** A number of difficulty dice, or the skill of an opponent. */
export type Opposition = number | { readonly opponent: Character; readonly skill: SkillId };

export function diceFor(game: Game, roller: Character, skill: SkillId, opposition: Opposition): DiceCounts {
  const own = skillDice(traitsFor(game, roller, skill), typeof opposition === "number" ? opposition : 0, game, roller);
  if (typeof opposition === "number") return own;
  const { opponent, skill: theirs } = opposition;
  note(game, roller, campaignRules.opposed, say`${opponent}'s ${nameSkill(theirs)} sets the difficulty.`);
  const { proficiency, ability } = skillDice(traitsFor(game, opponent, theirs), 0, game, [roller, opponent]);
  return { ...own, challenge: proficiency, difficulty: ability };
}

/** Performs the plain check for a character, and applies its spends. */
export function poolCheck(
  game: Game,
  declared: DeclaredCheck,
  points: StoryPoints,
  title: Fact,
  pool: DiceCounts,
): CheckResult {
  const { roller, upgrades, settle } = openCheck(game, declared, points);
  const result = settle(game.perform(check, { roller, title, pool, ...upgrades }));
  applyAll(game, result.consequences, { actor: declared.roller, targets: declared.targets });
  return result;
}

interface SkillCheck extends Omit<DeclaredCheck, "tags"> {
  readonly skill: SkillId;
  readonly opposition: Opposition;
  readonly title: Fact;
}

export function skillCheck(
  game: Game,
  { skill, opposition, title, ...rest }: SkillCheck,
  points: StoryPoints,
): CheckResult {
  return poolCheck(
    game,
    { ...rest, tags: tagsOf(skill) },
    points,
    title,
    diceFor(game, rest.roller, skill, opposition),
  );
}
