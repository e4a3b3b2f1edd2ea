import { test as plainTest } from "vitest";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { sampleTable } from "./campaigns.js";

/** The Genesys sample, with short ways to cast and to see a pool. */
export async function open(switches = []) {
  const table = await sampleTable(genesys, switches);
  return {
    ...table,
    cast: (as, spell, more = {}, check = "s", choices = {}, dice = {}) =>
      table.play("spell", { as, spell, ...more }, { check, ...dice }, choices),
    status: async (id) => (await table.character(id)).status,
    pool: async (as, skill, more = {}) =>
      (await table.play("check", { as, skill, ...more }, { check: "-" })).result.pool,
  };
}

const parts = ["campaign", "play", "edit", "character", "effectIds", "cast", "status", "pool"];

/** A test that is handed a fresh table, and each of its parts by name. */
export const test = plainTest.extend({
  switches: [],
  table: async ({ switches }, use) => use(await open(switches)),
  ...Object.fromEntries(parts.map((part) => [part, ({ table }, use) => use(table[part])])),
});
