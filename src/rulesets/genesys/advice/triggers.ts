import { floats } from "../../../dice/arithmetic.js";
import { remembering } from "../../../engine/advice.js";
import { offersFor } from "../casting/offers.js";
import type { Casting } from "../casting/plan.js";
import { dice } from "../dice/faces.js";
import { waysOf } from "../dice/grid.js";
import type { Check } from "../dice/pool.js";
import { addTallies, cancel, succeeds, type Tally } from "../dice/symbols.js";
import { helpfulSpends, hostileSpends, recoverStrain } from "../spending/combat.js";
import type { Offer } from "../spending/menu.js";

/** The chance of each number of net successes together with the symbols to pay a price. */
interface Purse {
  readonly successes: readonly number[];
  affords(advantage: number): readonly number[];
}

const general = new Set([recoverStrain, ...helpfulSpends, ...hostileSpends].map(({ id }) => id));
const triumphFaces = dice.proficiency.faces.map(({ value }) => cancel(value)).filter(({ triumph }) => triumph > 0);

/**
 * A roll pays with a triumph, or else with advantage. The rolls without a triumph come from the kernel's own grids, by
 * inclusion and exclusion over the dice that show one.
 */
function purseOf({ pool, added }: Check): Purse {
  const all = waysOf(floats, pool, added);
  const stride = all.advantage.length;
  const plain = new Float64Array(all.cells.length);
  let shown: Tally = added;
  let factor = added.triumph > 0 ? 0 : 1;
  for (let fixed = 0; fixed <= pool.proficiency; fixed++) {
    const rest = fixed === 0 ? all : waysOf(floats, { ...pool, proficiency: pool.proficiency - fixed }, shown);
    const width = rest.advantage.length;
    for (const [row, successes] of rest.successes.entries()) {
      const corner = all.successes.indexOf(successes) * stride + all.advantage.indexOf(rest.advantage[0] ?? 0);
      floats.addScaled(plain, rest.cells, row * width, (row + 1) * width, corner - row * width, factor);
    }
    shown = addTallies(shown, triumphFaces[0] as Tally);
    factor = (-factor * triumphFaces.length * (pool.proficiency - fixed)) / (fixed + 1);
  }
  const known = remembering<number[]>();
  const paying = (price: number, row: number): number =>
    all.advantage.reduce((ways, advantage, column) => {
      const cell = row * stride + column;
      return ways + (all.cells[cell] as number) - (advantage < price ? (plain[cell] as number) : 0);
    }, 0);
  return {
    successes: all.successes,
    affords: (price) => known(String(price), () => all.successes.map((_, row) => paying(price, row) / all.total)),
  };
}

function ownOffers(casting: Casting, successes: number): Offer[] {
  const { difficulty, pool, added } = casting.check;
  const rolled = { ...added, difficulty, pool, successes, success: succeeds(successes) };
  return offersFor(casting, rolled).filter(({ id, barred }) => !barred && !general.has(id));
}

/** For each of a spell's own spends, the chance of a roll that allows it and can pay for it. */
export function triggerOdds(): (casting: Casting) => Record<string, number> {
  const purses = remembering<Purse>();
  return (casting) => {
    const { pool, added } = casting.check;
    const purse = purses(JSON.stringify([pool, added]), () => purseOf(casting.check));
    const onMiss = ownOffers(casting, 0);
    const atBest = ownOffers(casting, purse.successes.at(-1) ?? 0);
    const chances: Record<string, number> = {};
    let offers = onMiss;
    for (const [row, successes] of purse.successes.entries()) {
      // More successes only ever open spends, so there is no need to look again once all are open.
      if (succeeds(successes) && (offers === onMiss || offers.length < atBest.length)) {
        offers = ownOffers(casting, successes);
      }
      for (const { id, price } of offers) {
        chances[id] = (chances[id] ?? 0) + (purse.affords(price.advantage ?? Number.POSITIVE_INFINITY)[row] ?? 0);
      }
    }
    return chances;
  };
}
