import { capitalized } from "../../../engine/facts/index.js";
import { type Change, changes } from "../dice/pool.js";
import { add, dice, type Grant } from "./grants.js";
import { type CheckTag, characteristics, type Stat, spaced } from "./vocabulary.js";

interface Modifiable {
  readonly what: string;
  grant(amount: number, checks?: readonly CheckTag[]): Grant;
}

export const highestRating = 10;

const poolChanges: readonly Change[] = [
  "ability",
  "boost",
  "setback",
  "difficulty",
  "upgrade-ability",
  "downgrade-ability",
  "upgrade-difficulty",
  "downgrade-difficulty",
];

const stats: readonly Stat[] = ["soak", "melee-defense", "ranged-defense", "concealment", "damage"];

function symbols(good: Change, bad: Change): [string, Modifiable] {
  const what = `${changes[good]}, or below 0 ${changes[bad]}`;
  return [good, { what, grant: (amount, checks) => dice(amount < 0 ? bad : good, Math.abs(amount), checks) }];
}

/** The numbers that a table's own effects, powers and spells can change, each as the grant that does it. */
export const modifiables = new Map<string, Modifiable>([
  ...poolChanges.map((change): [string, Modifiable] => [
    change,
    { what: changes[change], grant: (amount, checks) => dice(change, amount, checks) },
  ]),
  symbols("success", "failure"),
  symbols("advantage", "threat"),
  ...stats.map((stat): [string, Modifiable] => [stat, { what: spaced(stat), grant: (amount) => add(stat, amount) }]),
  ...characteristics.map((characteristic): [string, Modifiable] => [
    characteristic,
    {
      what: capitalized(characteristic),
      grant: (amount) => ({ kind: "characteristic", characteristic, amount, limit: amount < 0 ? 1 : highestRating }),
    },
  ]),
]);
