import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable } from "../support/campaigns.js";

export function examplePack(id) {
  return parse(readFileSync(`packs/${id}.yaml`, "utf8"));
}

/** A rule set's sample campaign, with its example pack. */
export async function packedTable(id) {
  const table = await sampleTable(rulesets.find((ruleset) => ruleset.id === id));
  await table.play("add-pack", { pack: examplePack(id) });
  return table;
}
