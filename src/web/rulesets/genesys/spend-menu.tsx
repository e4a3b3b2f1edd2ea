import { Pencil } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { netSymbols, succeeds } from "../../../rulesets/genesys/dice/symbols.js";
import { auraFacts } from "../../../rulesets/genesys/mechanics/spending/aura.js";
import { entries, nothingMore, type Stall, type Ware } from "../../../rulesets/genesys/mechanics/spending/menu.js";
import { PlainChoice } from "../../play/choice.js";

import type { ChoiceProps } from "../../screen.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FreeSpend } from "./free-spend.js";
import { Wares } from "./menu-items.js";
import { SymbolCount } from "./symbol.js";

const isFact = ({ id }: Ware): boolean => auraFacts.some((fact) => fact.id === id);

/** The player's or the GM's menu. An assenser sees the whole table of facts, as a shop with its prices. */
export function SpendMenu(props: ChoiceProps): ReactNode {
  const { question, answer } = props;
  const stall = question.detail as Stall | undefined;
  const free = useRef<HTMLDivElement>(null);
  if (!stall) return <PlainChoice {...props} />;
  const { rolled, left, wares } = stall;
  const facts = wares.filter(isFact);
  const others = wares.filter((ware) => !isFact(ware));
  const inReach = others.filter(({ payments, bought }) => payments.length + bought > 0);
  const beyond = others.filter((ware) => !inReach.includes(ware));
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
      <Wares title="What the aura tells" wares={facts} answer={answer} />
      <Wares title={facts.length > 0 ? "The signature" : undefined} wares={inReach} answer={answer} />
      <div className="stack" ref={free}>
        <FreeSpend left={left} answer={answer} />
      </div>
      {beyond.length > 0 && (
        <Disclosure summary={`${beyond.length} out of reach`}>
          <Wares wares={beyond} answer={answer} />
        </Disclosure>
      )}
    </>
  );
}
