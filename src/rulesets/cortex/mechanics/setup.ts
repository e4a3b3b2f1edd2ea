import { inFull } from "../../../dice/phrase.js";
import type { Context } from "../../../engine/actions/action.js";
import { reject } from "../../../engine/basics/errors.js";
import type { Rule } from "../../../engine/basics/rule.js";
import { about, type Fact } from "../../../engine/facts/facts.js";
import {
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  reminder,
  signed,
  sumLine,
  total,
  warning,
} from "../../../engine/facts/working.js";
import type { Values } from "../../../engine/fields/fields.js";
import { homebrewRule, type Listed, packLines } from "../../../engine/packs/packs.js";
import { checkPoolSize, namePool, parsePool } from "../dice/pool.js";
import { d4, d8, nameOf, type Rank, sizes } from "../dice/ranks.js";
import { counterspellRules, diceRules, drainRules, oppositionRules, slotRules, switches } from "../reference/rules.js";
import type { Task } from "./assigning/slots.js";
import { type castingFields, type Difficulty, difficulties } from "./fields.js";
import { type Caster, type Opposition, plotPointsForTargets, type Seat } from "./outcome.js";

type CastingInput = Values<typeof castingFields>;

export const opposing = "opposing-";

export const adjustable: Readonly<Record<string, string>> = Object.fromEntries([
  ...sizes.map(nameOf).map((die) => [die, `${die}s in the roller's pool`]),
  ...sizes.map(nameOf).map((die) => [`${opposing}${die}`, `${die}s against the roller`]),
  ["difficulty", "a fixed difficulty"],
]);

interface Adjusted {
  readonly pool: readonly Rank[];
  /** Names the dice, and where each change came from. */
  lineOf(rule: Rule, label: string): Line;
  /** The same words, without the sources that are secret: all of them, unless some are given. */
  veiled(label: string, secret?: readonly string[]): string;
}

/** Added dice go at the end of the pool, smallest first. A pool loses only dice that it has, and never its last. */
export function adjusted(given: readonly Rank[], prefix: string, context: Pick<Context, "adjustments">): Adjusted {
  const pool = [...given];
  const modifiers: Modifier[] = [];
  const changes: { words: string; source?: string }[] = [];
  for (const size of sizes) {
    const found = context.adjustments(prefix + nameOf(size));
    modifiers.push(...found);
    changes.push(
      ...found.map(({ amount, source }) => ({ words: `${signed(amount)} ${nameOf(size)}`, source: inFull(source) })),
    );
    let left = total(found);
    for (; left > 0; left--) pool.push(size);
    for (; left < 0 && pool.includes(size) && pool.length > 1; left++) pool.splice(pool.lastIndexOf(size), 1);
    if (left < 0) changes.push({ words: `but too few ${nameOf(size)}s to lose` });
  }
  checkPoolSize(pool.length, "adjustments");
  const veiled: Adjusted["veiled"] = (label, secret) => {
    const listed = changes.map(({ words, source }) =>
      source === undefined ? words : `${words} ${secret && !secret.includes(source) ? source : "from the GM"}`,
    );
    return `${label}: ${namePool(pool)}${listed.length > 0 ? ` (${listed.join(", ")})` : ""}`;
  };
  return {
    pool,
    veiled,
    lineOf: (rule, label) => ({
      ...line(rule, veiled(label, [])),
      ...(changes.length > 0 && { modifiers }),
    }),
  };
}

/** Marks a line of dice as `about` does. If one of them comes from something unseen, players get `veiled` instead. */
function aboutDice(parties: readonly string[], whole: Line, veiled: string, seat?: Seat, otherwise?: Fact): Line {
  if (!whole.modifiers?.some(({ source }) => seat?.unseen.includes(inFull(source))))
    return about(parties, whole, otherwise);
  return about("gm", whole, about(parties, veiled, otherwise));
}

export function poolLine({ lineOf, veiled }: Adjusted, rule: Rule, seat?: Seat): Line {
  const own = veiled("Pool", seat ? [...seat.telltales, ...seat.unseen] : []);
  return aboutDice(["caster", "target"], lineOf(rule, "Pool"), own, seat, about("caster", own));
}

