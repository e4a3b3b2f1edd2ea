import type { ReactNode } from "react";
import type { RollRecord } from "../../../api/engine.js";
import { countSymbols, type DieName, dieNames, symbolNames, symbolsIn } from "../../../rulesets/genesys/index.js";
import { RolledDice } from "../../play/working.js";
import { DieArt, type DieProps, PlainDie } from "../../ui/die.js";
import { glyphs, SymbolCounts } from "./symbol.js";

/** No two dice share an outline, even where the physical ones do. */
const shapes: Readonly<Record<DieName, string>> = {
  proficiency: "M24 1 47 18 38 45H10L1 18Z",
  ability: "M24 0 48 24 24 48 0 24Z",
  boost: "M13 5h22a8 8 0 0 1 8 8v22a8 8 0 0 1-8 8H13a8 8 0 0 1-8-8V13a8 8 0 0 1 8-8Z",
  challenge: "M24 47 1 30 10 3H38L47 30Z",
  difficulty: "M13 4H35L47 24 35 44H13L1 24Z",
  setback: "M4 4 24 8 44 4 40 24 44 44 24 40 4 44 8 24Z",
};

const placesFor = (symbols: number): string[] =>
  symbols === 1 ? ["translate(24 24) scale(1.1)"] : ["translate(16 24) scale(.76)", "translate(32 24) scale(.76)"];

function dieNamed(die: string): DieName | undefined {
  return dieNames.find((name) => name === die);
}

/** A die with its symbols, or unrolled with its initial. The words under it show only on the pad of faces. */
export function Die({ die, face }: DieProps): ReactNode {
  const name = dieNamed(die);
  if (!name) return <PlainDie die={die} face={face} />;
  const counts = symbolsIn(face ?? "");
  const kinds = symbolNames.filter((symbol) => counts[symbol] > 0);
  const shown = kinds.flatMap((symbol) => Array.from({ length: counts[symbol] }, () => symbol));
  const words = kinds.map((symbol) => countSymbols(counts[symbol], symbol)).join(", ") || "blank";
  return (
    <span className="genesys-die">
      <DieArt
        shape={shapes[name]}
        className={name}
        label={face === undefined ? `${name} die` : `${name} die showing ${words}`}
      >
        {face === undefined && (
          <text x="24" y="24.5">
            {name.charAt(0).toUpperCase()}
          </text>
        )}
        {placesFor(shown.length).map((place, index) => {
          const symbol = shown[index];
          return symbol && <path key={place} className="glyph" transform={place} d={glyphs[symbol]} />;
        })}
      </DieArt>
      <small aria-hidden="true">{shown.join("\n") || words}</small>
    </span>
  );
}

/** The dice as they fell, or the symbols alone where those are all that was typed. */
export function Roll({ roll }: { roll: RollRecord }): ReactNode {
  if (roll.faces || !roll.dice.every(dieNamed)) return <RolledDice roll={roll} />;
  const typed = symbolsIn(roll.text.toLowerCase());
  const shown = symbolNames.filter((symbol) => typed[symbol] > 0);
  return (
    <span className="genesys-symbols">
      {shown.length === 0 && "All blank"}
      <SymbolCounts amounts={shown.map((symbol) => [symbol, typed[symbol]])} />
    </span>
  );
}
