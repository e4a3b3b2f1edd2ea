import { floats } from "../../../dice/index.js";
import { type Spread, spreadOf } from "../../../engine/actions/index.js";
import { chanceToDrop, collapseChain, expected, type Stakes, type Turns } from "../../../engine/advice/index.js";
import { remembering } from "../../../engine/basics/index.js";
import { total } from "../../../engine/facts/index.js";
import { consciousnessTerms, healthTerms, type Reserves, reservesOf } from "../campaign/harm.js";
import type { GurpsView, Person } from "../campaign/shapes.js";
import { karmaLeft, traitOf } from "../campaign/traits.js";
import { drainFigures, laterDrains, mustWait, type Repeatable } from "../dice/kernel/drain-odds.js";
import { chanceToMake } from "../dice/success.js";
import { deathRollsBetween, isPastHope } from "../mechanics/damage.js";
import { shockFrom, type Track } from "../mechanics/drain.js";

/** What harm wears down: the two tracks, and the Karma that goes on missed death rolls. */
export interface Wear extends Reserves {
  readonly karma: number;
}

/** How well someone bears harm. */
export interface Hardiness {
  readonly wear: Wear;
  readonly ht: number;
  /** The chances to make one death roll, and one roll to stay conscious. */
  readonly lives: number;
  readonly stays: number;
}

export function unhurt(ht: number): Hardiness {
  const made = chanceToMake(ht);
  return { wear: { fatigue: Number.POSITIVE_INFINITY, injury: ht, karma: 0 }, ht, lives: made, stays: made };
}

export function hardinessOf(view: GurpsView, person: Person): Hardiness {
  const wear = { ...reservesOf(person), karma: karmaLeft(person) };
  const ht = traitOf(person, "ht");
  if (ht === undefined) return { wear, ht: Number.POSITIVE_INFINITY, lives: 1, stays: 1 };
  // A spirit gets no roll, and is disrupted.
  const stays = person.sheet.kind === "spirit" ? 0 : chanceToMake(total(consciousnessTerms(view, person)));
  return { wear, ht, lives: chanceToMake(total(healthTerms(view, person))), stays };
}

/** Leaves out what cannot happen. */
export function followedBy<State, Next>(turns: Turns<State>, next: (state: State) => Turns<Next>): Turns<Next> {
  const all: [Next | undefined, number][] = [];
  for (const turn of turns) {
    if (turn[1] === 0) continue;
    if (turn[0] === undefined) all.push([undefined, turn[1]]);
    else for (const after of next(turn[0])) if (after[1] > 0) all.push([after[0], turn[1] * after[1]]);
  }
  return all;
}

function deathRoll({ lives }: Hardiness, wear: Wear): Turns<Wear> {
  const misses = 1 - lives;
  const dies = wear.karma > 0 ? misses ** 3 : misses;
  return [
    [wear, lives],
    [{ fatigue: wear.fatigue, injury: wear.injury, karma: wear.karma - 1 }, misses - dies],
    [undefined, dies],
  ];
}

function startTurn({ stays }: Hardiness, wear: Wear): Turns<Wear> {
  const chance = wear.injury > 0 ? 1 : stays;
  return [
    [wear, chance],
    [undefined, 1 - chance],
  ];
}

/** Where some harm leaves someone by the time that they could next act. */
export function afterHarm(hardiness: Hardiness, before: Wear, track: Track, amount: number): Turns<Wear> {
  const wear = { fatigue: before.fatigue, injury: before.injury, karma: before.karma };
  wear[track] -= amount;
  if (wear.fatigue <= 0 || (wear.injury < before.injury && isPastHope(hardiness.ht, wear.injury)))
    return [[undefined, 1]];
  const alive = deathRollsBetween(hardiness.ht, before.injury, wear.injury).reduce<Turns<Wear>>(
    (turns) => followedBy(turns, (sofar) => deathRoll(hardiness, sofar)),
    [[wear, 1]],
  );
  return followedBy(alive, (sofar) => startTurn(hardiness, sofar));
}

/** The chance that damage leaves someone dead or unconscious before they can act again. */
export function takeOutChance(hardiness: Hardiness, track: Track, damage: Spread): number {
  return expected(damage, (amount) =>
    amount === "0" ? 0 : chanceToDrop(afterHarm(hardiness, hardiness.wear, track, Number(amount))),
  );
}

/**
 * The same for a caster and their drain, and how many casts it takes. `drained` is the command's drain, which is none
 * where the rolls that open the turn stop the cast. The chain starts from a cast that is made, and so past those rolls.
 */
export function collapseOdds(hardiness: Hardiness, action: Repeatable, drained: Spread): Stakes {
  const { drain, karma } = action;
  const drainsUnder = remembering<Spread>();

  function cast(before: Wear, { distribution }: Spread): Turns<Wear & { shock: number }> {
    return Object.entries(distribution).flatMap(([value, chance]) => {
      const amount = Number(value);
      const shock = shockFrom(drain, amount);
      const waits = mustWait(action, shock);
      const turns = afterHarm(hardiness, before, drain.track, amount);
      return (waits ? followedBy(turns, (wear) => startTurn(hardiness, wear)) : turns).map(
        ([wear, share]) => [wear && { ...wear, shock: waits ? 0 : shock }, chance * share] as const,
      );
    });
  }

  const chain = collapseChain<Wear & { shock: number }>((state) =>
    cast(
      state,
      drainsUnder(String(state.shock), () => spreadOf(floats, laterDrains(floats, action, state.shock))),
    ),
  );
  const first = drainFigures(floats, { ...action, drain: { ...drain, left: undefined } }).drain;
  const stakes = chain(cast({ ...hardiness.wear, karma: hardiness.wear.karma - karma.committed.length }, first));
  return { ...stakes, collapse: stakes.collapse * (drained.mean / first.mean) };
}
