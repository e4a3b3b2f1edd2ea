import { count } from "../../../engine/facts/index.js";

export const symbolNames = ["success", "failure", "advantage", "threat", "triumph", "despair"] as const;

export type SymbolName = (typeof symbolNames)[number];

/** Symbols as they are shown, before any cancel. */
export type Symbols = Readonly<Record<SymbolName, number>>;

/** Symbols after canceling. Failures and threat are negative. */
export interface Tally {
  readonly successes: number;
  readonly advantage: number;
  readonly triumph: number;
  readonly despair: number;
}

export const letters: Readonly<Record<SymbolName, string>> = {
  success: "s",
  failure: "f",
  advantage: "a",
  threat: "h",
  triumph: "t",
  despair: "d",
};

const plurals: Partial<Record<SymbolName, string>> = { success: "successes", failure: "failures" };

export function countSymbols(amount: number, symbol: SymbolName): string {
  return count(amount, symbol, plurals[symbol] ?? symbol);
}

export function symbolsBy(amountOf: (symbol: SymbolName) => number): Symbols {
  const symbols: Partial<Record<SymbolName, number>> = {};
  for (const symbol of symbolNames) symbols[symbol] = amountOf(symbol);
  return symbols as Symbols;
}

/** Writes out the counts in "2y 1g" or "2s 1a". Any digit that is left counted nothing. */
export function spelledOut(typed: string): string {
  return typed.replace(/(?<!\d)(\d{1,3})\s*([a-z])/g, (_, times, letter) => letter.repeat(Number(times)));
}

export function symbolsIn(text: string): Symbols {
  const spelled = spelledOut(text);
  return symbolsBy((symbol) => spelled.split(letters[symbol]).length - 1);
}

export function cancel({ success, failure, advantage, threat, triumph, despair }: Symbols): Tally {
  return { successes: success + triumph - failure - despair, advantage: advantage - threat, triumph, despair };
}

export const noSymbols: Tally = { successes: 0, advantage: 0, triumph: 0, despair: 0 };

export function addTallies(a: Tally, b: Tally, times = 1): Tally {
  return {
    successes: a.successes + b.successes * times,
    advantage: a.advantage + b.advantage * times,
    triumph: a.triumph + b.triumph * times,
    despair: a.despair + b.despair * times,
  };
}

export function succeeds(successes: number): boolean {
  return successes >= 1;
}

/** What is left after canceling. Successes are always told, even when there are none. */
export function netSymbols({ successes, advantage, triumph, despair }: Tally): [SymbolName, number][] {
  const others: [SymbolName, number][] = [
    [advantage < 0 ? "threat" : "advantage", Math.abs(advantage)],
    ["triumph", triumph],
    ["despair", despair],
  ];
  return [[successes < 0 ? "failure" : "success", Math.abs(successes)], ...others.filter(([, amount]) => amount > 0)];
}

export function describeTally(tally: Tally): string {
  return netSymbols(tally)
    .map(([symbol, amount]) => countSymbols(amount, symbol))
    .join(", ");
}
