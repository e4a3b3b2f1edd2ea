import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { campaignActionsOf } from "../../src/campaign/moves/index.js";
import { actionsOf, fieldsOf, flagOf } from "../../src/cli/flags.js";
import { seededRandom } from "../../src/dice/random.js";
import { LeylineError } from "../../src/engine/basics/errors.js";
import { tableRules } from "../../src/engine/basics/rule.js";
import { createLeyline } from "../../src/engine/library/leyline.js";
import { prepare } from "../../src/engine/library/prepare.js";
import { bruteForce, TooLarge } from "./brute-force.js";
import { plausibleInputs, wildInputs } from "./inputs.js";

const seed = 2026;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const throughJson = (value) => JSON.parse(JSON.stringify(value));

function orRefusal(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof LeylineError)) throw error;
    expect(error.message).not.toMatch(/NaN (?!is not)|\[object/);
    return undefined;
  }
}

function shares(results, read) {
  const found = {};
  for (const [result, chance] of results) found[read(result)] = (found[read(result)] ?? 0) + chance;
  return found;
}

function expectSameShares(actual, expected, name) {
  for (const value of Object.keys({ ...actual, ...expected })) {
    expect(actual[value] ?? 0, `${name} = ${value}`).toBeCloseTo(expected[value] ?? 0, 10);
  }
}

export function expectMeasureToMatch(name, measures, figure, results) {
  const measure = measures[name];
  if (measure.kind === "mean") return;
  if (measure.kind === "grid") {
    const { rows, columns } = measure;
    const cells = figure[rows].flatMap((row, r) =>
      figure[columns].map((column, c) => [`${row},${column}`, figure.chances[r][c]]),
    );
    const pairs = shares(results, (result) => `${measures[rows].of(result)},${measures[columns].of(result)}`);
    return expectSameShares(Object.fromEntries(cells), pairs, name);
  }
  const expected = shares(results, measure.of);
  if (figure === undefined) return expect(Object.keys(expected), `${name} is absent`).toEqual(["undefined"]);
  expect(expected.undefined, `${name} is read from every result`).toBeUndefined();
  if (measure.kind === "chance") return expect(figure, name).toBeCloseTo(expected.true ?? 0, 10);
  expectSameShares(figure.distribution, expected, name);
  if (measure.kind === "word") return expect(measure.words).toEqual(expect.arrayContaining(Object.keys(expected)));
  const mean = sum(results.map(([result, chance]) => measure.of(result) * chance));
  expect(figure.mean, `mean of ${name}`).toBeCloseTo(mean, 8);
}

function expectWellFormed(odds) {
  expect(throughJson(odds)).toEqual(odds);
  for (const [name, figure] of Object.entries(odds)) {
    const chances = figure.chances?.flat() ?? Object.values(figure.distribution ?? {});
    if (chances.length > 0) expect(sum(chances), `sum of ${name}`).toBeCloseTo(1, 11);
    for (const chance of typeof figure === "number" ? [figure] : chances) {
      if (!(chance >= 0 && chance <= 1 + 1e-12)) expect.fail(`${name} has the chance ${chance}`);
    }
  }
}

export function expectSameFigures(exact, approximate, path = "odds") {
  if (typeof exact === "string" && typeof approximate === "number") {
    const value = new Fraction(exact).round(18).valueOf();
    expect(Math.abs(value - approximate), path).toBeLessThanOrEqual(1e-12 * Math.max(1, Math.abs(value)));
  } else if (typeof exact === "object" && exact !== null) {
    expect(Object.keys(exact).sort(), path).toEqual(Object.keys(approximate).sort());
    for (const key of Object.keys(exact)) expectSameFigures(exact[key], approximate[key], `${path}.${key}`);
  } else {
    expect(exact, path).toEqual(approximate);
  }
}

