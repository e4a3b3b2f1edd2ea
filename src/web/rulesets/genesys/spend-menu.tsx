import { Pencil } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { netSymbols, succeeds } from "../../../rulesets/genesys/dice/symbols.js";
import { auraFacts } from "../../../rulesets/genesys/mechanics/spending/aura.js";
import {
  entries,
  type MenuDetail,
  type MenuItem,
  nothingMore,
} from "../../../rulesets/genesys/mechanics/spending/menu.js";
import { PlainChoice } from "../../play/choice.js";

import type { ChoiceProps } from "../../screen.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FreeSpend } from "./free-spend.js";
import { MenuItems } from "./menu-items.js";
import { SymbolCount } from "./symbol.js";

const isFact = ({ id }: MenuItem): boolean => auraFacts.some((fact) => fact.id === id);

/** The player's or the GM's menu. An assenser sees the whole table of facts, as a shop with its prices. */
export function SpendMenu(props: ChoiceProps<MenuDetail>): ReactNode {
  const { question, answer } = props;
  const menu = question.detail;
  const free = useRef<HTMLDivElement>(null);
  if (!menu) return <PlainChoice {...props} />;
  const { rolled, left, wares: items } = menu;
  const facts = items.filter(isFact);
  const others = items.filter((item) => !isFact(item));
  const inReach = others.filter(({ payments, bought }) => payments.length + bought > 0);
  const beyond = others.filter((item) => !inReach.includes(item));
  function write(): void {
    free.current?.scrollIntoView({ block: "nearest" });
    free.current?.querySelector("input")?.focus();
  }
  return (
    <>
      <p className="genesys-symbols">
        <b>{succeeds(rolled.successes) ? "Success" : "Failure"}</b>
        {netSymbols(rolled).map(([symbol, amount]) => (
          <SymbolCount key={symbol} symbol={symbol} amount={amount} named />
        ))}
      </p>
      <div className="genesys-purse">
        <p className="genesys-symbols">
          <small>Left</small>
          {entries(left).map(([symbol, amount]) => (
            <SymbolCount key={symbol} symbol={symbol} amount={amount} />
          ))}
        </p>
        <button type="button" className="icon" aria-label="Write a spend of your own" onClick={write}>
          <Pencil size={18} />
        </button>
        <button type="button" onClick={() => answer(nothingMore.id)}>
          {nothingMore.label}
        </button>
      </div>
      <MenuItems title="What the aura tells" items={facts} answer={answer} />
      <MenuItems title={facts.length > 0 ? "The signature" : undefined} items={inReach} answer={answer} />
      <div className="stack" ref={free}>
        <FreeSpend left={left} answer={answer} />
      </div>
      {beyond.length > 0 && (
        <Disclosure summary={`${beyond.length} out of reach`}>
          <MenuItems items={beyond} answer={answer} />
        </Disclosure>
      )}
    </>
  );
}
