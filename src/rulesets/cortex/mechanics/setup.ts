import type { Context, Situation } from "../../../engine/actions/index.js";
import { type Rule, reject } from "../../../engine/basics/index.js";
import {
  about,
  count,
  type Fact,
  joined,
  type Line,
  line,
  type Modifier,
  modifier,
  type Phrase,
  reminder,
  say,
  signed,
  sumLine,
  total,
  warning,
} from "../../../engine/facts/index.js";
import { homebrewRule, type Listed, packLines } from "../../../engine/packs/packs.js";
import { checkPoolSize, namePool, parsePool } from "../dice/pool.js";
import { d4, d8, nameOf, type Rank, sizes } from "../dice/ranks.js";
import { counterspellRules, diceRules, drainRules, oppositionRules, slotRules, switches } from "../reference/rules.js";
import type { Task } from "./assigning/assignments.js";
import { type castingFields, type Difficulty, difficulties } from "./fields.js";
import { toCaster } from "./narration.js";
import { type Caster, type Opposition, type Participants, plotPointsForTargets } from "./outcome.js";

export type CastingSituation = Situation<typeof castingFields, { readonly circumstances: Circumstances }>;

/** What a roll has around it, besides its own dice. */
export interface Circumstances {
  readonly participants: Participants;
  /** What joins either side by itself, by `adjustable` number. */
  readonly modifiers: Readonly<Record<string, readonly PoolModifier[]>>;
  /** The ids of the dice in play that have joined. */
  readonly inPlay: readonly string[];
}

/** A roll from flags alone. */
export const noCampaign: Circumstances = {
  participants: { roller: "caster", defenders: [], plotPoints: Infinity, isShared: false, inCampaign: false },
  modifiers: {},
  inPlay: [],
};

/** The dice that each side picks up. */
export interface RollSetup extends Pick<Circumstances, "inPlay"> {
  readonly caster: Caster;
  readonly opposition: Opposition;
}

export const opposing = "opposing-";

export const adjustable: Readonly<Record<string, string>> = Object.fromEntries([
  ...sizes.map(nameOf).map((die) => [die, `${die}s in the roller's pool`]),
  ...sizes.map(nameOf).map((die) => [`${opposing}${die}`, `${die}s against the roller`]),
  ["difficulty", "a fixed difficulty"],
]);

export interface PoolModifier extends Modifier {
  /** Whose secret its source is. Players who may not know it are told that the die is from the GM. */
  readonly secretOf?: string;
}

/** Gives the modifiers on an `adjustable` number. */
type ModifiersOn = (on: string) => readonly PoolModifier[];

/** Marks a line that names the sources of `modifiers`. Players who may not know them all are told `otherwise`. */
function aboutSources(
  parties: readonly string[],
  modifiers: readonly PoolModifier[],
  whole: Line,
  otherwise: Fact,
): Line {
  return about([...parties, ...modifiers.flatMap(({ secretOf }) => secretOf ?? [])], whole, otherwise);
}

function unmarked({ secretOf: _, ...modifier }: PoolModifier): Modifier {
  return modifier;
}

interface ModifiedPool {
  readonly pool: readonly Rank[];
  /** Names the dice and where each change came from, as the secret of `parties`. `owner` knows the dice alone. */
  lineOf(rule: Rule, label: Phrase, parties: readonly string[], owner?: string): Line;
}

