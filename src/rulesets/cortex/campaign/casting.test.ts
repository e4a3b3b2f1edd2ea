import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { cortex } from "../index.js";

let campaign, play, edit, character, effectIds;

async function open(switches) {
  ({ campaign, play, edit, character, effectIds } = await sampleTable(cortex, switches));
}

beforeEach(() => open());

const effectOf = async (id) => (await campaign.state()).effects[id];
const statusOf = async (id) => (await character(id)).status;

const diceOf = ({ working }, id) => working.find((entry) => entry.id === id).dice.join(" ");

/** The mage rolls d10, d10, d8, d6. This totals 10, with a d8 effect and a d6 against Drain, which leaves a d4. */
const cast = (input, choices) =>
  play(
    "spell",
    { as: "mage", difficulty: 9, ...input },
    { pool: "5,5,2,2" },
    { assign: ["effect=d8,drain=d6"], ...choices },
  );
const veil = { purpose: "create", name: "Veil" };
const tangle = { purpose: "create", trait: "complication", name: "Tangled" };
const conjureSoot = () =>
  play(
    "conjure",
    { as: "mage", name: "Soot", difficulty: 9 },
    { pool: "2,5,5,2" },
    { assign: ["effect=d10,services=d6"] },
  );

describe("pools", () => {
  test.each([
    [{}, "d10 d10 d8 d6", 1],
    [{ with: ["covert", "Fire", "lined-coat"] }, "d6 d10 d8 d6 d6 d6", 1],
    [{ without: ["Ash wand"] }, "d10 d10 d8", 1],
    [{ with: ["Ash wand", "Initiate"] }, "d10 d10 d8 d6 d6", 0],
    [{ with: ["Covert", "Cunning"] }, "d6 d8 d10 d8 d6", 0],
    [{ also: ["Initiate"] }, "d10 d10 d8 d6 d6", 0],
    [{ with: ["Covert"], also: ["Cunning"] }, "d6 d8 d10 d8 d6", 0],
    [{ hinder: true }, "d10 d10 d4 d6", 2],
  ])("%j rolls %s and leaves %i plot points", async (input, dice, plotPoints) => {
    expect(diceOf(await play("spell", { as: "mage", difficulty: 7, ...input }, {}, { hitch: ["none"] }), "pool")).toBe(
      dice,
    );
    expect((await statusOf("mage")).plotPoints).toBe(plotPoints);
  });

  test.each([
    [{ with: ["Ash wand", "Silver ring"] }, /Only initiation/],
    [{ with: ["Covert", "Cunning", "Daring"] }, /needs 2 plot points/],
    [{ with: ["Fier"] }, /Fire/],
    [{ without: ["Smoke"] }, /Smoke/],
    [{ as: "samurai" }, /no Magic aspect/],
    [{ at: ["guard", "captain", "rival"] }, /3 targets cost 2 plot points/],
    [{ at: ["guard"], difficulty: 8 }, /rolls to defend/],
    [{ ...tangle, at: ["guard"], difficulty: 8 }, /rolls to defend/],
    [{ ...tangle, at: ["guard", "mage"] }, /cannot also be aimed at its caster/],
    [{ at: ["guard"], sustain: "concentration" }, /attack cannot be sustained/],
    [{ ...veil, sustain: "spirit" }, /has no spirit/],
  ])("%j is refused", async (input, message) => {
    await expect(play("spell", { as: "mage", ...input })).rejects.toThrow(message);
  });

  test("a die is left out by its bearer's name, and a namesake stays in", async () => {
    await play("stress", { at: ["mage", "captain"], die: "d8" });
    const played = await play("spell", { as: "mage", at: ["captain"], without: ["Captain's stress"] });
    expect([diceOf(played, "pool"), diceOf(played, "opposition")]).toEqual(["d10 d10 d8 d6", "d8 d8 d8 d8"]);
  });

  test("in a test, assignments that differ only by a higher total are offered last", async () => {
    const input = { as: "mage", difficulty: 7, with: ["Covert"] };
    const { working } = await play("spell", input, { pool: "5,6,4,3" });
    const labels = working.find(({ id }) => id === "assign").options.map(({ label }) => label);
    expect(labels.indexOf("Total 9, d10 effect, d6 Drain as trauma")).toBeGreaterThan(
      labels.findLastIndex((label) => label.includes("heroic")),
    );
  });

  test("an attack without a target asks for one", async () => {
    const played = play("spell", { as: "mage", purpose: "attack" });
    await expect(played).rejects.toMatchObject({ code: "missing-value", field: "at" });
  });

  test("what comes from another part of the series is a ruling that names the part", async () => {
    const { working } = await conjureSoot();
    expect(working.find(({ rule }) => rule === "services").basis).toBe("ruling");
    const borrowed = cortex.topics.flatMap(({ rules }) => rules).filter(({ says }) => /series|Part [IV]/.test(says));
    expect(borrowed.filter(({ basis }) => basis !== "ruling")).toEqual([]);
    expect(borrowed.find(({ id }) => id === "services").says).toContain("Part V");
  });

  test("a target without a pool says how to set one", async () => {
    await play("add-character", { name: "Ganger" });
    await expect(play("spell", { as: "mage", at: "ganger" })).rejects.toThrow(/no pool.*such as 3d6/);
  });

  test("traits in play join the right pools, once each", async () => {
    await play("complication", { name: "Smoke", die: "d10" });
    await play("complication", { name: "Prone", at: "guard", die: "d12" });
    await play("asset", { name: "Cover", at: "guard", die: "d8" });
    await play("stress", { at: "mage", die: "d12" });
    await play("stress", { at: "mage", die: "d6", trauma: true });
    await play("add-effect", { name: "Mana surge", at: "mage", modifiers: ["d4:+1"] });
    const receipt = await play("spell", { as: "mage", at: "guard" });
    expect(diceOf(receipt, "pool")).toBe("d10 d10 d8 d6 d4 d12");
    expect(diceOf(receipt, "opposition")).toBe("d6 d6 d6 d8 d10 d12");
  });

  test("a die against a fixed difficulty raises it by its steps", async () => {
    await play("stress", { at: "mage", die: "d8" });
    expect((await cast({ difficulty: 7 })).result).toMatchObject({ opposition: 10, success: false });
  });

  test("a spell cannot spend plot points that the caster lacks", async () => {
    await edit("mage", "plotPoints=0");
    const spell = { as: "mage", difficulty: 11, plotPoints: 1 };
    await expect(play("spell", spell, { pool: "5,5,2,2" }, { assign: ["total=5+5+2,effect=d8"] })).rejects.toThrow(
      /has 0/,
    );
    expect((await play("spell", spell, { pool: "5,5,2,2" })).result.success).toBe(false);
  });
});

