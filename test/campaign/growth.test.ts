import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crowded } from "../../bench/crowd.js";
import { rulesets } from "../../src/rulesets/index.js";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { commandRuns } from "../support/campaign-properties.js";
import { exported, sampleCampaign, sampleTable } from "../support/campaigns.js";

const withRules = (ruleset, rules) => ({ ...ruleset, campaign: { ...ruleset.campaign, ...rules } });

/** How many characters and effects a command hands to the rule set's `onMoment`, on a table of that many characters. */
async function handedOut(ruleset, characters, ending, command) {
  let count = 0;
  function* counted(items) {
    for (const item of items) {
      count++;
      yield item;
    }
  }
  const counting = (source) =>
    new Proxy(source, {
      get(_, key) {
        if (key === "affected") return (among) => counted(source.affected(among));
        if (!/^(effects|characters)/.test(String(key))) return source[key];
        return (...args) => [...counted(source[key](...args))];
      },
    });
  const onMoment = (game, moment) => ruleset.campaign.onMoment(counting(game), counting(moment));
  const text = crowded(await exported(await sampleCampaign(ruleset)), { characters, effects: 4 * characters, ending });
  const campaign = await campaignsIn([withRules(ruleset, { onMoment })], memoryStore()).import("crowd", text);
  await campaign.run(command, { seed: 1 });
  expect(Object.keys((await campaign.state()).effects).filter((id) => id.startsWith("mark-"))).toEqual([]);
  return count;
}

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("in %s", (_, ruleset) => {
  test.each([
    ["time", { action: "pass-time", span: "3 days" }],
    ["turn", { action: "next-round", rounds: 5 }],
  ])("ten times the effects that end by %s are at most fifteen times the work", async (ending, command) => {
    const few = await handedOut(ruleset, 15, ending, command);
    expect(await handedOut(ruleset, 150, ending, command)).toBeLessThanOrEqual(15 * Math.max(few, 15));
  });

  test("passing over the idle changes nothing", async () => {
    const pair = [await sampleCampaign(ruleset), await sampleCampaign(withRules(ruleset, { isIdle: undefined }))];
    const both = (command, seed) => Promise.all(pair.map((one) => one.run(command, { seed }).catch(String)));
    for (const { commands, seed } of fc.sample(commandRuns(ruleset), { seed: 2026, numRuns: 1 })[0].slice(0, 15)) {
      for (const command of commands) await both(command, seed);
      for (const lasts of ["30s", "5min", "2h"]) await both({ action: "add-effect", name: "Rain", lasts }, seed);
      const [quick, thorough] = await both({ action: "pass-time", span: "2 days", rest: seed % 3 > 0 }, seed);
      expect(quick).toMatchObject({ status: "finished" });
      expect(quick).toEqual(thorough);
    }
  });
});

test("effects that end together do so in the order of their ids, and one that was given another end keeps that", async () => {
  const { play, effectIds } = await sampleTable(rulesets[0]);
  for (const name of ["Zed", "10", "Fog", "9", "Late"]) await play("add-effect", { name, lasts: "1min" });
  await play("edit-effect", { effect: "late", lasts: "1h" });
  const { outcome } = await play("pass-time", { span: "2min" });
  expect(outcome.slice(1).map((sentence) => sentence.split(" ")[0])).toEqual(["9", "10", "Fog", "Zed"]);
  expect(await effectIds()).toContain("late");
});
