import { type ReactNode, useState } from "react";
import type { Price } from "../../../rulesets/genesys/content/grants.js";
import { entries, freeSpend } from "../../../rulesets/genesys/mechanics/spending/menu.js";
import type { ChoiceProps } from "../../screen.js";
import { Chips } from "../../ui/chips.js";
import { TextInput } from "../../ui/inputs.js";
import { SymbolCount } from "./symbol.js";

/** A spend in the table's own words, bought by tapping its price. */
export function FreeSpend({ left, answer }: { left: Price } & Pick<ChoiceProps, "answer">): ReactNode {
  const [words, setWords] = useState("");
  const prices = entries(left).flatMap(([symbol, most]) =>
    Array.from({ length: most }, (_, index) => ({ symbol, amount: index + 1 })),
  );
  return (
    <>
      <TextInput label="Something else" placeholder="Say what happens" value={words} onChange={setWords} />
      <Chips label="Buy it for">
        {prices.map(({ symbol, amount }) => (
          <button
            type="button"
            key={`${symbol}${amount}`}
            disabled={words.trim() === ""}
            onClick={() => answer(freeSpend(symbol, amount, words))}
          >
            <SymbolCount symbol={symbol} amount={amount} />
          </button>
        ))}
      </Chips>
    </>
  );
}
