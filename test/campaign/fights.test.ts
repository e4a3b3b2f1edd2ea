import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/rulesets/index.js";
import { sampleTable, wordsOf } from "../support/campaigns.js";
import { sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

const [genesys, gurps, cortex, fate, megaworld] = rulesets;

/** A sample campaign with further characters, each given as a name, a side, a kind and edits. */
async function tableWith(ruleset, ...characters) {
  const table = await sampleTable(ruleset);
  for (const [name, side, kind, ...edits] of characters)
    await table.play("add-character", { name, side, kind, edits, override: true });
  const clock = async () => (await table.campaign.state()).clock;
  async function turns(count) {
    const taken = [];
    for (; taken.length < count; await table.play("next-turn")) taken.push((await clock()).turn);
    return taken;
  }
  return { ...table, clock, turns };
}

describe("initiative", () => {
  const genesysFight = async () => {
    const people = [
      ["Ana", "party"],
      ["Boss", "foe"],
      ["Bo", "party"],
    ].map((one) => [...one, "rival", "willpower=2"]);
    const table = await tableWith(genesys, ...people);
    await table.edit("gangers", "willpower=2");
    const dice = {
      "initiative-ana": "ss,a",
      "initiative-boss": "sa,s",
      "initiative-gangers": "s,aa",
      "initiative-bo": "s,-",
    };
    const { result } = await table.play("start-fight", { at: ["bo", "gangers", "boss", "ana"] }, dice);
    return { ...table, result };
  };

  test("Genesys ranks by successes, advantage and side, and makes slots", async () => {
    const { result, turns } = await genesysFight();
    expect(result).toEqual({ order: ["ana", "boss", "gangers", "bo"], slots: ["party", "foe", "foe", "party"] });
    expect(await turns(5)).toEqual(["ana", "boss", "gangers", "bo", "ana"]);
  });

  test("a Genesys slot goes to anyone of its side, and outlasts whoever rolled it", async () => {
    const { play, turns } = await genesysFight();
    await play("next-turn", { at: "gangers" });
    expect(await turns(3)).toEqual(["gangers", "boss", "bo"]);
    await play("next-round");
    await play("knockout", { at: "ana" });
    await play("next-round");
    expect(await turns(4)).toEqual(["bo", "boss", "gangers", "bo"]);
  });

  test("in Genesys, those who are ready roll Cool", async () => {
    const { play } = await tableWith(genesys);
    const { working } = await play("start-fight", { at: ["mage", "guard"], cool: ["Cinder"] });
    const rolls = working.filter(({ kind }) => kind === "roll");
    expect(rolls.map(({ label }) => label)).toEqual(["Cinder's Cool", "Guard's Vigilance"]);
  });

  test("GURPS goes by Move, then Basic Speed, then a die", async () => {
    const { play } = await tableWith(
      gurps,
      ["Ana", "party", "mundane", "dx=12", "ht=11"],
      ["Di", "party", "mundane", "dx=11", "ht=12"],
      ["Bo", "foe", "mundane", "dx=13", "ht=12", "encumbrance=1"],
      ["Cy", "foe", "mundane", "dx=12", "ht=12"],
    );
    const { result } = await play(
      "start-fight",
      { at: ["ana", "bo", "cy", "di"] },
      { "initiative-ana": 2, "initiative-di": 5 },
    );
    expect(result).toEqual({ order: ["cy", "bo", "di", "ana"] });
  });

  test("in Cortex, whoever acts picks the next, and the round's last may pick themself", async () => {
    const { play, clock } = await tableWith(cortex);
    await play("start-fight", { at: ["mage", "samurai", "guard"] });
    const seen = [await clock()];
    for (const at of ["guard", "samurai", "samurai"]) seen.push(await play("next-turn", { at }).then(clock));
    expect(seen.map(({ round, turn }) => `${round} ${turn}`)).toEqual(["1 mage", "1 guard", "1 samurai", "2 samurai"]);
  });

  test("Fate compares Notice, Athletics and Physique", async () => {
    const rated = (name, side, ...ratings) => [
      name,
      side,
      "target",
      ...["Notice", "Athletics", "Physique"].map((skill, index) => `skills.${skill}=${ratings[index]}`),
    ];
    const { play } = await tableWith(
      fate,
      rated("Ana", "party", 2, 1, 3),
      rated("Bo", "party", 2, 3, 0),
      rated("Sentry", "foe", 2, 1, 2),
    );
    expect((await play("start-fight", { at: ["sentry", "ana", "bo"] })).result.order).toEqual(["bo", "ana", "sentry"]);
  });

  test("MegaWorld goes by Reflexes, then Power, then a die", async () => {
    const hero = (name) => [name, "party", "extra", "reflexes=4", "power=3"];
    const { play } = await tableWith(megaworld, hero("Ana"), hero("Bo"), [
      "Sentry",
      "foe",
      "extra",
      "reflexes=5",
      "power=1",
    ]);
    const { result } = await play(
      "start-fight",
      { at: ["ana", "bo", "sentry"] },
      { "initiative-ana": 2, "initiative-bo": 6 },
    );
    expect(result.order).toEqual(["sentry", "bo", "ana"]);
  });
});

describe("turns", () => {
  const coven = [
    ["Ash", "foe", "witch", "knack=3"],
    ["Elm", "party", "witch", "knack=1"],
  ];

  test("the fallen are passed over, while what ticks on their turn still ticks", async () => {
    const { play, turns, effectIds } = await tableWith(toy, ...coven);
    await play("start-fight");
    await play("knockout", { at: "mage" });
    await play("add-effect", { name: "Cramp", at: "mage", lasts: "1 turn" });
    expect(await turns(4)).toEqual(["ash", "elm", "guard", "ash"]);
    expect(await effectIds()).toEqual([]);
  });

  test("a round that is ended early says so, and everyone still has their upkeep", async () => {
    const { play, effectIds } = await tableWith(toy, ...coven);
    await play("start-fight");
    await play("add-effect", { name: "Cramp", at: "elm", lasts: "1 turn" });
    const { outcome } = await play("next-turn", { at: "ash" });
    expect(outcome[0]).toBe("The round ends early, with no turn for Nettle, Elm, Constable.");
    expect(await effectIds()).toEqual([]);
  });

  test("acting out of turn says so", async () => {
    const { play } = await tableWith(toy, ...coven);
    await play("start-fight");
    expect(wordsOf(await play("spell", { as: "mage", kind: "charm" }))).toContain("Nettle acts out of turn.");
    expect(wordsOf(await play("spell", { as: "ash", kind: "charm" }))).not.toContain("out of turn");
  });

  test("a newcomer takes their place, and waits for the next round if it has passed", async () => {
    const { play, turns } = await tableWith(toy);
    await play("start-fight");
    for (const [name, side, kind, ...edits] of coven) await play("add-character", { name, side, kind, edits });
    expect(await turns(5)).toEqual(["mage", "elm", "guard", "ash", "mage"]);
  });
});

describe.each(rulesets)("in $id", (ruleset) => {
  test("everyone has a side, which can be changed", async () => {
    const { play, character } = await tableWith(ruleset);
    expect([(await character("mage")).side, (await character("guard")).side]).toEqual(["party", "foe"]);
    await play("edit-character", { at: "guard", side: "neutral" });
    expect((await character("guard")).side).toBe("neutral");
  });

  test("a fight takes everyone who is in action, a blank sheet too, and ends", async () => {
    const { play, clock, campaign } = await tableWith(ruleset);
    await play("add-character", { name: "Blank" });
    await play("knockout", { at: "guard" });
    const { result } = await play("start-fight");
    const everyone = Object.keys((await campaign.state()).characters);
    expect(result.order.toSorted()).toEqual(everyone.filter((id) => id !== "guard"));
    expect(await clock()).toMatchObject({ round: 1, turn: result.order[0] });
    await play("end-fight");
    expect(await clock()).toMatchObject({ round: 0, turn: null, order: [], scene: 1 });
  });
});

test("at a shared table, a player rolls their own initiative and claims an open slot", async () => {
  const { gm, ana, ben } = await sharedTable(genesys, { plays: { mage: "ana", shaman: "ben" } });
  await gm.begin("start-fight", { at: ["guard", "mage", "shaman"] }, { typed: true });
  await gm.answer("initiative-guard", "ss");
  await ana.answer("initiative-mage", "s");
  await ben.answer("initiative-shaman", "-");
  await expect(ben.begin("next-turn", { at: "shaman" })).rejects.toMatchObject({ code: "forbidden" });
  await gm.begin("next-turn", { open: true });
  await expect(ben.begin("next-turn", { at: "mage" })).rejects.toMatchObject({ code: "forbidden" });
  await ben.begin("next-turn", { at: "shaman" });
  expect(ana.sight.state.clock).toMatchObject({ turn: "shaman", ranks: {} });
  await ben.begin("next-turn");
  expect(ana.sight.state.clock.turn).toBe("mage");
});
