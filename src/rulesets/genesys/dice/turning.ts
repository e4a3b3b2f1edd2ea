import { type Chance, choose, done, type Face, type Option, type Roll, roll } from "../../../dice/index.js";
import { once } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { type DieName, dice } from "./faces.js";
import { addTallies, cancel, noSymbols, type Symbols, type Tally } from "./symbols.js";

/** A curse that lets its caster turn a die. */
export interface DieTurner {
  readonly power: "misfortune" | "doom";
  readonly by: string;
}

type Power = DieTurner["power"];

/** A die as it lies. */
export interface ThrownDie {
  readonly die: DieName;
  readonly symbols: Symbols;
}

type Turn = Option<readonly ThrownDie[]>;

const facesAllowed: Readonly<Record<Power, (shown: ThrownDie) => readonly Face<Symbols>[]>> = {
  misfortune: ({ die }) => (die === "setback" ? dice[die].faces.filter(({ value }) => value.failure > 0) : []),
  doom: ({ die, symbols }) => (symbols.triumph + symbols.despair > 0 ? [] : dice[die].faces),
};

function nameFace({ die, symbols }: ThrownDie): string {
  return dice[die].faces.find(({ value }) => value === symbols)?.label.replace("-", "blank") ?? "blank";
}

function tallyOf(shown: readonly ThrownDie[]): Tally {
  return shown.reduce((sum, { symbols }) => addTallies(sum, cancel(symbols)), noSymbols);
}

function turnsOf(power: Power, shown: readonly ThrownDie[]): Turn[] {
  const turns = shown.flatMap((from, index) =>
    facesAllowed[power](from).flatMap(({ value }) => {
      const to = { die: from.die, symbols: value };
      const [before, after] = [nameFace(from), nameFace(to)];
      const label = `Turn ${from.die} from ${before} to ${after}`;
      return before === after ? [] : [{ id: `${from.die}:${before}:${after}`, label, value: shown.with(index, to) }];
    }),
  );
  const none = { id: "none", label: "Leave the dice as they are", value: shown };
  return [none, ...new Map(turns.map((turn) => [turn.id, turn])).values()];
}

function worstFirst(a: Tally, b: Tally): number {
  return a.successes - b.successes || b.despair - a.despair || a.advantage - b.advantage;
}

function worstOf(turns: readonly Turn[]): Turn {
  return turns.reduce((worst, turn) => (worstFirst(tallyOf(turn.value), tallyOf(worst.value)) < 0 ? turn : worst));
}

function turnDie({ power, by }: DieTurner, shown: readonly ThrownDie[]): Chance<readonly ThrownDie[]> {
  const options = turnsOf(power, shown);
  if (options.length === 1) return done(shown);
  const policy = { name: "the fewest successes", pick: (): Turn => worstOf(options) };
  return choose({ id: "turned", by, label: capitalized(power), options: () => options, policy });
}

/** Makes a roll face by face, and lets each curse turn a die before the symbols are counted. */
export function rollAndTurn(spec: Roll<Symbols, Tally>, turners: readonly DieTurner[]): Chance<Tally> {
  if (turners.length === 0) return roll(spec);
  const thrown = roll<Symbols, readonly ThrownDie[]>({
    ...spec,
    pool: {
      dice: spec.pool.dice,
      empty: [],
      add: (shown, symbols, { name }) => [...shown, { die: name as DieName, symbols }],
    },
  });
  return turners
    .reduce((sofar, turner) => sofar.step((shown) => turnDie(turner, shown)), thrown)
    .map((shown) => addTallies(spec.pool.empty, tallyOf(shown)));
}

/** What the suggested turns add to the tally of these dice. */
export function changeByTurning(turners: readonly DieTurner[], shown: readonly ThrownDie[]): Tally {
  const turned = turners.reduce((sofar, { power }) => worstOf(turnsOf(power, sofar)).value, shown);
  return addTallies(tallyOf(turned), tallyOf(shown), -1);
}

/**
 * Narrows some dice to the few that the suggested turns are sure to fall among: one for each curse of those that every
 * curse may turn, and one of the rest.
 */
export function likeliestTurned(turners: readonly DieTurner[]): (shown: readonly ThrownDie[]) => ThrownDie[] {
  const changeIn = once((one: ThrownDie) => changeByTurning(turners.slice(-1), [one]));
  const isOpenToAll = once((one: ThrownDie) => turners.every(({ power }) => facesAllowed[power](one).length > 0));
  return (shown) => {
    const ranked = shown
      .filter((one) => worstFirst(changeIn(one), noSymbols) < 0)
      .sort((a, b) => worstFirst(changeIn(a), changeIn(b)));
    return [
      ...ranked.filter(isOpenToAll).slice(0, turners.length),
      ...ranked.filter((one) => !isOpenToAll(one)).slice(0, 1),
    ];
  };
}
