import type { ReactNode } from "react";
import { capitalized } from "../../../engine/facts/working.js";
import { countSymbols } from "../../../rulesets/genesys/dice/symbols.js";
import { entries, type MenuItem } from "../../../rulesets/genesys/mechanics/spending/menu.js";
import type { ChoiceProps } from "../../screen.js";
import { SymbolCount } from "./symbol.js";

/** Offers with their prices. Where a second symbol could pay, it has a button of its own. */
export function MenuItems({
  title,
  items,
  answer,
}: { title?: string; items: readonly MenuItem[] } & Pick<ChoiceProps, "answer">): ReactNode {
  if (items.length === 0) return null;
  return (
    <div>
      {title && <h4 className="genesys-shelf">{title}</h4>}
      <ul className="genesys-items">
        {items.map(({ id, label, price, barred, bought, payments: [usual, ...others] }) => (
          <li key={id}>
            <button
              type="button"
              className={bought > 0 ? "bought" : undefined}
              data-option={id}
              disabled={!usual}
              onClick={() => usual && answer(usual.answer)}
            >
              <span>
                {label}
                <small>{bought > 0 ? `Bought${bought > 1 ? ` ×${bought}` : ""}` : barred && capitalized(barred)}</small>
              </span>
              {(usual ? [[usual.symbol, usual.amount] as const] : entries(price).slice(0, 1)).map(
                ([symbol, amount]) => (
                  <SymbolCount key={symbol} symbol={symbol} amount={amount} />
                ),
              )}
            </button>
            {others.map(({ symbol, amount, answer: paid }) => (
              <button
                type="button"
                key={symbol}
                aria-label={`${label}, for ${countSymbols(amount, symbol)}`}
                onClick={() => answer(paid)}
              >
                <SymbolCount symbol={symbol} amount={amount} />
              </button>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
