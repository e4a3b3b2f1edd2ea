import { type Chance, numbered } from "../../../dice/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { about, type Line, type Modifier, say, sumLine, total } from "../../../engine/facts/index.js";
import {
  bestRoll,
  type Critical,
  criticalOf,
  marginLine,
  marginOf,
  skillTest,
  type Test,
  testPool,
} from "../dice/success.js";
import { freeKarma, type Kept, type OwnRoll, rollWithKarma } from "./karma.js";
import type { Someone } from "./opponent.js";

/** A roll of 3d6 outside the chain of a spell. */
export interface SuccessRoll {
  readonly id: string;
  readonly label: string;
  readonly rule: Rule;
  readonly terms: readonly Modifier[];
  readonly test?: (target: number) => Test;
  /** A miss is death, so Karma is suggested for it. After any other miss it is only offered. */
  readonly vital?: true;
}

export type Roller = Required<Someone> & { readonly karma: number };

export interface SuccessResult {
  readonly target: number;
  readonly success: boolean;
  readonly margin: number;
  readonly critical: Critical;
  readonly karmaSpent: number;
}

export function targetLine({ id, name }: Roller, { label, rule, terms }: SuccessRoll, on?: string): Line {
  return about(id, sumLine(rule, say`${label} (${name})`, terms, on));
}

function testOf({ terms, test = skillTest }: SuccessRoll): Test {
  return test(total(terms));
}

/** The total that counts, after any Karma. `earlier` counts the rolls that the command has made under the same id. */
export function keptRoll({ id: by, name, karma }: Roller, spec: SuccessRoll, earlier = 0): Chance<Kept> {
  const { id, label, rule, vital } = spec;
  const test = testOf(spec);
  const own: OwnRoll = {
    id,
    by,
    throwIds: [0, 1, 2].map((index) => numbered(id, earlier + index)),
    label: say`${label} (${name})`,
    pool: testPool,
    ideal: bestRoll,
    worth: (rolled) => (marginOf(test, rolled) < 0 ? "a miss" : "a success"),
    ask: (keep, spend) => ({
      id: "reroll",
      label: `Karma for ${label}`,
      policy: vital ? { name: "stay alive", pick: () => spend } : { name: "save Karma", pick: () => keep },
    }),
  };
  return rollWithKarma(own, freeKarma(karma)).explain(({ rolled }) => [marginLine(rule, test, rolled, by)]);
}

export function rollForSuccess(roller: Roller, spec: SuccessRoll, earlier = 0): Chance<SuccessResult> {
  const test = testOf(spec);
  const { target } = test;
  return keptRoll(roller, spec, earlier).map(({ rolled, karma: { spent } }) => {
    const margin = marginOf(test, rolled);
    return { target, success: margin >= 0, margin, critical: criticalOf(test, rolled), karmaSpent: spent };
  });
}
