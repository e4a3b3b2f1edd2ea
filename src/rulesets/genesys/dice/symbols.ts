import { count } from "../../../engine/working.js";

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
  return Object.fromEntries(symbolNames.map((symbol) => [symbol, amountOf(symbol)])) as Symbols;
}

export function symbolsIn(text: string): Symbols {
  return symbolsBy((symbol) => text.split(letters[symbol]).length - 1);
}

export function cancel({ success, failure, advantage, threat, triumph, despair }: Symbols): Tally {
  return { successes: success + triumph - failure - despair, advantage: advantage - threat, triumph, despair };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    successes: a.successes + b.successes,
    advantage: a.advantage + b.advantage,
    triumph: a.triumph + b.triumph,
    despair: a.despair + b.despair,
  };
}

export function succeeds(successes: number): boolean {
  return successes >= 1;
}

export function describeTally({ successes, advantage, triumph, despair }: Tally): string {
  return [
    countSymbols(Math.abs(successes), successes < 0 ? "failure" : "success"),
    advantage !== 0 && countSymbols(Math.abs(advantage), advantage < 0 ? "threat" : "advantage"),
    triumph > 0 && countSymbols(triumph, "triumph"),
    despair > 0 && countSymbols(despair, "despair"),
  ]
    .filter(Boolean)
    .join(", ");
}
