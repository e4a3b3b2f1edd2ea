import fc from "fast-check";
import { expect, test } from "vitest";
import { summarize } from "../../src/campaign/summary.js";
import { seededRandom } from "../../src/dice/random.js";
import { LeylineError } from "../../src/engine/basics/errors.js";
import { rulesets } from "../../src/rulesets/index.js";
import { commandRuns, recast } from "../support/campaign-properties.js";
import { leaks, sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

const onlyRefusals = (error) => expect(error).toBeInstanceOf(LeylineError);

test.each([...rulesets, toy].map((ruleset) => [ruleset.id, ruleset]))(
  "%s: over random play, a hidden caster is never named, and what the players know is a sound campaign",
  async (_, ruleset) => {
    const property = fc.asyncProperty(commandRuns(ruleset), async (steps) => {
      const table = await sharedTable(ruleset, { seed: steps[0].seed });
      const { gm, ana, campaigns } = table;
      await gm.begin("add-character", { name: "Zyxw", at: "mage" }, { blind: true });
      for (const { commands, seed } of steps) {
        const random = seededRandom(seed);
        for (const written of commands) {
          const byPlayer = written.as === "mage" && random(2) === 0;
          const command = recast(written, (byPlayer ? ana : gm).sight.state, random);
          // A rename would take away the word that is looked for.
          if (command.action === "edit-character" && [command.at].flat().includes("zyxw")) continue;
          await (byPlayer ? ana : gm).order({ type: "begin", command }).catch(onlyRefusals);
          await table.playOut().catch(onlyRefusals);
          for (const { id } of gm.sight.casts) await gm.order({ type: "cancel", cast: id });
          summarize(ruleset, ana.sight.state);
        }
      }
      expect(leaks(await table.sent(), "Zyxw")).toEqual([]);
      expect(await (await campaigns.import("known", await ana.export())).state()).toEqual(ana.sight.state);
      expect(await (await campaigns.import("whole", await gm.export())).state()).toEqual(gm.sight.state);
    });
    await fc.assert(property, { seed: 2026, numRuns: 8, endOnFailure: true });
  },
);
