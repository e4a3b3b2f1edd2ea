import type { ReactNode } from "react";
import { countSymbols, type SymbolName } from "../../../rulesets/genesys/index.js";

/** Solid outlines, 20 across and centered on the origin. */
export const glyphs: Readonly<Record<SymbolName, string>> = {
  success: "M-10 1-6.5-2.5-3 1 6.5-8.5 10-5-3 8Z",
  failure: "M-9-5.5-5.5-9 0-3.5 5.5-9 9-5.5 3.5 0 9 5.5 5.5 9 0 3.5-5.5 9-9 5.5-3.5 0Z",
  advantage: "M0-10 9 1H3.5V9H-3.5V1H-9Z",
  threat: "M0 9-10-8H10ZM0 1.5 3.5-4.3H-3.5Z",
  triumph: "M0-10.5 3-3.6 10.4-2.9 4.8 2 6.4 9.3 0 5.5-6.4 9.3-4.8 2-10.4-2.9-3-3.6Z",
  despair: "M4-11-8 2H-1L-4 11 8-3H1Z",
};

type SymbolAmounts = { amounts: readonly (readonly [SymbolName, number])[]; named?: boolean };

/** A number of each of some symbols, which is spelled out to screen readers and with `named` to everyone. */
export function SymbolCounts({ amounts, named }: SymbolAmounts): ReactNode {
  return amounts.map(([symbol, amount]) => (
    <span key={symbol} className={`genesys-symbol ${symbol}`} role="img" aria-label={countSymbols(amount, symbol)}>
      <svg viewBox="-11 -11 22 22" aria-hidden="true">
        <path d={glyphs[symbol]} />
      </svg>
      {named ? countSymbols(amount, symbol) : amount}
    </span>
  ));
}