/** Added dice go at the end of the pool, smallest first. A pool loses only dice that it has, and never its last. */
export function modifyPool(given: readonly Rank[], modifiersOn: ModifiersOn): ModifiedPool {
  const pool = [...given];
  const changes: { words: string; by?: PoolModifier }[] = [];
  for (const size of sizes) {
    const found = modifiersOn(nameOf(size));
    changes.push(...found.map((by) => ({ words: `${signed(by.amount)} ${nameOf(size)}`, by })));
    let left = total(found);
    for (; left > 0; left--) pool.push(size);
    for (; left < 0 && pool.includes(size) && pool.length > 1; left++) pool.splice(pool.lastIndexOf(size), 1);
    if (left < 0) changes.push({ words: `but too few ${nameOf(size)}s to lose` });
  }
  checkPoolSize(pool.length, "adjustments");
  return {
    pool,
    lineOf(rule, label, parties, owner): Line {
      const dice = say`${label}: ${namePool(pool)}`;
      if (changes.length === 0) return about(owner ?? parties, line(rule, dice));
      const naming = (isKnown: (by: PoolModifier) => boolean): Phrase => {
        const listed = changes.map(({ words, by }) =>
          by ? say`${words} ${isKnown(by) ? by.source : "from the GM"}` : words,
        );
        return say`${dice} (${joined(listed, ", ")})`;
      };
      const modifiers = changes.flatMap(({ by }) => by ?? []);
      const [whole, known, bare] = [naming(() => true), naming(({ secretOf }) => !secretOf), naming(() => false)];
      const otherwise = about(parties, known, owner === undefined ? undefined : about(owner, bare));
      return aboutSources(parties, modifiers, { ...line(rule, whole), modifiers: modifiers.map(unmarked) }, otherwise);
    },
  };
}

export function modifiersOn({ modifiers }: Circumstances, context: Context, prefix = ""): ModifiersOn {
  return (on) => [...(modifiers[prefix + on] ?? []), ...context.adjustments(prefix + on)];
}

/** Further targets are paid for before the roll, so those plot points cannot go on its dice. */
function afterTargets(participants: Participants, { targets }: Task, context: Context): Participants {
  const price = plotPointsForTargets(targets);
  const { plotPoints } = participants;
  if (price > plotPoints) {
    const problem = `${targets} targets cost ${count(price, "plot point")}, and the caster has ${plotPoints}.`;
    context.refuse(slotRules.moreTargets, problem);
  }
  return { ...participants, plotPoints: Math.max(0, plotPoints - price) };
}

/** Where an asset or a slot is from, and what its pack says of it. */
export function homebrewLines(used: Listed & { readonly note?: string }): Line[] {
  return [
    ...packLines(used),
    ...(used.note ? [about("caster", reminder(homebrewRule, `${used.name}: ${used.note}`))] : []),
  ];
}

export function readCaster(input: CastingSituation, context: Context, task: Task, poolRule: Rule): Caster {
  const { magic, policy, circumstances } = input;
  const participants = afterTargets(circumstances.participants, task, context);
  const plotPoints = Math.min(input.plotPoints, participants.plotPoints);
  const assets = [...new Set(input.packAssets)];
  const added = (die: string): Modifier[] =>
    assets.filter((asset) => asset.die === die).map(({ name }) => modifier(homebrewRule, name, 1));
  const outside = modifiersOn(circumstances, context);
  const { pool, lineOf } = modifyPool(input.pool, (die) => [...added(die), ...outside(die)]);
  for (const used of task.extra ? [...assets, task.extra] : assets) context.explain(...homebrewLines(used));
  context.explain(lineOf(poolRule, "Pool", ["caster"]));
  const explain = (...lines: Line[]): void => context.explain(...toCaster(lines));
  if (!pool.includes(magic) && !pool.includes(d4)) {
    explain(warning(diceRules.magicAspect, `The pool has no ${nameOf(magic)} for the Magic aspect.`));
  }
  const heroicDrain = context.isOn(switches.heroicDrain);
  explain(
    line(drainRules.drainSize, `Drain starts as the primary effect die, hit or miss. Magic aspect: ${nameOf(magic)}.`),
    line(slotRules.policy, `Policy ${policy.id}: ${policy.ranksBy}.`),
  );
  if (plotPoints > 0) {
    explain(line(slotRules.policySpending, `The policy may spend ${count(plotPoints, "plot point")}.`));
  }
  if (task.targets > 1) {
    const price = count(plotPointsForTargets(task.targets), "plot point");
    explain(line(slotRules.moreTargets, `${task.targets} targets cost ${price}. Odds are for the first.`));
  }
  return { pool, task, magic, policy, plotPoints, heroicDrain, participants };
}

