import { seededRandom } from "../../dist/dice/random.js";
import { odds } from "../../dist/index.js";
import { mediansInTurn, ms, type Row } from "../measure.js";
import { type Answer, checkAgreement, named } from "./answer.js";
import { cortexByPeer } from "./cortex.js";
import { genesysByPeer, readGenesys } from "./genesys.js";
import { gurpsByPeer, readGurps } from "./gurps.js";

/** One side's work on a question, which is timed. It returns a way to read its answer, which is not. */
type Solve = () => () => Answer;

interface Workload {
  readonly name: string;
  readonly peer: string;
  readonly timesFaster: number;
  /** Words the question afresh for each run. */
  ask(): { ours: Solve; peers: Solve };
}

const random = seededRandom(1);

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

function solver<T>(work: () => T, read: (result: T) => Answer): Solve {
  return () => {
    const result = work();
    return () => read(result);
  };
}

function genesys(name: string, colors: string, timesFaster: number): Workload {
  const ask: Workload["ask"] = () => {
    const pool = shuffled([...colors]).join("");
    const ours = solver(
      () => odds("genesys", { action: "check", pool }).odds.grid,
      ({ successes, advantage, chances }) =>
        Object.fromEntries(
          chances.flatMap((row, r) => row.map((chance, c) => [`${successes[r]},${advantage[c]}`, chance])),
        ),
    );
    return { ours, peers: solver(() => genesysByPeer(pool), readGenesys) };
  };
  return { name: `Genesys, ${name}`, peer: "@yipe/dice", timesFaster, ask };
}

const copiesOfEach = (copies: number): number[] => [12, 10, 8, 6].flatMap((sides) => new Array(copies).fill(sides));

const cortexPools = [
  { name: "d10, 2d8, 2d6 against 2d8", pool: [10, 8, 8, 6, 6], against: [8, 8], timesFaster: 10 },
  { name: "two each of d12 to d6 against 3d8", pool: copiesOfEach(2), against: [8, 8, 8], timesFaster: 30 },
  { name: "three each of d12 to d6 against 3d8", pool: copiesOfEach(3), against: [8, 8, 8], timesFaster: 40 },
];

type CortexPools = (typeof cortexPools)[number];

function cortexOdds({ pool, against }: CortexPools, policy: string): Solve {
  const spell = (dice: readonly number[]): string => String(shuffled(dice).map((sides) => `d${sides}`));
  const input = { pool: spell(pool), difficulty: spell(against), magic: `d${pool[random(pool.length)]}`, policy };
  return solver(
    () => odds("cortex", input).odds,
    ({ success, primary, drain }) => ({
      success,
      ...named("primary", primary.distribution),
      ...named("drain", drain.distribution),
    }),
  );
}

function cortex(pools: CortexPools): Workload {
  const { name, pool, against, timesFaster } = pools;
  const ask: Workload["ask"] = () => ({
    ours: cortexOdds(pools, "strongest"),
    peers: solver(
      () => cortexByPeer(pool, against),
      (answer) => answer,
    ),
  });
  return { name: `Cortex, ${name}`, peer: "dice-pool-calc", timesFaster, ask };
}

const gurps: Workload = {
  name: "GURPS, Manabolt with a defender",
  peer: "dice-pool-calc",
  timesFaster: 1,
  ask() {
    const [skill, will, targetWill, defenderSkill] = [13 + random(5), 12 + random(5), 11 + random(5), 14 + random(5)];
    const [force, targetHt] = [5, 8 + random(7)];
    const input = { spell: "manabolt", magic: 6, skill, force, will, targetWill, targetHt, defenderSkill };
    const targets = {
      cast: skill + force,
      defense: defenderSkill - Math.floor(force / 2),
      resist: targetWill - force,
      drain: will - Math.floor(force / 2),
      cap: 2 * targetHt,
    };
    const ours = solver(
      () => odds("gurps", input).odds,
      ({ success, damage, drain }) => ({
        success,
        ...named("damage", damage?.distribution ?? {}),
        ...named("drain", drain.distribution),
      }),
    );
    return { ours, peers: solver(() => gurpsByPeer(targets), readGurps) };
  },
};

const workloads = [
  genesys("yyggbpppk", "yyggbpppk", 2),
  genesys("4y 2g 3b 2r 3p 3k", "yyyyggbbbrrpppkkk", 6),
  genesys("10 of each die", "ygbrpk".repeat(10), 20),
  ...cortexPools.map(cortex),
  gurps,
];

const questionsChecked = 3;

function race({ name, peer, timesFaster, ask }: Workload): Row {
  for (let question = 0; question < questionsChecked; question++) {
    const { ours, peers } = ask();
    checkAgreement(name, ours()(), peers()());
  }
  const { ours, peers } = mediansInTurn(ask);
  return {
    workload: `Odds: ${name}`,
    measured: `${ms(ours)}, ${(peers / ours).toFixed(1)}× as fast as ${peer} (${ms(peers)})`,
    target: `${timesFaster}×`,
    met: peers >= timesFaster * ours,
  };
}

const mostForOtherPolicies = 5;

function otherPolicies(pools: CortexPools): Row[] {
  const times = mediansInTurn(() => ({
    strongest: cortexOdds(pools, "strongest"),
    careful: cortexOdds(pools, "careful"),
    safest: cortexOdds(pools, "safest"),
  }));
  return (["careful", "safest"] as const).map((policy) => ({
    workload: `Odds: Cortex, ${pools.name}, \`${policy}\``,
    measured: `${ms(times[policy])}, ${(times[policy] / times.strongest).toFixed(2)}× the time of \`strongest\``,
    target: `at most ${mostForOtherPolicies}×`,
    met: times[policy] <= mostForOtherPolicies * times.strongest,
  }));
}

export function* besidePeers(): Iterable<Row> {
  for (const workload of workloads) yield race(workload);
  for (const pools of cortexPools) yield* otherPolicies(pools);
}
