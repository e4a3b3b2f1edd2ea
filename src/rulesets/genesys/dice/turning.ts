import { type Chance, choose, done, type Option, type Roll, roll } from "../../../dice/chance.js";
import type { Die, Face } from "../../../dice/pool.js";
import { capitalized } from "../../../engine/facts/working.js";
import { dice } from "./faces.js";
import { addTallies, cancel, type Symbols, type Tally } from "./symbols.js";

/** A curse that lets its caster turn a die. */
export interface Meddler {
  readonly power: "misfortune" | "doom";
  readonly by: string;
}

interface Shown {
  readonly die: Die<Symbols>;
  readonly symbols: Symbols;
}

const facesAllowed: Readonly<Record<Meddler["power"], (shown: Shown) => readonly Face<Symbols>[]>> = {
  misfortune: ({ die }) => (die === dice.setback ? die.faces.filter(({ value }) => value.failure > 0) : []),
  doom: ({ die, symbols }) => (symbols.triumph + symbols.despair > 0 ? [] : die.faces),
};

function nameFace({ die, symbols }: Shown): string {
  return die.faces.find(({ value }) => value === symbols)?.label.replace("-", "blank") ?? "blank";
}

function tallyOf(shown: readonly Shown[], added: Tally): Tally {
  return shown.reduce((sum, { symbols }) => addTallies(sum, cancel(symbols)), added);
}

function turnDie({ power, by }: Meddler, shown: readonly Shown[], added: Tally): Chance<readonly Shown[]> {
  const none: Option<readonly Shown[]> = { id: "none", label: "Leave the dice as they are", value: shown };
  const turns = shown.flatMap((from, index) =>
    facesAllowed[power](from).flatMap(({ value }) => {
      const to = { die: from.die, symbols: value };
      const [before, after] = [nameFace(from), nameFace(to)];
      const label = `Turn ${from.die.name} from ${before} to ${after}`;
      return before === after
        ? []
        : [{ id: `${from.die.name}:${before}:${after}`, label, value: shown.with(index, to) }];
    }),
  );
  if (turns.length === 0) return done(shown);
  const options = [none, ...new Map(turns.map((turn) => [turn.id, turn])).values()];
  const worse = (a: Option<readonly Shown[]>, b: Option<readonly Shown[]>): number => {
    const [first, second] = [tallyOf(a.value, added), tallyOf(b.value, added)];
    return first.successes - second.successes || second.despair - first.despair || first.advantage - second.advantage;
  };
  return choose({
    id: "turned",
    by,
    label: capitalized(power),
    options: () => options,
    policy: { name: "the fewest successes", pick: () => options.toSorted(worse)[0] ?? none },
  });
}

/** Makes a roll face by face, and lets each meddler turn a die before the symbols are counted. */
export function meddledRoll(spec: Roll<Symbols, Tally>, meddlers: readonly Meddler[]): Chance<Tally> {
  if (meddlers.length === 0) return roll(spec);
  const added = spec.pool.empty;
  const thrown = roll<Symbols, readonly Shown[]>({
    ...spec,
    pool: { dice: spec.pool.dice, empty: [], add: (shown, symbols, die) => [...shown, { die, symbols }] },
  });
  return meddlers
    .reduce((sofar, meddler) => sofar.step((shown) => turnDie(meddler, shown, added)), thrown)
    .map((shown) => tallyOf(shown, added));
}
