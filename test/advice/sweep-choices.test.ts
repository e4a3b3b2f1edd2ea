import { expect, test } from "vitest";
import { orRefusal } from "../../src/engine/basics/errors.js";
import { sweep } from "../../src/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { choicesFor, openingSweep, varying } from "../../src/web/advice/sweep-link.js";

const pages = rulesets.flatMap((ruleset) =>
  Object.keys(ruleset.actions).map((action) => [ruleset.id, action, ruleset]),
);
const shown = ({ game, input, ...rest }) => orRefusal(() => sweep(game, { ...input, ...rest }));
const figuresIn = ({ cells = [] }) => cells.flat().filter(({ value }) => value !== undefined);

test.each(pages)(
  "every choice on the sweep page of %s %s gives figures",
  (_, action, ruleset) => {
    const opening = openingSweep(ruleset, action);
    const links = [
      ...choicesFor(ruleset, opening, 0).map((variable) => varying(ruleset, opening, 0, variable)),
      ...shown(opening).measures.map(({ id }) => ({ ...opening, measure: id })),
    ];
    const faults = links.flatMap((link) => {
      const answer = shown(link);
      const isSound = figuresIn(answer).length > 0 && !/NaN|undefined/.test(JSON.stringify([link, answer]));
      return isSound ? [] : [answer.rule ?? `${link.vary} ${link.measure}: ${answer.message}`];
    });
    expect(faults).toEqual([]);
  },
  60_000,
);

test.each(pages)("the second list of %s %s offers all but the first axis", (_, action, ruleset) => {
  const opening = openingSweep(ruleset, action);
  const [first, second] = [0, 1].map((index) => choicesFor(ruleset, opening, index).map(({ id }) => id));
  expect(second).toEqual(first.filter((id) => id !== opening.vary[0].split("=")[0]));
});

test("a run through the Genesys spells has a figure for each that the skill can cast", () => {
  const genesys = rulesets.find(({ id }) => id === "genesys");
  const opening = openingSweep(genesys, "spell");
  const spell = choicesFor(genesys, opening, 0).find(({ id }) => id === "spell");
  const answer = shown(varying(genesys, opening, 0, spell));
  expect(answer.cells.flat().filter(({ value, refused }) => value === undefined && !refused)).toEqual([]);
  expect(figuresIn(answer).length).toBeGreaterThan(5);
});