describe("sustaining", () => {
  test("Concentration opposes the caster and helps an attacker, until the spell is dropped", async () => {
    await cast({ ...veil, sustain: "concentration" });
    await edit("mage", "stress=none");
    const shot = await play("attack", { as: "guard", at: "mage" }, { pool: "2,2,2,2", opposition: "5,5,5,5" });
    expect([diceOf(shot, "pool"), diceOf(shot, "opposition")]).toEqual(["d6 d6 d6 d8", "d8 d6 d8 d8"]);
    expect(diceOf(await play("test", { as: "mage" }), "opposition")).toBe("d8 d8 d8");
    await play("end-effect", { effect: "veil" });
    expect(diceOf(await play("test", { as: "mage" }), "opposition")).toBe("d8 d8");
  });

  test.each([
    [{}, {}, { by: "focus", key: "Silver ring" }],
    [{ sustain: "metamagic" }, { hold: ["concentration"] }, { by: "concentration" }],
    [{}, { hold: ["none"] }, undefined],
  ])("a d8 spell with %j and %j is held by %j", async (input, choices, holder) => {
    await cast({ ...veil, ...input }, choices);
    expect((await effectOf("veil"))?.data.holder).toEqual(holder);
  });

  test("metamagic holds a spell within its rating, through a knockout but not a death", async () => {
    await cast({ ...veil, sustain: "metamagic" }, { assign: ["effect=d6,drain=d8"] });
    await play("knockout", { at: "mage" });
    expect(await effectIds()).toEqual(["veil"]);
    await play("knockout", { at: "mage", dead: true });
    expect(await effectIds()).toEqual([]);
  });

  test.each([
    ["focus", { as: "mage", off: true }],
    ["edit-character", { at: "mage", edits: ["signatureAssets.Silver ring.die=d6"] }],
  ])("a focus holds one spell, and loses it to %s", async (action, input) => {
    await cast({ ...veil, sustain: "focus" });
    await expect(cast({ ...veil, sustain: "focus" })).rejects.toThrow(/holds Veil already/);
    await play(action, input);
    expect(await effectIds()).toEqual([]);
  });

  test("an unsustained spell lasts out the turn, and can be picked up until then", async () => {
    await play("next-turn", { at: "mage" });
    await cast(veil, { hold: ["none"] });
    await play("next-turn");
    expect(await effectIds()).toEqual(["rolled"]);
    await campaign.undo();
    await play("sustain", { as: "mage" });
    await play("next-turn");
    expect(await effectIds()).toEqual(["rolled", "veil"]);
  });

  test("an enhancement is never baked into the asset", async () => {
    const jacket = async () =>
      wordsOf(await play("test", { as: "samurai", with: ["Armor jacket"] })).match(/jacket (d\d+)/)[1];
    await cast({ at: "samurai", purpose: "enhance", name: "armor jacket" });
    expect(await jacket()).toBe("d8");
    await edit("samurai", "assets.Armor jacket=d8");
    expect(await jacket()).toBe("d10");
    await play("end-effect", { effect: "enhanced-armor-jacket" });
    expect(await jacket()).toBe("d8");
  });
});

