import { type Chance, choose, done, numbered, roll } from "../../../../dice/chance.js";
import { about, say } from "../../../../engine/facts/facts.js";
import { count, line } from "../../../../engine/facts/working.js";
import { pointsOf, type Test, testLines, testPool } from "../../dice/success.js";
import { rollRules } from "../../reference/rules.js";
import type { Opponent } from "../opponent.js";
import { partyOf } from "../opponent.js";
import type { Casting } from "./casting.js";

/** The casting roll that counts, and the id of the target who spent Karma on it, if one did. */
interface Jinxed {
  readonly rolled: number;
  readonly spenders: readonly string[];
}

function worstOfThree(test: Test, first: number, id: string): Chance<Jinxed> {
  const again = (worst: number, index: number): Chance<number> =>
    roll({ id: numbered("cast-worst", index), by: "caster", label: "Casting, against Karma", pool: testPool }).map(
      (rolled) => Math.max(worst, rolled),
    );
  return again(first, 0)
    .step((worst) => again(worst, 1))
    .explain((worst) => [
      about(
        "caster",
        line(rollRules.badLuck, `1 Karma of the target's keeps the worst of three: ${worst}.`),
        about(id, "1 Karma makes the caster keep the worst of three."),
      ),
      ...testLines(test, worst),
    ])
    .map((rolled) => ({ rolled, spenders: [id] }));
}

function offer(test: Test, rolled: number, target: Opponent): Chance<Jinxed> {
  const standing = target.casterIsSecret ? "" : `: ${count(pointsOf(test, rolled), "point")}`;
  return choose({
    id: "jinx",
    by: partyOf(target),
    label: say`Karma against the casting roll (${target.name})`,
    options: () => [
      { id: "keep", label: `Let it stand${standing}`, value: false },
      { id: "karma", label: `Spend 1 Karma of ${target.karma}: the caster keeps the worst of three`, value: true },
    ],
  }).step((spends) => (spends ? worstOfThree(test, rolled, partyOf(target)) : done({ rolled, spenders: [] })));
}

/** Each target with Karma may spoil a casting roll that has points, until one does. */
export function jinx({ test, targets }: Casting, rolled: number): Chance<Jinxed> {
  const able = targets.filter(({ karma }) => karma > 0 && pointsOf(test, rolled) > 0);
  return able.reduce(
    (chance, target) => chance.step((sofar) => (sofar.spenders.length > 0 ? done(sofar) : offer(test, rolled, target))),
    done<Jinxed>({ rolled, spenders: [] }),
  );
}