/** Checks that a report reads as prose, and cites only rules of the reference. */
export function readabilityCheck(ruleset) {
  const listedRules = [
    ...ruleset.topics.flatMap(({ rules }) => rules),
    ...ruleset.switches,
    ...Object.values(tableRules),
  ];
  const bases = new Map(listedRules.map((rule) => [rule.id, rule.basis]));
  return ({ title, outcome = ["odds"], working }) => {
    const notes = working.filter((entry) => entry.kind === "note");
    expect(outcome.length).toBeGreaterThan(0);
    const texts = [title, ...outcome, ...notes.map((note) => note.text)];
    const cited = notes.flatMap((note) => [note, ...(note.modifiers ?? [])]);
    expect({
      garbled: texts.filter((words) => typeof words !== "string" || /undefined|NaN|\[object|^\s*$/.test(words)),
      notInReference: cited.filter(({ rule, basis }) => bases.get(rule) !== basis),
    }).toEqual({ garbled: [], notInReference: [] });
  };
}

function describeAction(ruleset, id) {
  const action = ruleset.actions[id];
  const { cast, odds, startCast, continueCast } = createLeyline([ruleset]);
  const expectReadable = readabilityCheck(ruleset);
  const legalInputs = plausibleInputs(ruleset, id).filter((input) => orRefusal(() => prepare(ruleset, input)));
  const forAll = (numRuns, check) => fc.assert(fc.property(legalInputs, fc.nat(), check), { seed, numRuns });

  test("its examples run, and use all that they give", () => {
    expect(action.examples.length).toBeGreaterThan(0);
    for (const { input, dice, choices } of action.examples) {
      expect(cast(ruleset.id, { ...input, action: id }, { dice, choices }).unused).toEqual([]);
    }
  });

  test("chances sum to 1, and exact fractions agree with them", () => {
    forAll(25, (input) => {
      const report = odds(ruleset.id, input, { exact: true });
      expectWellFormed(report.odds);
      expectSameFigures(report.exact, report.odds);
      expectReadable(report);
    });
  });

  test("odds equal brute force through the play path", () => {
    let compared = 0;
    let budget = 120_000;
    for (const input of fc.sample(legalInputs, { seed, numRuns: 150 })) {
      if (compared === 25 || (budget < 0 && compared >= 3)) break;
      try {
        const results = bruteForce(prepare(ruleset, input).plan.chance, { plays: 50_000, throws: 50_000 });
        const figures = odds(ruleset.id, input).odds;
        for (const name of Object.keys(action.measures)) {
          expectMeasureToMatch(name, action.measures, figures[name], results);
        }
        compared++;
        budget -= results.length;
      } catch (error) {
        if (!(error instanceof TooLarge))
          throw new Error(`${JSON.stringify(input)}: ${error.message}`, { cause: error });
        budget -= 10_000;
      }
    }
    expect(compared, "inputs small enough to brute-force").toBeGreaterThanOrEqual(3);
  });

  test("recorded faces replay to the same result", () => {
    forAll(100, (input, seed) => {
      const first = cast(ruleset.id, input, { seed });
      expect(throughJson(first)).toEqual(first);
      expectReadable(first);
      expect(cast(ruleset.id, input, { seed })).toEqual(first);
      const again = cast(ruleset.id, input, first.replay);
      expect([again.result, again.replay]).toEqual([first.result, first.replay]);
    });
  });

  test("a cast saved as JSON at every question ends as one played at once, whatever is chosen", () => {
    forAll(60, (input, seed) => {
      const random = seededRandom(seed);
      let step = startCast(ruleset.id, input);
      while (step.status === "waiting") {
        const { options } = step.question;
        const reply = options ? { answer: options[random(options.length)].id } : { auto: true, random };
        step = continueCast(throughJson(step.progress), reply);
      }
      expectReadable(step);
      expect(cast(ruleset.id, input, step.replay).result).toEqual(step.result);
    });
  });

  test("an input reported as unused changes nothing", () => {
    forAll(60, (input, seed) => {
      const { result, unused } = cast(ruleset.id, input, { seed });
      const idle = unused.filter(({ kind, name }) => kind === "input" && !action.fields[name]?.required);
      const trimmed = { ...input, ...Object.fromEntries(idle.map(({ name }) => [name, undefined])) };
      expect(cast(ruleset.id, trimmed, { seed }).result).toEqual(result);
    });
  });

  test("any input gives a result or a coded error", () => {
    const inputs = fc.oneof(wildInputs(ruleset, id), plausibleInputs(ruleset, id));
    const check = (input, seed) => {
      const report = orRefusal(() => cast(ruleset.id, input, { seed }));
      if (report) expect(throughJson(report.result)).toEqual(report.result);
      if (report) expectWellFormed(odds(ruleset.id, input).odds);
    };
    fc.assert(fc.property(inputs, fc.nat(), check), { seed, numRuns: 300 });
  });

  test("any typed answer gives a result or a coded error", () => {
    const text = fc.oneof(fc.string(), fc.stringMatching(/^[0-9sfahtd,+: -]{0,8}$/));
    const check = (input, texts) => {
      let step = startCast(ruleset.id, input);
      for (const answer of texts) {
        if (step.status !== "waiting") break;
        const { progress } = step;
        step =
          orRefusal(() => continueCast(progress, { answer })) ??
          continueCast(progress, { auto: true, random: seededRandom(answer.length) });
        expect(throughJson(step)).toEqual(step);
      }
    };
    fc.assert(fc.property(legalInputs, fc.array(text, { minLength: 6, maxLength: 6 }), check), { seed, numRuns: 60 });
  });
}

/** What must hold for every action of any rule set. */
export function describeRuleSet(ruleset) {
  describe(ruleset.id, () => {
    test("rule ids are unique", () => {
      const rules = new Set([...ruleset.topics.flatMap((topic) => topic.rules), ...ruleset.switches]);
      const ids = [...rules, ...Object.values(tableRules)].map((rule) => rule.id);
      expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    });

    test("no action has two flags of one name", () => {
      const reserved = ["dice", "seed", "exact", "json", "help", "ask", "yes", "preview", "action", "campaign", "data"];
      for (const action of [...actionsOf(ruleset), ...campaignActionsOf(ruleset)]) {
        const flags = [
          ...Object.entries(fieldsOf(ruleset, action)).map(([key, field]) => flagOf(key, field)),
          ...[...Object.keys(action.choices ?? {}), ...reserved].map((name) => `--${name}`),
        ];
        expect(
          flags.filter((flag, index) => flags.indexOf(flag) !== index),
          action.id,
        ).toEqual([]);
      }
    });

    describe.each(Object.keys(ruleset.actions))("%s", (id) => describeAction(ruleset, id));
  });
}