/** `usual` is the size of the two dice that the GM rolls when no difficulty is given. */
export function readDifficulty(
  given: Difficulty | undefined,
  context: Context,
  circumstances: Circumstances,
  usual: Rank = d8,
): Difficulty {
  // A difficulty takes in the roller's stress, and that of anyone who is being healed.
  const parties = ["caster", "target"];
  const label = "Difficulty to beat";
  if (given?.kind === "fixed") {
    const terms = [
      modifier(oppositionRules.test, "fixed", given.difficulty),
      ...modifiersOn(circumstances, context)("difficulty"),
    ];
    const difficulty = Math.max(0, total(terms));
    const whole = sumLine(oppositionRules.test, label, terms.map(unmarked), "difficulty");
    context.explain(aboutSources(parties, terms, whole, about(parties, `${label}: ${difficulty}`)));
    return { kind: "fixed", difficulty };
  }
  const { pool, lineOf } = modifyPool(given?.pool ?? [usual, usual], modifiersOn(circumstances, context, opposing));
  context.explain(lineOf(given ? oppositionRules.test : oppositionRules.difficulty, label, parties));
  return { kind: "dice", pool };
}

/** The dice that a difficulty gives a defender in place of their own. A number alone would leave nothing to roll. */
export function asDefense(difficulty: Difficulty, context: Context): readonly Rank[] {
  if (difficulty.kind === "dice") return difficulty.pool;
  const given = difficulty.difficulty;
  const named = difficulties.find(({ fixed }) => fixed === given);
  if (!named) {
    const ladder = difficulties.map(({ fixed, dice }) => `${fixed} for ${dice}`).join(", ");
    reject(`${given} is not allowed, as the target rolls to defend. Use dice, or ${ladder}.`, "difficulty");
  }
  const rolled = `The target rolls to defend, so the difficulty of ${given} is rolled as ${named.dice}.`;
  context.explain(about("caster", line(oppositionRules.fixedDefense, rolled)));
  return parsePool(named.dice);
}

/** Targets beyond the pools given defend with the last of them. */
export function readDefenders(
  given: readonly (readonly Rank[])[],
  targets: number,
  counterspells: readonly Rank[],
  context: Context,
  circumstances: Circumstances,
): Opposition {
  const counterspell = counterspells.length > 0 ? [Math.max(...counterspells)] : [];
  const pools = given.map((own, index) => {
    checkPoolSize(own.length + counterspell.length, "counterspells");
    const { pool, lineOf } = modifyPool([...own, ...counterspell], modifiersOn(circumstances, context, opposing));
    const several = index === given.length - 1 && targets > given.length;
    const label = several ? `Defenders ${index + 1} to ${targets}` : targets > 1 ? `Defender ${index + 1}` : "Defender";
    const defender = circumstances.participants.defenders[index] ?? "target";
    context.explain(lineOf(oppositionRules.reaction, label, ["caster", defender], defender));
    return pool;
  });
  for (const die of counterspell) {
    const rule = counterspells.length > 1 ? counterspellRules.counterspellTerms : counterspellRules.counterspell;
    context.explain(about("target", line(rule, `The defense includes a ${nameOf(die)} for counterspelling.`)));
  }
  const totals =
    "The defense comes after the dice are assigned, so the policy totals no less than its two highest faces.";
  context.explain(about("caster", line(slotRules.policyBeforeDefense, totals)));
  return {
    kind: "defenders",
    pools: Array.from({ length: targets }, (_, index) => pools[Math.min(index, pools.length - 1)] as readonly Rank[]),
  };
}
