import { floats } from "../../../dice/index.js";
import { type AttackOutcome, byDrain, noHarm } from "../../../engine/advice/index.js";
import { remembering } from "../../../engine/basics/index.js";
import { sum } from "../../../engine/facts/index.js";
import { picksOf } from "../dice/kernel/tally.js";
import { noDie, type Rank } from "../dice/ranks.js";
import type { Layout } from "../mechanics/assigning/assignments.js";
import type { Roller } from "../mechanics/assigning/policies.js";
import { contestVerdict, drainOf, finalEffect, type Verdict } from "../mechanics/effect.js";
import { type Caster, plainRoller, stepsOnDrain } from "../mechanics/outcome.js";

/** A total and the dice beside it, with the chance of rolling those. */
interface Hand {
  readonly layout: Layout;
  readonly totals: readonly (readonly [total: number, chance: number])[];
}

function handsOf(roller: Roller): Hand[] {
  const rows = picksOf(floats, roller).map(([layout, row]) => ({
    layout,
    row: Array.from(row),
  }));
  const rolls = sum(rows.flatMap(({ row }) => row));
  return rows.map(({ layout, row }) => ({
    layout,
    totals: row.flatMap((ways, total) => (ways > 0 ? [[total, ways / rolls] as const] : [])),
  }));
}

/**
 * The stress and the Drain of attacks, as ranks. A scene has thousands of pairs of pools but few pools, so each is tallied
 * once, and each defense is judged once against each total.
 */
export function contestOdds(): (caster: Caster, defense: readonly Rank[]) => AttackOutcome[] {
  const [hands, contests] = [remembering<Hand[]>(), remembering<AttackOutcome[]>()];
  const defenses = remembering<(total: number) => number[]>();
  const verdicts: Verdict[] = [];
  const numbers = remembering<number>();
  const numberOf = (verdict: Verdict): number =>
    numbers(`${verdict.success} ${verdict.heroicSteps} ${verdict.defenderEffect}`, () => verdicts.push(verdict) - 1);

  /** For a total, the chance of each verdict, by its number. */
  function judge(defense: readonly Rank[]): (total: number) => number[] {
    const answers = handsOf(plainRoller(defense));
    const byTotal: number[][] = [];
    return (total) => {
      if (byTotal[total]) return byTotal[total];
      const chances: number[] = [];
      for (const { layout, totals } of answers) {
        for (const [answer, chance] of totals) {
          const number = numberOf(contestVerdict(total, answer, layout.primary));
          chances[number] = (chances[number] ?? 0) + chance;
        }
      }
      byTotal[total] = Array.from(chances, (chance) => chance ?? 0);
      return byTotal[total];
    };
  }

  function contest(caster: Caster, own: readonly Hand[], against: (total: number) => number[]): AttackOutcome[] {
    const rolls: [string, string, number][] = [];
    for (const { layout, totals } of own) {
      const chances: number[] = [];
      for (const [total, chance] of totals) {
        const shares = against(total);
        for (let number = 0; number < shares.length; number++)
          chances[number] = (chances[number] ?? 0) + chance * (shares[number] as number);
      }
      chances.forEach((chance, number) => {
        if (chance === 0) return;
        const verdict = verdicts[number] as Verdict;
        const { rank, track } = drainOf(layout, caster.magic, stepsOnDrain(caster, verdict));
        const drain = caster.task.drain && rank !== noDie ? `${rank} ${track}` : noHarm;
        rolls.push([String(finalEffect(layout.primary, verdict)), drain, chance]);
      });
    }
    return byDrain(rolls);
  }

  return (caster, defense) => {
    const { pool, magic, policy, task, heroicDrain } = caster;
    const ours = `${pool.toSorted()} ${magic} ${policy.id} ${task.drain} ${task.services} ${heroicDrain}`;
    const theirs = String(defense.toSorted());
    return contests(`${ours} ${theirs}`, () =>
      contest(
        caster,
        hands(ours, () => handsOf(caster)),
        defenses(theirs, () => judge(defense)),
      ),
    );
  };
}
