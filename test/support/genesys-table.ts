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
