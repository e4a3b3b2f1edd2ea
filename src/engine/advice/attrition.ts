import { chartOf, type Endurance, type Harms, type Moves, noHarm, type Place } from "./endurance.js";

/** One drain that an attack can bring, and the chance of each harm to the target given that drain. */
export interface AttackOutcome {
  readonly drain: string;
  readonly chance: number;
  readonly harms: Harms;
}

/** An attack that is made again and again on a target who does not strike back. */
export interface RepeatedAttack<Target = unknown, Attacker = unknown> {
  readonly target: Endurance<Target>;
  /** Absent where attacking wears nobody down. */
  readonly attacker?: Endurance<Attacker>;
  /** The turns that one attack takes, if more than one. */
  readonly turns?: number;
  /** One attack from these states. The same odds should come as the same objects. */
  outcomes(target: Target, attacker: Attacker): readonly AttackOutcome[];
}

export function withoutDrain(harms: Harms): AttackOutcome[] {
  return [{ drain: noHarm, chance: 1, harms }];
}

/** The outcomes of one roll that decides both the harm and the drain. */
export function byDrain(rolls: Iterable<readonly [harm: string, drain: string, chance: number]>): AttackOutcome[] {
  const outcomes = new Map<string, { drain: string; chance: number; harms: Record<string, number> }>();
  for (const [harm, drain, chance] of rolls) {
    const outcome = outcomes.get(drain) ?? { drain, chance: 0, harms: {} };
    outcome.chance += chance;
    outcome.harms[harm] = (outcome.harms[harm] ?? 0) + chance;
    outcomes.set(drain, outcome);
  }
  for (const { harms, chance } of outcomes.values()) for (const harm in harms) (harms[harm] as number) /= chance;
  return [...outcomes.values()];
}

const tireless: Endurance<null> = { start: null, after: () => [[null, 1]] };

/**
 * What follows from a pair of states, until someone drops or the pair is one that is still being solved. Each `timed` is
 * a chance multiplied by the mean number of attacks that it takes.
 */
interface Course {
  isSolved: boolean;
  drops: number;
  timed: number;
  collapses: number;
  returns?: Return[];
}

/** The ways back to a pair that is still being solved. */
interface Return {
  readonly to: Course;
  chance: number;
  timed: number;
}

function goOn(course: Course, next: Course, chance: number, timed: number): void {
  if (!next.isSolved) {
    const earlier = course.returns?.find(({ to }) => to === next);
    if (earlier) {
      earlier.chance += chance;
      earlier.timed += timed;
    } else course.returns = [...(course.returns ?? []), { to: next, chance, timed }];
    return;
  }
  course.drops += chance * next.drops;
  course.timed += timed * next.drops + chance * next.timed;
  course.collapses += chance * next.collapses;
  if (!next.returns) return;
  for (const way of next.returns) goOn(course, way.to, chance * way.chance, timed * way.chance + chance * way.timed);
}

/** Divides out the ways in which a pair of states leads back to itself. */
function close(course: Course): void {
  course.isSolved = true;
  const loop = course.returns?.find(({ to }) => to === course);
  if (!course.returns || !loop) return;
  const ways = course.returns.filter((way) => way !== loop);
  course.returns = ways.length > 0 ? ways : undefined;
  // Summing the ways out keeps the precision that 1 less the ways back would lose.
  const leaves = ways.reduce((sum, { chance }) => sum + chance, course.drops + course.collapses);
  if (leaves === 0) return;
  const delay = loop.timed / leaves;
  course.timed = (course.timed + course.drops * delay) / leaves;
  course.drops /= leaves;
  course.collapses /= leaves;
  for (const way of ways) {
    way.timed = (way.timed + way.chance * delay) / leaves;
    way.chance /= leaves;
  }
}

/** The chance that the first attack drops the target, or nothing if it can do no harm at all. */
export function dropsAtOnce({ target, attacker = tireless, outcomes }: RepeatedAttack): number | undefined {
  const { start, movesFrom } = chartOf(target);
  const first = outcomes(target.start, attacker.start);
  const hurts = first.some(({ harms }) => Object.entries(harms).some(([harm, share]) => harm !== noHarm && share > 0));
  const chance = first.reduce((sum, one) => sum + one.chance * movesFrom(start, one.harms).drops, 0);
  return hurts ? Math.min(1, chance) : undefined;
}

export interface Attrition {
  /** The chance that the target ever drops. It counts as that if both drop to one attack. */
  readonly drops: number;
  /** The chance that the attacker collapses first. */
  readonly collapses: number;
  /** The mean turns until the target drops, in the fights where that happens. Absent if it never does. */
  readonly turns?: number;
}

/** Solves the Markov chain over the target's and the attacker's states. */
export function attrition(attack: RepeatedAttack): Attrition {
  const [target, attacker] = [chartOf(attack.target), chartOf(attack.attacker ?? tireless)];
  const courses: Course[][] = [];

  function rowOf({ index }: Place): Course[] {
    courses[index] ??= [];
    return courses[index];
  }

  /** By the attacker's state. Many of the attacker's states lead to one, with the same hit beside it. */
  const sums = new Map<object, Course[]>();

  /** What follows from a hit's states of the target, with the attacker in one state. It takes no time of its own. */
  function sumOver(hit: Moves, known: Course[], tired: Place): Course {
    const kept = sums.get(hit) ?? [];
    const earlier = kept[tired.index];
    if (earlier) return earlier;
    const sum: Course = { isSolved: true, drops: 0, timed: 0, collapses: 0, returns: undefined };
    for (let column = 0; column < hit.places.length; column++) {
      const hurt = hit.places[column] as Place;
      goOn(sum, known[hurt.index] ?? solve(hurt, tired), hit.chances[column] as number, 0);
    }
    kept[tired.index] = sum;
    sums.set(hit, kept);
    return sum;
  }

  function solve(hurt: Place, tired: Place): Course {
    const course: Course = { isSolved: false, drops: 0, timed: 0, collapses: 0, returns: undefined };
    rowOf(tired)[hurt.index] = course;
    for (const { chance, harms, drain } of attack.outcomes(hurt.state, tired.state)) {
      const hit = target.movesFrom(hurt, harms);
      const drained = attacker.movesFrom(tired, drain);
      course.drops += chance * hit.drops;
      course.timed += chance * hit.drops;
      course.collapses += chance * hit.stays * drained.drops;
      for (let row = 0; row < drained.places.length; row++) {
        const nextTired = drained.places[row] as Place;
        const share = chance * (drained.chances[row] as number);
        const known = rowOf(nextTired);
        const onward = sumOver(hit, known, nextTired);
        goOn(course, onward, share, share);
      }
    }
    close(course);
    return course;
  }

  const { drops, timed, collapses } = solve(target.start, attacker.start);
  // The chances of the two ends add up to 1, but for rounding.
  const ends = drops + collapses || 1;
  return {
    drops: drops / ends,
    collapses: collapses / ends,
    ...(drops > 0 && { turns: (timed / drops) * (attack.turns ?? 1) }),
  };
}
