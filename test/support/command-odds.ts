import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, decide } from "../../src/campaign/decide.js";
import { OpenQuestion } from "../../src/campaign/draft.js";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { autoAnswer, play } from "../../src/dice/play.js";
import { seededRandom } from "../../src/dice/random.js";
import { LeylineError, unlessRefused } from "../../src/engine/basics/errors.js";
import { answersIn } from "../../src/engine/library/answers.js";
import { bruteForce, TooLarge, waysToRoll } from "./brute-force.js";
import { commandRuns, playAtRandom, recast } from "./campaign-properties.js";
import { sampleCampaign } from "./campaigns.js";
import { expectMeasureToMatch, expectSameFigures } from "./properties.js";

const seed = 2026;

/** Plays a command with typed dice, in every way that they can fall. One that never comes to its action has no result. */
function everyResult(ruleset, state, command, budget) {
  const known = new Map();
  const explore = (answers, probability) => {
    budget.plays -= 50;
    if (budget.plays < 0) throw new TooLarge();
    const { stop, draft } =
      unlessRefused(() => attempt(ruleset, state, command, { answers, stopsAtAction: true })) ?? {};
    if (stop instanceof OpenQuestion) {
      const { pending } = stop;
      if (pending.kind === "choose") return explore([...answers, autoAnswer(pending, () => 0)], probability);
      return waysToRoll(pending.roll.pool, budget).flatMap(({ text, chance }) =>
        explore([...answers, { kind: "roll", id: pending.roll.id, text, source: "typed" }], probability * chance),
      );
    }
    if (!stop) return [[undefined, probability]];
    // The rest of the command plays this very chance, and makes nothing else of its result.
    const whole = unlessRefused(() => decide(ruleset, state, command, answers, { random: seededRandom(budget.plays) }));
    if (whole)
      expect(play(stop.plan.chance, answersIn(whole.working).slice(answers.length)).value).toEqual(whole.result);
    const key = JSON.stringify(draft.state);
    if (!known.has(key)) known.set(key, { results: bruteForce(stop.plan.chance, budget), chance: 0 });
    known.get(key).chance += probability;
    return [];
  };
  const idle = explore([], 1);
  const acted = [...known.values()].flatMap(({ results, chance }) =>
    results.map(([one, share]) => [one, share * chance]),
  );
  return [...acted, ...idle];
}

/** The measures as they read a command that never comes to its action. */
function withIdle(measures, [[sample]]) {
  const idleOf = ({ kind, idle = "none" }) => ({ chance: false, number: 0, word: idle })[kind];
  const read = (measure) => (result) =>
    result !== undefined ? measure.of(result) : measure.of(sample) === undefined ? undefined : idleOf(measure);
  return Object.fromEntries(
    Object.entries(measures).map(([name, one]) => [name, one.of ? { ...one, of: read(one) } : one]),
  );
}

/** Holds a command's odds equal to brute force through the whole of it. Throws `TooLarge` past the budget. */
export async function expectOddsAsPlayed(campaign, command, budget = { plays: 200_000, throws: 200_000 }) {
  const { ruleset } = campaign;
  const state = await campaign.state();
  const results = everyResult(ruleset, state, command, budget);
  const { odds, exact } = await campaign.odds(command, { exact: true });
  const measures = withIdle(prepareCommand(ruleset, state, command).action.measures, results);
  for (const name of Object.keys(measures)) expectMeasureToMatch(name, measures, odds[name], results);
  expectSameFigures(exact, odds);
  return odds;
}

export function describeCommandOdds(ruleset, { plays = 300_000 } = {}) {
  test(`${ruleset.id}: over generated campaigns, a command's odds equal brute force through all of it`, async () => {
    let [compared, left] = [0, plays];
    for (const steps of fc.sample(commandRuns(ruleset), { seed, numRuns: 8 })) {
      const campaign = await sampleCampaign(ruleset);
      for (const { commands, seed } of steps) {
        const random = seededRandom(seed);
        for (const written of commands) {
          const command = recast(written, await campaign.state(), random);
          const hasOdds = await campaign.odds(command).catch((error) => {
            if (!(error instanceof LeylineError)) throw error;
          });
          if (hasOdds && left > 0) {
            const budget = { plays: 15_000, throws: 30_000 };
            try {
              await expectOddsAsPlayed(campaign, command, budget);
              compared++;
            } catch (error) {
              if (!(error instanceof TooLarge)) throw new Error(JSON.stringify(command), { cause: error });
            }
            left -= 15_000 - budget.plays;
          }
          await playAtRandom(campaign, command, random);
        }
      }
    }
    expect(compared, "commands that were small enough to compare").toBeGreaterThanOrEqual(15);
  });
}