/** Further targets are paid for before the roll, so those plot points cannot go on its dice. */
function afterTargets(seat: Seat, { targets }: Task, context: Context): Seat {
  const price = plotPointsForTargets(targets);
  if (price > seat.plotPoints) {
    const problem = `${targets} targets cost ${count(price, "plot point")}, and the caster has ${seat.plotPoints}.`;
    context.refuse(slotRules.moreTargets, problem);
  }
  return { ...seat, plotPoints: Math.max(0, seat.plotPoints - price) };
}

/** Where an asset or a slot is from, and what its pack says of it. */
export function homebrewLines(used: Listed & { readonly note?: string }): Line[] {
  return [
    ...packLines(used),
    ...(used.note ? [about("caster", reminder(homebrewRule, `${used.name}: ${used.note}`))] : []),
  ];
}

export function readCaster(input: CastingInput, context: Context, task: Task, poolRule: Rule, seated?: Seat): Caster {
  const { magic, policy } = input;
  const seat = seated && afterTargets(seated, task, context);
  const plotPoints = Math.min(input.plotPoints, seat?.plotPoints ?? input.plotPoints);
  const assets = [...new Set(input.packAssets)];
  const added = (die: string): Modifier[] =>
    assets.filter((asset) => asset.die === die).map(({ name }) => modifier(homebrewRule, name, 1));
  const gathered = adjusted(input.pool, "", {
    adjustments: (die) => [...added(die), ...context.adjustments(die)],
  });
  context.explain(...[...assets, task.extra ?? []].flat().flatMap(homebrewLines));
  context.explain(poolLine(gathered, poolRule, seat));
  const { pool } = gathered;
  const explain = (...lines: Line[]): void => context.explain(...lines.map((one) => about("caster", one)));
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
  return { pool, task, magic, policy, plotPoints, heroicDrain, seat };
}

/** `usual` is the size of the two dice that the GM rolls when no difficulty is given. */
export function readDifficulty(
  given: Difficulty | undefined,
  context: Context,
  seat?: Seat,
  usual: Rank = d8,
): Difficulty {
  // A difficulty takes in the roller's stress, and that of anyone who is being healed.
  const explain = (whole: Line, veiled: string): void =>
    context.explain(aboutDice(["caster", "target"], whole, veiled, seat));
  const label = "Difficulty to beat";
  if (given?.kind === "fixed") {
    const terms = [modifier(oppositionRules.test, "fixed", given.difficulty), ...context.adjustments("difficulty")];
    const difficulty = Math.max(0, total(terms));
    explain(sumLine(oppositionRules.test, label, terms), `${label}: ${difficulty}`);
    return { kind: "fixed", difficulty };
  }
  const { pool, lineOf, veiled } = adjusted(given?.pool ?? [usual, usual], opposing, context);
  explain(lineOf(given ? oppositionRules.test : oppositionRules.difficulty, label), veiled(label, seat?.unseen));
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
  seat?: Seat,
): Opposition {
  const counterspell = counterspells.length > 0 ? [Math.max(...counterspells)] : [];
  const pools = given.map((own, index) => {
    checkPoolSize(own.length + counterspell.length, "counterspells");
    const { pool, lineOf, veiled } = adjusted([...own, ...counterspell], opposing, context);
    const several = index === given.length - 1 && targets > given.length;
    const label = several ? `Defenders ${index + 1} to ${targets}` : targets > 1 ? `Defender ${index + 1}` : "Defender";
    const defender = seat?.defenders[index] ?? "target";
    const unsourced = about(defender, veiled(label));
    context.explain(
      aboutDice(
        ["caster", defender],
        lineOf(oppositionRules.reaction, label),
        veiled(label, seat?.unseen),
        seat,
        unsourced,
      ),
    );
    return pool;
  });
  for (const die of counterspell) {
    const rule = counterspells.length > 1 ? counterspellRules.counterspellTerms : counterspellRules.counterspell;
    context.explain(about("target", line(rule, `The defense includes a ${nameOf(die)} for counterspelling.`)));
  }
  context.explain(
    about(
      "caster",
      line(
        slotRules.policyBeforeDefense,
        "The defense comes after the dice are assigned, so the policy totals no less than its two highest faces.",
      ),
    ),
  );
  return {
    kind: "defenders",
    pools: Array.from({ length: targets }, (_, index) => pools[Math.min(index, pools.length - 1)] as readonly Rank[]),
  };
}
