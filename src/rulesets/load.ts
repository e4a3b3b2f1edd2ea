import type { RuleSet } from "../engine/ruleset.js";

const loaders = new Map<string | undefined, () => Promise<RuleSet>>([
  ["genesys", async () => (await import("./genesys/index.js")).genesys],
  ["gurps", async () => (await import("./gurps/index.js")).gurps],
  ["cortex", async () => (await import("./cortex/index.js")).cortex],
  ["fate", async () => (await import("./fate/index.js")).fate],
  ["megaworld", async () => (await import("./megaworld/index.js")).megaworld],
]);

/** The one rule set of this id, which is a fifth of the code to load. Any other id gives the whole registry. */
export async function loadRulesets(id?: string): Promise<readonly RuleSet[]> {
  const load = loaders.get(id);
  return load ? [await load()] : (await import("../rulesets/index.js")).rulesets;
}
