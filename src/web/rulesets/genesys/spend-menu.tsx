import { Pencil } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { capitalized } from "../../../api/engine.js";
import {
  auraFacts,
  countSymbols,
  entries,
  freeSpend,
  type MenuDetail,
  type MenuItem,
  netSymbols,
  nothingMore,
  type Price,
  succeeds,
} from "../../../rulesets/genesys/index.js";
import { PlainChoice } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { Chips } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { TextInput } from "../../ui/inputs.js";
import { SymbolCounts } from "./symbol.js";

type Answering = Pick<ChoiceProps, "answer">;

/** Offers with their prices. Where a second symbol could pay, it has a button of its own. */
function MenuItems({ title, items, answer }: { title?: string; items: readonly MenuItem[] } & Answering): ReactNode {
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
              <SymbolCounts amounts={usual ? [[usual.symbol, usual.amount]] : entries(price).slice(0, 1)} />
            </button>
            {others.map(({ symbol, amount, answer: paid }) => (
              <button
                type="button"
                key={symbol}
                aria-label={`${label}, for ${countSymbols(amount, symbol)}`}
                onClick={() => answer(paid)}
              >
                <SymbolCounts amounts={[[symbol, amount]]} />
              </button>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A spend in the table's own words, bought by tapping its price. */
function FreeSpend({ left, answer }: { left: Price } & Answering): ReactNode {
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
            <SymbolCounts amounts={[[symbol, amount]]} />
          </button>
        ))}
      </Chips>
    </>
  );
}

/** What the big button does, in full, before it is tapped. */
function Suggestion({ advised, left, rolled, heals }: MenuDetail): ReactNode {
  const { buys = [], left: spare = left } = advised ?? {};
  const forGm = advised ? entries({ threat: -rolled.advantage, despair: rolled.despair }) : [];
  const leftOvers = [
    [heals && succeeds(rolled.successes) ? "Left to recover strain" : "Left over, for the story", entries(spare)],
    ["Left for the GM", forGm],
  ] as const;
  return (
    <section className="genesys-advice" aria-label="Suggested">
      <h4>{buys.length > 0 ? "Finishing buys" : "Finishing buys nothing"}</h4>
      {buys.length > 0 && (
        <ul>
          {buys.map((label) => (
            <li key={label}>{label}</li>
          ))}
        </ul>
      )}
      {leftOvers.map(
        ([use, amounts]) =>
          amounts.length > 0 && (
            <p key={use} className="genesys-symbols">
              <small>{use}</small>
              <SymbolCounts amounts={amounts} named />
            </p>
          ),
      )}
    </section>
  );
}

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
        <SymbolCounts amounts={netSymbols(rolled)} named />
      </p>
      <Suggestion {...menu} />
      <div className="genesys-purse">
        <p className="genesys-symbols">
          <small>Left</small>
          <SymbolCounts amounts={entries(left)} />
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
