import type { Bar } from "../../../engine/actions/charts.js";
import type { Spread } from "../../../engine/actions/figures.js";
import { reservesOf } from "../../../rulesets/gurps/campaign/harm.js";
import type { Person } from "../../../rulesets/gurps/campaign/shapes.js";
import { traitOf } from "../../../rulesets/gurps/campaign/traits.js";
import { stuns } from "../../../rulesets/gurps/mechanics/damage.js";
import { empties, type Track } from "../../../rulesets/gurps/mechanics/drain.js";

const emptied: Readonly<Record<Track, string>> = { fatigue: "collapse", injury: "no HP left" };

function amountsOf({ distribution }: Spread): [amount: number, chance: number][] {
  return Object.entries(distribution)
    .map(([amount, chance]): [number, number] => [Number(amount), chance])
    .sort(([a], [b]) => a - b);
}

/** Damage in bands, by what it would do to the target as they stand. */
export function damageBars(damage: Spread, target: Person, track: Track): Bar[] {
  const ht = traitOf(target, "ht");
  function fateAt(amount: number): string {
    if (amount === 0) return "unhurt";
    if (empties(reservesOf(target)[track], amount)) return emptied[track];
    if (track === "fatigue") return "tired";
    return ht !== undefined && stuns(amount, ht) ? "stunned" : "hurt";
  }
  const amounts = amountsOf(damage);
  return [...new Set(amounts.map(([amount]) => fateAt(amount)))].map((fate) => {
    const band = amounts.filter(([amount]) => fateAt(amount) === fate);
    const ends = new Set([band[0]?.[0], band.at(-1)?.[0]]);
    return { label: `${[...ends].join("–")}, ${fate}`, chance: band.reduce((sum, [, chance]) => sum + chance, 0) };
  });
}

/** Each amount of drain, with what it would leave the caster. */
export function drainBars(drain: Spread, caster: Person): Bar[] {
  const left = reservesOf(caster)[drain.track as Track];
  return amountsOf(drain).map(([amount, chance]) => ({
    label: `${amount}, ${empties(left, amount) ? emptied[drain.track as Track] : `leaves ${left - amount}`}`,
    chance,
  }));
}
