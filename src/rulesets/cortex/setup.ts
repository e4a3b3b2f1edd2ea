import { reject } from "../../engine/errors.js";
import type { Values } from "../../engine/fields.js";
import type { Rule } from "../../engine/rule.js";
import type { Context } from "../../engine/ruleset.js";
import {
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  signed,
  sumLine,
  total,
  warning,
} from "../../engine/working.js";
import { checkPoolSize, namePool } from "./dice.js";
import type { castingFields, Difficulty } from "./fields.js";
import { type Caster, type Opposition, plotPointsForTargets } from "./outcome.js";
import { d4, d8, nameOf, type Rank, sizes } from "./ranks.js";
import { counterspellRules, diceRules, drainRules, oppositionRules, slotRules, switches } from "./rules.js";
import type { Task } from "./slots.js";

type CastingInput = Values<typeof castingFields>;

const opposing = "opposing-";

export const adjustable: Readonly<Record<string, string>> = Object.fromEntries([
  ...sizes.map(nameOf).map((die) => [die, `${die}s in the caster's pool`]),
  ...sizes.map(nameOf).map((die) => [`${opposing}${die}`, `${die}s against the caster`]),
  ["difficulty", "a fixed difficulty"],
]);

interface Adjusted {
  readonly pool: readonly Rank[];
  /** Names the dice, and where each change came from. */
  lineOf(rule: Rule, label: string): Line;
}

/** Added dice go at the end of the pool, smallest first. */
function adjusted(given: readonly Rank[], prefix: string, context: Context): Adjusted {
  const pool = [...given];
  const modifiers: Modifier[] = [];
  const changes: string[] = [];
  for (const size of sizes) {
    const found = context.adjustments(prefix + nameOf(size));
    modifiers.push(...found);
    changes.push(...found.map(({ amount, source }) => `${signed(amount)} ${nameOf(size)} ${source}`));
    const net = total(found);
    for (let added = 0; added < net; added++) pool.push(size);
    for (let removed = 0; removed > net; removed--) {
      const index = pool.lastIndexOf(size);
      if (index < 0) reject(`${namePool(given)} has too few ${nameOf(size)}s to lose ${-net}.`, "adjustments");
      pool.splice(index, 1);
    }
  }
  checkPoolSize(pool.length, "adjustments");
  return {
    pool,
    lineOf(rule, label): Line {
      const plain = `${label}: ${namePool(pool)}`;
      return changes.length === 0
        ? line(rule, plain)
        : { ...line(rule, `${plain} (${changes.join(", ")})`), modifiers };
    },
  };
}

export function readCaster(input: CastingInput, context: Context, task: Task, poolRule: Rule): Caster {
  const { magic, policy, plotPoints } = input;
  const { pool, lineOf } = adjusted(input.pool, "", context);
  context.explain(lineOf(poolRule, "Pool"));
  if (!pool.includes(magic) && !pool.includes(d4)) {
    context.explain(warning(diceRules.magicAspect, `The pool has no ${nameOf(magic)} for the Magic aspect.`));
  }
  const heroicDrain = context.isOn(switches.heroicDrain);
  context.explain(
    line(drainRules.drainSize, `Drain starts as the primary effect die, hit or miss. Magic aspect: ${nameOf(magic)}.`),
    line(slotRules.policy, `Policy ${policy.id}: ${policy.ranksBy}.`),
  );
  if (plotPoints > 0) {
    context.explain(line(slotRules.policySpending, `The policy may spend ${count(plotPoints, "plot point")}.`));
  }
  if (task.targets > 1) {
    const price = count(plotPointsForTargets(task.targets), "plot point");
    context.explain(line(slotRules.moreTargets, `${task.targets} targets cost ${price}. Odds are for the first.`));
  }
  return { pool, task, magic, policy, plotPoints, heroicDrain };
}

/** `usual` is the size of the two dice that the GM rolls when no difficulty is given. */
export function readDifficulty(given: Difficulty | undefined, context: Context, usual: Rank = d8): Difficulty {
  if (given?.kind === "fixed") {
    const terms = [modifier(oppositionRules.test, "fixed", given.difficulty), ...context.adjustments("difficulty")];
    context.explain(sumLine(oppositionRules.test, "Difficulty to beat", terms));
    return { kind: "fixed", difficulty: Math.max(0, total(terms)) };
  }
  const { pool, lineOf } = adjusted(given?.pool ?? [usual, usual], opposing, context);
  context.explain(lineOf(given ? oppositionRules.test : oppositionRules.difficulty, "Difficulty to beat"));
  return { kind: "dice", pool };
}

/** Targets beyond the pools given defend with the last of them. */
export function readDefenders(
  given: readonly (readonly Rank[])[],
  targets: number,
  counterspells: readonly Rank[],
  context: Context,
): Opposition {
  const counterspell = counterspells.length > 0 ? [Math.max(...counterspells)] : [];
  const pools = given.map((own, index) => {
    checkPoolSize(own.length + counterspell.length, "counterspells");
    const { pool, lineOf } = adjusted([...own, ...counterspell], opposing, context);
    const several = index === given.length - 1 && targets > given.length;
    const label = several ? `Defenders ${index + 1} to ${targets}` : targets > 1 ? `Defender ${index + 1}` : "Defender";
    context.explain(lineOf(oppositionRules.reaction, label));
    return pool;
  });
  for (const die of counterspell) {
    const rule = counterspells.length > 1 ? counterspellRules.counterspellTerms : counterspellRules.counterspell;
    context.explain(line(rule, `The defense includes a ${nameOf(die)} for counterspelling.`));
  }
  context.explain(
    line(slotRules.policyBeforeDefense, "The caster assigns first, so the policy puts the highest total ahead of all."),
  );
  return {
    kind: "defenders",
    pools: Array.from({ length: targets }, (_, index) => pools[Math.min(index, pools.length - 1)] as readonly Rank[]),
  };
}
