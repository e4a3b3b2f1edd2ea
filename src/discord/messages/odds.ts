import { decimal, type Measures, numeral, type Odds, roughly, type Spread, spaced } from "../../api/engine.js";
import { bold, plain } from "./text.js";

/** The share of the results at either end that is left out of what is usual. */
const unusual = 0.1;

function usualRange({ distribution }: Spread): string {
  const values = Object.keys(distribution)
    .map(Number)
    .sort((a, b) => a - b);
  let sum = 0;
  const upTo = values.map((value) => (sum += distribution[value] as number));
  const [low, high] = [unusual, 1 - unusual].map((share) => values[upTo.findIndex((sofar) => sofar > share)] ?? 0);
  return low === high
    ? `usually ${numeral(low as number)}`
    : `usually ${numeral(low as number)} to ${numeral(high as number)}`;
}

/** The chances on one line, and then a line for each other measure. What cannot happen is left out. */
export function oddsLines(odds: Odds["odds"], measures: Measures<never>): string[] {
  const present = Object.entries(measures).filter(([name]) => name in odds);
  const chances = present
    .filter(([name, { kind }], index) => kind === "chance" && (index === 0 || odds[name] !== 0))
    .map(([name, { label }]) => `${plain(label)} ${bold(roughly(odds[name] as number))}`);
  const others = present.flatMap(([name, measure]) => {
    const figure = odds[name] as Spread;
    const label = plain(`${measure.label}${figure.track ? ` (${figure.track})` : ""}`);
    if (measure.kind === "mean") return `${label}: ${figure.mean === null ? "never" : bold(decimal(figure.mean))}`;
    if (measure.kind === "word") {
      const shares = measure.words.filter((word) => word in figure.distribution);
      const told = shares.map((word) => `${spaced(word)} ${roughly(figure.distribution[word] as number)}`);
      return `${label}: ${plain(told.join(", "))}`;
    }
    if (measure.kind !== "number") return [];
    const [only, other] = Object.keys(figure.distribution);
    if (other === undefined) return only === "0" ? [] : `${label}: ${bold(numeral(Number(only)))}`;
    return `${label}: ${bold(numeral(Number(figure.mean.toFixed(1))))} on average, ${usualRange(figure)}`;
  });
  return [chances.join(" · "), ...others];
}
