import type { ReactNode } from "react";
import type { RollRecord } from "../../../dice/play.js";
import { symbolNames, symbolsIn } from "../../../rulesets/genesys/dice/symbols.js";
import { RolledDice } from "../../play/working.js";
import { dieNamed } from "./die.js";
import { SymbolCount } from "./symbol.js";

/** The dice as they fell, or the symbols alone where those are all that was typed. */
export function Roll({ roll }: { roll: RollRecord }): ReactNode {
  if (roll.faces || !roll.dice.every(dieNamed)) return <RolledDice roll={roll} />;
  const typed = symbolsIn(roll.text.toLowerCase());
  const shown = symbolNames.filter((symbol) => typed[symbol] > 0);
  return (
    <span className="genesys-symbols">
      {shown.length === 0 && "All blank"}
      {shown.map((symbol) => (
        <SymbolCount key={symbol} symbol={symbol} amount={typed[symbol]} />
      ))}
    </span>
  );
}