describe("spirits", () => {
  test("a scene's rolls cost one service, and the spirit leaves when it owes none", async () => {
    await conjureSoot();
    expect(diceOf(await play("test", { as: "soot" }), "pool")).toBe("d10 d10 d10");
    await play("attack", { as: "soot", at: "captain" });
    expect((await statusOf("soot")).services).toBe(1);
    await play("service", { as: "soot" });
    await expect(play("service", { as: "soot" })).rejects.toThrow(/no more services/);
    await play("next-scene");
    expect(await character("soot")).toBeUndefined();
  });

  test("one that holds a spell stays, and the spell ends when it goes down", async () => {
    await conjureSoot();
    await edit("mage", "trauma=none");
    await edit("soot", "services=1");
    await cast({ ...veil, sustain: "spirit" });
    await play("next-scene");
    expect((await statusOf("soot")).services).toBe(0);
    await play("knockout", { at: "soot" });
    expect(await effectIds()).toEqual([]);
  });

  test("they leave with their conjurer", async () => {
    await conjureSoot();
    await play("remove-character", { at: "mage" });
    expect(await character("soot")).toBeUndefined();
  });
});

test("only the largest counterspell joins, against magic alone, until the magician's next turn", async () => {
  const defense = async (action, as) => {
    const dice = diceOf(await play(action, { as, at: "guard" }), "opposition");
    await campaign.undo();
    return dice;
  };
  await play("counterspell", { as: "rival", at: "guard" });
  await play("counterspell", { as: "mage", at: "guard" });
  expect(await defense("spell", "shaman")).toBe("d6 d6 d6 d10");
  expect(await defense("attack", "samurai")).toBe("d6 d6 d6");
  await play("next-turn", { at: "mage" });
  expect(await defense("spell", "shaman")).toBe("d6 d6 d6 d8");
});

test.each([{ purpose: "attack" }, { purpose: "overcome" }, tangle, { purpose: "diminish", name: "Cover" }])(
  "%j at a fixed difficulty still meets the defense and the counterspell",
  async (input) => {
    await play("asset", { name: "Cover", at: "captain", die: "d4" });
    await play("counterspell", { as: "rival", at: "captain" });
    const receipt = await play("spell", { as: "mage", at: "captain", difficulty: 15, ...input });
    expect(diceOf(receipt, "opposition")).toBe("d10 d10 d4 d8");
    expect(wordsOf(receipt)).toContain("15 is rolled as 2d10");
  },
);

