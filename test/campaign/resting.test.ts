import { describe, expect, test } from "vitest";
import { fate } from "../../src/rulesets/fate/index.js";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { sampleTable } from "../support/campaigns.js";

describe("an unrelated effect that expires on the way changes nothing about a span", () => {
  async function tableWithTimer(ruleset, lasts) {
    const table = await sampleTable(ruleset);
    await table.play("add-effect", { name: "Fuse", at: ["guard"], lasts });
    return table;
  }

  test("a GURPS magician who sleeps an hour drops their spell", async () => {
    const { play, effectIds } = await tableWithTimer(gurps, "30min");
    await play("spell", { as: "mage", spell: "armor" }, { cast: 10, drain: 9 });
    await play("pass-time", { span: "1h", rest: true });
    expect(await effectIds()).toEqual([]);
  });

  test("an hour's rest brings a Fate character round", async () => {
    const { play, character } = await tableWithTimer(fate, "30min");
    await play("knockout", { at: "mage" });
    await play("pass-time", { span: "1h", rest: true });
    expect((await character("mage")).condition).toBe("active");
  });

  test("a Genesys caster is asked about concentration once", async () => {
    const { play } = await tableWithTimer(genesys, "5min");
    await play("spell", { as: "mage", spell: "barrier" }, { check: "ss" });
    const { working } = await play("pass-time", { span: "10min" });
    expect(working.filter(({ kind }) => kind === "choice")).toHaveLength(1);
  });
});
