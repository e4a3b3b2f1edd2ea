import { copies, nameDice, numberedDie, sumOf } from "../../../dice/index.js";
import { type BareDice, type BareRoll, bareRoll, throwOf } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { numeral, signed } from "../../../engine/facts/index.js";
import { criticalOf, describeRoll, lowestTarget, marginOf, sides, skillTest, testPool } from "./success.js";

const mostDice = 50;

function successRoll(target: number): BareRoll {
  if (target < lowestTarget) reject(`The target is ${numeral(target)}. It must be ${lowestTarget} or more.`);
  const test = skillTest(target);
  const isMade = (rolled: number): boolean => marginOf(test, rolled) >= 0;
  return bareRoll<number>({
    title: `3d6 against ${target}`,
    chance: throwOf(testPool),
    measures: {
      success: { kind: "chance", label: "Success", of: isMade },
      critical: { kind: "chance", label: "Critical success", of: (rolled) => criticalOf(test, rolled) === "success" },
      fumble: { kind: "chance", label: "Critical failure", of: (rolled) => criticalOf(test, rolled) === "failure" },
    },
    describe(rolled): string {
      const critical = criticalOf(test, rolled);
      const verdict = critical === "none" ? (isMade(rolled) ? "Success" : "Failure") : `Critical ${critical}`;
      return `${verdict}: ${rolled}, ${describeRoll(marginOf(test, rolled))}.`;
    },
  });
}

function summed(count: number, adds: number): BareRoll {
  if (count < 1 || count > mostDice) reject(`${count} dice are not allowed. Use 1 to ${mostDice}.`);
  const dice = copies(count, numberedDie(sides));
  return bareRoll<number>({
    title: `${nameDice(dice)}${adds === 0 ? "" : signed(adds)}`,
    chance: throwOf(sumOf(dice)).map((rolled) => rolled + adds),
    measures: { total: { kind: "number", label: "Total", of: (total) => total } },
    describe: (total) => `Total ${numeral(total)}.`,
  });
}

export const bareDice: BareDice = {
  example: "3d6 vs 12",
  read({ dice, against, aim }): BareRoll | undefined {
    const [, count, adds] = /^(\d{1,6})d6?([+-]\d{1,3})?$/.exec(dice.replace(/ ?([+-]) ?/, "$1")) ?? [];
    if (count === undefined || aim === "over") return undefined;
    if (against === undefined) return summed(Number(count), Number(adds ?? 0));
    return Number(count) === testPool.dice.length && adds === undefined ? successRoll(against) : undefined;
  },
};