test("a favorite keeps nothing that was chosen for one roll", async () => {
  const once = { difficulty: 7, plotPoints: 1, also: ["Initiate"], without: ["Ash wand"], hinder: true };
  await play("spell", { as: "mage", with: ["Fire"], save: "Spark", ...once });
  expect((await character("mage")).favorites.Spark).toEqual({ action: "spell", with: ["Fire"] });
});

test("a magician who has cast cannot counterspell before their next turn", async () => {
  const counterspell = () => play("counterspell", { as: "rival", at: "guard" });
  await play("next-turn", { at: "rival" });
  await play("spell", { as: "rival", at: "samurai" });
  await expect(counterspell()).rejects.toMatchObject({ code: "illegal", rule: "counterspell" });
  await play("next-turn", { at: "guard" });
  await play("next-turn", { at: "rival" });
  await play("attack", { as: "guard", at: "rival" });
  await expect(counterspell()).resolves.toBeDefined();
});

test.each([
  ["careful", ({ primary }) => primary.distribution.d10],
  ["safest", ({ drain }) => drain.distribution.none],
])("a plot point makes the shaman's %s attack better at what that policy ranks first", async (policy, ranked) => {
  const oddsWith = async (plotPoints) => (await campaign.odds({ as: "shaman", at: "guard", policy, plotPoints })).odds;
  const [without, allowed] = [await oddsWith(0), await oddsWith(1)];
  expect(allowed.success).toBeGreaterThanOrEqual(without.success);
  expect(ranked(allowed)).toBeGreaterThan(ranked(without));
});

test("a counterspell spends the magician's turn, though they still defend", async () => {
  await play("next-turn", { at: "rival" });
  await play("counterspell", { as: "rival", at: "guard" });
  const spell = { as: "rival", at: "samurai" };
  await expect(play("spell", spell)).rejects.toMatchObject({ code: "illegal", rule: "counterspell" });
  await play("next-turn", { at: "guard" });
  await expect(play("attack", { as: "guard", at: "rival" })).resolves.toBeDefined();
  await play("next-turn", { at: "rival" });
  await expect(play("spell", spell)).resolves.toBeDefined();
});

test("while nobody is taking turns, the magician's next spell ends a counterspell", async () => {
  await play("counterspell", { as: "rival", at: "guard" });
  const spell = { as: "rival", at: "samurai" };
  await expect(campaign.odds(spell)).resolves.toBeDefined();
  await play("spell", spell);
  expect(await effectIds()).not.toContain("counterspell");
});

describe("Auras", () => {
  beforeEach(() => play("spell", { as: "mage", difficulty: 9 }, { pool: "5,5,1,1" }));
  const auraOf = async () => (await effectOf("aura-of-cinder"))?.data.die;

  test("two hitches buy a d8, which fades a step each full hour", async () => {
    expect((await statusOf("mage")).plotPoints).toBe(2);
    const seen = [];
    for (const span of ["59min", "1min", "90min", "30min"]) {
      await play("pass-time", { span });
      seen.push(await auraOf());
    }
    expect(seen).toEqual(["d8", "d6", "d4", undefined]);
  });

  test("only an astral tracker rolls one, and sorcery wears it down", async () => {
    await expect(play("test", { as: "samurai", with: ["aura"] })).rejects.toThrow(/Astral Perception/);
    const tracked = await play("test", { as: "rival", with: ["aura"], difficulty: 7 }, { pool: "4,4,4,4" });
    expect(diceOf(tracked, "pool")).toBe("d8 d4 d6 d8");
    expect(wordsOf(tracked)).toMatch(/active focus: Ash wand[\s\S]*can read or track/);
    await edit("mage", "stress=none");
    await cast({ purpose: "diminish", name: "aura" });
    expect(await auraOf()).toBe("d6");
  });
});

test.each([
  [[], 0],
  [["free-extra-effects"], 1],
])("a defender's hitch buys an extra effect, with switches %j", async (switches, plotPoints) => {
  await open(switches);
  await play(
    "spell",
    { as: "mage", at: "captain" },
    { pool: "5,5,2,2", opposition: "1,4,4" },
    { "extra-effect": ["On fire"] },
  );
  expect(await effectOf("on-fire")).toMatchObject({ on: ["captain"], data: { die: "d6" } });
  expect((await statusOf("mage")).plotPoints).toBe(plotPoints);
});
