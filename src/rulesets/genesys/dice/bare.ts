import { floats } from "../../../dice/index.js";
import { type BareDice, type BareRoll, bareRoll } from "../../../engine/actions/index.js";
import { type DieName, makePool } from "./faces.js";
import { checkMeasures, checkOdds } from "./kernel.js";
import { parsePool, plainRoller } from "./pool.js";
import { describeRoll, rollCheck } from "./roll.js";
import { noSymbols, type SymbolName, symbolNames, symbolsIn } from "./symbols.js";

/** The nearest characters to the symbols that the app draws. */
const glyphs: Readonly<Record<SymbolName, string>> = {
  success: "✓",
  failure: "✕",
  advantage: "▲",
  threat: "▽",
  triumph: "★",
  despair: "ϟ",
};

const bodies: Readonly<Record<DieName, string>> = {
  proficiency: "🟡",
  ability: "🟢",
  boost: "🟦",
  challenge: "🔴",
  difficulty: "🟣",
  setback: "⬛",
};

export const bareDice: BareDice = {
  example: "yygpp",
  legend: symbolNames.map((symbol) => `${glyphs[symbol]} ${symbol}`).join(", "),
  draw(die, face): string {
    const symbols = symbolsIn(face);
    const shown = symbolNames.map((symbol) => glyphs[symbol].repeat(symbols[symbol])).join("");
    return `${bodies[die as DieName] ?? ""}${shown || "–"}`;
  },
  read({ dice, against }): BareRoll | undefined {
    if (against !== undefined || !/^[\d ,ygbrpk]*[ygbrpk]$/.test(dice)) return undefined;
    const pool = parsePool(dice);
    const check = { difficulty: pool.difficulty + pool.challenge, pool, added: noSymbols, roller: plainRoller() };
    return bareRoll({
      title: makePool(pool) || "No dice",
      chance: rollCheck(check, { id: "check", label: "Check" }),
      measures: checkMeasures,
      describe: describeRoll,
      odds: () => checkOdds(floats, check).figures,
    });
  },
};
