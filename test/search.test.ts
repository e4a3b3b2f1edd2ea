import { expect, test } from "vitest";
import { rules } from "../src/index.js";

/** The ids of the rules and switches that are found, and the first cell of each table row. */
function found(game, typed) {
  const { topics, switches } = rules(game, typed);
  const rows = topics.flatMap(({ tables }) => tables.flatMap((table) => table.rows.map(([name]) => name)));
  return [...[...topics.flatMap((topic) => topic.rules), ...switches].map(({ id }) => id), ...rows];
}

test.each([
  ["megaworld", "keeping up", "upkeep"],
  ["megaworld", "sustaining a spell", "upkeep"],
  ["megaworld", "banish spirit", "banishment"],
  ["megaworld", "armour", "defense"],
  ["gurps", "keeping up", "sustaining"],
  ["gurps", "Rule of 16", "rule-of-sixteen"],
  ["gurps", "banish spirit", "spirit-contest"],
  ["gurps", "mana bolt", "Manabolt"],
  ["fate", "banish spirit", "banishing"],
  ["fate", "spirits, banishing", "banishing"],
  ["fate", "How does drain work?", "drain"],
  ["fate", "assen", "assensing"],
  ["genesys", "sustaining a spell", "concentration"],
  ["genesys", "summon a spirit", "conjure-spell"],
  ["cortex", "counterspelling", "counterspell"],
  ["cortex", "keeping up", "duration"],
])("in %s, “%s” finds %s", (game, typed, id) => {
  expect(found(game, typed)).toContain(id);
});

test("every word narrows the search", () => {
  expect(found("gurps", "rule of 16")).toEqual(["rule-of-sixteen"]);
  expect(found("fate", "banish spirit")).not.toContain("summoning");
});

test.each(["rule of 16", "banish walrus", "?", "constructor"])("“%s” finds nothing in Fate", (typed) => {
  expect(() => rules("fate", typed)).toThrow(expect.objectContaining({ code: "unknown-name" }));
});
