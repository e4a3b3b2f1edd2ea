import { describe, expect, test } from "vitest";
import { referenceOf } from "../src/api/engine.js";
import { campaignActionsOf } from "../src/api/table.js";
import { rulesets } from "../src/rulesets/index.js";
import { sampleCampaign, wordsOf } from "./support/campaigns.js";
import { engineWordsIn } from "./support/plain-words.js";

describe.each(rulesets)("$name speaks the game's words", (ruleset) => {
  const faultsIn = engineWordsIn(ruleset);

  test("and the check knows an engine's when it sees them", () => {
    const texts = ['joins as "guard-2"', "set woundThreshold", "ability:-1", "collapse 334.22", "use next-turn"];
    expect(texts.filter((text) => faultsIn(text).length === 0)).toEqual([]);
  });

  test("in all that its examples tell", async () => {
    const faults = new Set();
    for (const { id, examples } of campaignActionsOf(ruleset)) {
      for (const { input, dice, choices, after = [] } of examples) {
        const campaign = await sampleCampaign(ruleset);
        for (const earlier of after) await campaign.run(earlier.input, { ...earlier, seed: 1 });
        const receipt = await campaign.run({ ...input, action: id }, { dice, choices, seed: 1 });
        const { characters, effects } = await campaign.summary();
        const texts = [
          receipt.title,
          wordsOf(receipt),
          ...receipt.changes,
          ...receipt.working.flatMap(({ label = [], picked = [] }) => [label, picked].flat()),
          ...characters.flatMap(({ notes, details }) => [...notes, ...details]),
          ...effects.flatMap(({ name, does, lasts }) => [name, does, lasts]),
        ];
        for (const fault of texts.flatMap(faultsIn)) faults.add(fault);
      }
    }
    expect([...faults]).toEqual([]);
  });

  test("in the rules that a line of working opens", () => {
    const { topics, switches } = referenceOf(ruleset);
    const rules = [...topics.flatMap((topic) => topic.rules), ...switches];
    expect(rules.flatMap(({ says, otherwise = "" }) => faultsIn(`${says} ${otherwise}`))).toEqual([]);
  });
});
