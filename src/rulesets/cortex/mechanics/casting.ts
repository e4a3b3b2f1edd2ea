import { type Chance, done, each, numbered, roll } from "../../../dice/index.js";
import { sum } from "../../../engine/facts/index.js";
import { diceInTotal, type Hand, highestFaces, poolOf } from "../dice/pool.js";
import { d6, nameOf, type Rank, type RankName, stepped } from "../dice/ranks.js";
import { assign } from "./assigning/assign.js";
import { type Assignment, assignmentsOf } from "./assigning/assignments.js";
import { pick } from "./assigning/policies.js";
import { contestVerdict, testVerdict, type Verdict } from "./effect.js";
import type { Difficulty } from "./fields.js";
import {
  type Caster,
  type Hitches,
  hitchesOf,
  type Opposition,
  type Outcome,
  outcomeOf,
  plainRoller,
} from "./outcome.js";

/** What one target, or the difficulty in its place, put up against the caster. */
export interface Resistance {
  readonly total: number;
  readonly hitches: number;
  readonly verdict: Verdict;
}

/** A casting with all its dice rolled and assigned. */
export interface Casting {
  readonly hitches: number;
  readonly assignment: Assignment;
  /** One for each target. */
  readonly against: readonly Resistance[];
}

/** A complication that hitches put on offer, and the plot points that change hands if it is taken. */
export interface ComplicationOffer {
  readonly die: RankName;
  readonly plotPoints: number;
}

export interface CastingResult extends Outcome, Hitches {
  readonly total: number;
  /** The total that the caster was up against, the first defender's if there are several. */
  readonly opposition: number;
  readonly drainDie: RankName;
  /** The GM's to buy, by paying the caster. */
  readonly complication: ComplicationOffer | null;
  /** The 1s among the difficulty dice. */
  readonly opportunities: number;
}

function casterRoll({ pool, participants }: Caster): Chance<Hand> {
  return roll({ id: "pool", by: participants.roller, label: "Pool", pool: poolOf(pool) });
}

function difficultyRoll(difficulty: Difficulty): Chance<Omit<Resistance, "verdict">> {
  if (difficulty.kind === "fixed") return done({ total: difficulty.difficulty, hitches: 0 });
  return roll({ id: "opposition", by: "gm", label: "Difficulty", pool: poolOf(difficulty.pool) }).map(
    ({ usable, hitches }) => ({ total: sum(highestFaces(usable, diceInTotal)), hitches }),
  );
}

function test(caster: Caster, difficulty: Difficulty): Chance<Casting> {
  const pool = casterRoll(caster);
  return difficultyRoll(difficulty).step((opposed) =>
    pool.step((hand) =>
      assign({ caster, hand, difficulty: opposed.total }).map((assignment) => {
        const resistance = { ...opposed, verdict: testVerdict(assignment.total, opposed.total) };
        return { hitches: hand.hitches, assignment, against: new Array(caster.task.targets).fill(resistance) };
      }),
    ),
  );
}

function contest(caster: Caster, pools: readonly (readonly Rank[])[]): Chance<Casting> {
  const { isShared, defenders } = caster.participants;
  const defend = (pool: readonly Rank[], index: number, toBeat: number): Chance<Resistance> => {
    const defender = plainRoller(pool);
    const who = pools.length > 1 ? `Defender ${index + 1}` : "Defender";
    // On a phone of their own, a defender may see nothing of the roll that set the number.
    const label = isShared ? `${who}, to beat ${toBeat}` : who;
    const by = defenders[index] ?? "defender";
    return roll({ id: numbered("opposition", index), by, label, pool: poolOf(pool) }).map((hand) => {
      const { total, primary } = pick(defender, assignmentsOf(hand, defender.task, defender.plotPoints));
      return { total, hitches: hand.hitches, verdict: contestVerdict(toBeat, total, primary) };
    });
  };
  return casterRoll(caster).step((hand) =>
    assign({ caster, hand }).step((assignment) => {
      const defenses = pools.map((pool, index) => defend(pool, index, assignment.total));
      return each(defenses).map((against) => ({ hitches: hand.hitches, assignment, against }));
    }),
  );
}

export function rollCasting(caster: Caster, opposition: Opposition): Chance<Casting> {
  return opposition.kind === "defenders" ? contest(caster, opposition.pools) : test(caster, opposition);
}

export function firstResistance({ against }: Casting): Resistance {
  return against[0] as Resistance;
}

export function offerFor(hitches: number, free: boolean): ComplicationOffer | null {
  return hitches === 0 ? null : { die: nameOf(stepped(d6, hitches - 1)), plotPoints: free ? 0 : 1 };
}

export function resultOf(caster: Caster, opposition: Opposition, casting: Casting): CastingResult {
  const { assignment } = casting;
  const first = firstResistance(casting);
  const { hitches, botch } = hitchesOf(caster, casting.hitches);
  return {
    ...outcomeOf(caster, assignment, first.verdict),
    total: assignment.total,
    opposition: first.total,
    hitches,
    botch,
    drainDie: nameOf(assignment.drainDie),
    complication: offerFor(hitches, botch),
    opportunities: opposition.kind === "defenders" ? 0 : first.hitches,
  };
}
