import { floats } from "../../../dice/arithmetic.js";
import { remembering } from "../../../engine/basics/memo.js";
import { dice } from "../dice/faces.js";
import { waysOf } from "../dice/grid.js";
import type { Check } from "../dice/pool.js";
import { addTallies, cancel, succeeds, type Tally } from "../dice/symbols.js";
import type { Casting } from "../mechanics/casting/plan.js";
import { offersFor } from "../mechanics/casting/spends.js";
import { combatSpends } from "../mechanics/spending/combat.js";
import type { Offer } from "../mechanics/spending/menu.js";

interface Purse {
  /** The net successes that can come up. */
  readonly lowest: number;
  readonly highest: number;
  /** The chance of net successes within a span, together with a triumph or, if it has such a price, the advantage. */
  affords(advantage: number | undefined, from: number, to: number): number;
}

const general = new Set(combatSpends(true).map(({ id }) => id));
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
  const paying = (price: number, row: number): number =>
    all.advantage.reduce((ways, advantage, column) => {
      const cell = row * stride + column;
      return ways + (all.cells[cell] as number) - (advantage < price ? (plain[cell] as number) : 0);
    }, 0);
  const byPrice = new Map<number, number[]>();
  const [lowest = 0] = all.successes;
  return {
    lowest,
    highest: lowest + all.successes.length - 1,
    affords(price = Number.POSITIVE_INFINITY, from, to): number {
      const rows = byPrice.get(price) ?? all.successes.map((_, row) => paying(price, row));
      byPrice.set(price, rows);
      let ways = 0;
      for (let successes = from; successes <= to; successes++) ways += rows[successes - lowest] ?? 0;
      return ways / all.total;
    },
  };
}

/** Tells apart checks whose odds differ. */
export function keyOf({ pool, added }: Check): string {
  const { proficiency, ability, boost, challenge, difficulty, setback } = pool;
  const { successes, advantage, triumph, despair } = added;
  return `${proficiency} ${ability} ${boost} ${challenge} ${difficulty} ${setback} ${successes} ${advantage} ${triumph} ${despair}`;
}

function ownOffers(casting: Casting, successes: number): Offer[] {
  const { difficulty, pool } = casting.check;
  const rolled = { difficulty, pool, successes, success: succeeds(successes), advantage: 0, triumph: 0, despair: 0 };
  return offersFor(casting, rolled).filter(({ id }) => !general.has(id));
}

function isOpen({ barred }: Offer): boolean {
  return barred === undefined;
}

/** For each of a spell's own spends, the chance of a roll that allows it and can pay for it. */
export function triggerOdds(): (casting: Casting) => Record<string, number> {
  const purses = remembering<Purse>();
  return (casting) => {
    const purse = purses(keyOf(casting.check), () => purseOf(casting.check));
    const { lowest, highest } = purse;
    const chances: Record<string, number> = {};
    const add = (offers: readonly Offer[], from: number, to: number): void => {
      for (const { id, price } of offers) chances[id] = (chances[id] ?? 0) + purse.affords(price.advantage, from, to);
    };
    add(ownOffers(casting, 0).filter(isOpen), lowest, 0);
    let mostOpen: number | undefined;
    // More successes only ever open spends, so there is no need to look again once all are open that can be.
    for (let successes = 1; successes <= highest; successes++) {
      const offers = ownOffers(casting, successes);
      const open = offers.filter(isOpen);
      mostOpen ??= (open.length === offers.length ? open : ownOffers(casting, highest).filter(isOpen)).length;
      add(open, successes, open.length === mostOpen ? highest : successes);
      if (open.length === mostOpen) break;
    }
    return chances;
  };
}
