import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../support/campaigns.js";
import { toy } from "../support/toy.js";

let table;
beforeEach(async () => {
  table = await sampleTable(toy);
});

const charm = { as: "mage", kind: "charm" };
const hex = { as: "mage", at: "guard", kind: "hex" };
const clock = async () => (await table.campaign.state()).clock;
const scorches = async () => (await table.character("guard")).status.scorches;
const log = async () => {
  const entries = [];
  for await (const entry of table.campaign.entries()) entries.push(entry);
  return entries;
};

describe("a command", () => {
  test("takes its numbers from the sheets, and applies its result", async () => {
    const receipt = await table.play("spell", hex, { charm: 6, sparks: 3 });
    expect(receipt).toMatchObject({
      title: "Nettle: A hex → Constable",
      result: { success: true, sparks: 3 },
      changes: ["Constable, Scorches: 0 → 3"],
      events: [{ type: "status", id: "guard", key: "scorches", from: 0, to: 3 }],
      position: 2,
    });
    expect(wordsOf(receipt)).toContain("Bonus: 2 Knack − 1 ward = 1");
  });

  test("has odds and a preview that change nothing", async () => {
    expect((await table.campaign.odds(hex)).odds.success).toBe(6 / 16);
    const preview = await table.campaign.preview(hex, { dice: { charm: 8, sparks: 2 } });
    expect(preview.changes).toEqual(["Constable, Scorches: 0 → 2"]);
    expect(await log()).toHaveLength(1);
  });

  test("is applied once, however often it is sent", async () => {
    const send = () => table.campaign.run(hex, { id: "once", dice: { charm: 8 } });
    const receipts = [...(await Promise.all([send(), send()])), await send()];
    expect(receipts.map(({ position }) => position)).toEqual([2, 2, 2]);
    expect(await scorches()).toBe(receipts[2].result.sparks);
  });

  test("that stops at a question is not in the log until it is finished", async () => {
    const first = await table.campaign.start(hex);
    const second = await table.campaign.continue(JSON.parse(JSON.stringify(first.progress)), { answer: "4,4" });
    expect(second.question.id).toBe("sparks");
    expect(await log()).toHaveLength(1);
    await table.campaign.continue(second.progress, { answer: 2 });
    await table.campaign.continue(second.progress, { answer: 4 });
    expect(await scorches()).toBe(2);
  });

  test("says so in the log when a number is typed over, or a refusal overridden", async () => {
    await expect(table.play("spell", { ...hex, ward: 6 })).rejects.toMatchObject({ code: "illegal", rule: "ward" });
    await table.play("spell", { ...hex, ward: 6, override: true });
    const rules = (await log()).at(-1).working.map(({ rule }) => rule);
    expect(rules).toEqual(expect.arrayContaining(["override", "edit"]));
  });

  test("can be saved as a favorite, and cast from one", async () => {
    await table.play("spell", { ...hex, save: "Evil Eye" }, { charm: 2 });
    expect((await table.character("mage")).favorites).toEqual({ "Evil Eye": { action: "spell", kind: "hex" } });
    await table.campaign.run({ as: "Nettle", at: "guard", favorite: "evil-eye" }, { dice: { charm: 8, sparks: 1 } });
    expect(await scorches()).toBe(1);
    await table.play("edit-favorite", { at: "mage", name: "Ward", command: charm });
    await table.play("edit-favorite", { at: "mage", name: "evil eye" });
    expect((await table.character("mage")).favorites).toEqual({ Ward: { kind: "charm" } });
  });

  test("follows the campaign's switches", async () => {
    await table.play("set-switches", { on: ["Easy Charms"] });
    expect((await table.campaign.odds(hex)).odds.success).toBe(10 / 16);
  });

  test.each([
    [{ kind: "charm" }, "missing-value", "as"],
    [{ ...hex, at: undefined }, "missing-value", "at"],
    [{ ...hex, at: ["guard", "mage"] }, "bad-value", "at"],
    [{ ...charm, as: "constructor" }, "unknown-name", "as"],
    [{ ...charm, favorite: "toString" }, "unknown-name", "favorite"],
    [{ action: "end-effect", effect: "glow" }, "unknown-name", "effect"],
    [{ action: "pass-time", span: "8" }, "bad-value", "span"],
  ])("%j is refused", async (command, code, field) => {
    await expect(table.campaign.run(command)).rejects.toMatchObject({ code, field });
  });
});

describe("undo", () => {
  test("reverts a knockout with its knock-on effects, and redo brings it back", async () => {
    await table.play("spell", charm, { charm: 8 });
    const before = await table.campaign.state();
    await table.play("knockout", { at: "mage" });
    expect(await table.effectIds()).toEqual([]);
    await expect(table.play("spell", charm)).rejects.toMatchObject({ rule: "out-of-action" });
    await table.campaign.undo();
    expect(await table.campaign.state()).toEqual(before);
    await table.campaign.redo();
    expect((await table.character("mage")).condition).toBe("out");
  });

  test("skips what is already undone, and a new command ends redo", async () => {
    const hit = (sparks) => table.play("spell", hex, { charm: 8, sparks });
    await hit(1);
    await hit(2);
    await table.campaign.undo();
    await hit(3);
    await expect(table.campaign.redo()).rejects.toThrow("nothing to redo");
    await table.campaign.undo();
    expect(await scorches()).toBe(1);
    await table.campaign.undo();
    await expect(table.campaign.undo()).rejects.toThrow("nothing to undo");
    expect(await log()).toHaveLength(7);
  });
});

describe("time", () => {
  test("an effect ends with its caster's next turn, not anyone else's", async () => {
    await table.play("turn-order", { at: ["mage", "guard"] });
    await table.play("next-turn");
    await table.play("spell", charm, { charm: 8 });
    await table.play("next-turn");
    await table.play("next-turn");
    expect(await clock()).toMatchObject({ round: 2, turn: "mage", seconds: 10 });
    expect((await table.campaign.summary()).effects[0].lasts).toBe(
      "until the end of this turn, or until Nettle is out",
    );
    expect((await table.play("next-turn")).outcome).toContain("Glow ends: its time is up.");
  });

  test("while nobody is taking turns, each action is a turn", async () => {
    await table.play("spell", charm, { charm: 8 });
    expect(wordsOf(await table.play("spell", hex, { charm: 2 }))).toContain("+ 1 Glow");
    expect(await table.effectIds()).toEqual([]);
  });

  test("turns can go in any order, and a second turn opens a new round", async () => {
    for (const at of ["mage", "guard", "guard"]) await table.play("next-turn", { at });
    expect(await clock()).toMatchObject({ round: 2, turn: "guard", acted: ["guard"] });
  });

  test("passing rounds gives everyone their turns", async () => {
    await table.edit("guard", "scorches=4");
    const { outcome } = await table.play("next-round", { rounds: 2 }, { nerve: 2, "nerve-2": 1 });
    expect(outcome).toEqual(["Round 2: Constable's turn.", "Constable faints.", "Round 2: Nettle's turn."]);
  });

  test.each([
    ["2 turns", "next-round", { rounds: 2 }, "next-round", {}],
    ["1 round", "next-turn", {}, "next-round", {}],
    ["scene", "pass-time", { span: "59min" }, "pass-time", { span: "1h" }],
    ["session", "next-scene", {}, "next-session", {}],
    ["1 day", "pass-time", { span: "23 hours, 59 minutes" }, "pass-time", { span: "60s" }],
    ["forever", "next-session", {}, "end-effect", { effect: "Rain" }],
  ])(
    "an effect that lasts %s outlives %s %j, but not then %s %j",
    async (lasts, first, firstInput, second, secondInput) => {
      await table.play("add-effect", { name: "Rain", at: "mage", lasts, modifiers: ["charm:-2"] });
      await table.play(first, firstInput);
      expect(wordsOf(await table.campaign.odds(charm))).toContain("− 2 Rain");
      await table.play(second, secondInput);
      expect(await table.effectIds()).toEqual([]);
    },
  );

  test.each([
    ["8h", 28_800],
    ["1.5 Hours", 5400],
    ["1,5 h", 5400],
    ["1h30m", 5400],
    ["1 day and 2 hrs", 93_600],
    ["2 weeks", 1_209_600],
  ])("%s is %i seconds", async (span, seconds) => {
    await table.play("pass-time", { span });
    expect((await clock()).seconds).toBe(seconds);
  });

  test.each(["-1h", "1,000 h", "3 parsecs", "0s", "101 years"])("%s is no span", async (span) => {
    await expect(table.play("pass-time", { span })).rejects.toMatchObject({ field: "span" });
  });

  test.each([
    ["1-2 rounds", ["mage"]],
    ["1/2 round", ["mage"]],
    ["-3 turns", ["mage"]],
    ["2 turns", ["mage", "guard"]],
  ])("an effect cannot last %s on %j", async (lasts, at) => {
    await expect(table.play("add-effect", { name: "Rain", at, lasts })).rejects.toMatchObject({ field: "lasts" });
  });

  test("only those who rest recover", async () => {
    await table.edit("guard", "scorches=2");
    await table.play("pass-time", { span: "8h", rest: true, at: "mage" });
    expect(await scorches()).toBe(2);
    await table.play("pass-time", { span: "8h", rest: true });
    expect(await scorches()).toBe(0);
  });
});

describe("a character", () => {
  test("gets an id from their name, and joins a round that is running", async () => {
    await table.play("next-turn");
    for (const name of ["Old Crow", "Old Crow", "constructor", "Zoë", "!!"])
      await table.play("add-character", { name });
    expect((await clock()).order).toEqual(["guard", "unnamed", "zoë", "constructor", "old-crow-2", "old-crow", "mage"]);
  });

  test("is edited by dotted paths, in any spelling", async () => {
    await table.edit(
      "mage",
      "Knack += 1",
      "herbs.rue.sprigs-=2",
      "herbs.Sage.sprigs=4",
      "pets+=Toad",
      "pets+=Cat",
      "pets-=toad",
      "ward=",
    );
    const herbs = { Rue: { sprigs: 1 }, Sage: { sprigs: 4 } };
    expect((await table.character("mage")).sheet).toEqual({ kind: "witch", knack: 3, pets: ["Cat"], herbs });
  });

  test.each([
    ["knack=4", /Knack of 4 is too high/],
    ["knack=11", /sheet\.knack: 11 is not allowed/],
    ["knak=1", /Did you mean "knack"/],
    ["herbs.rue.sprig=1", /Did you mean "sprigs"/],
    ["herbs.__proto__.sprigs=1", /no "__proto__"/],
    ["kind+=1", /needs a number or a list/],
  ])("cannot be given %s", async (edit, message) => {
    await expect(table.play("edit-character", { at: "mage", edits: [edit] })).rejects.toThrow(message);
  });

  test("keeps their harm when an old sheet is read back", async () => {
    const document = await table.campaign.sheet("guard");
    await table.edit("guard", "scorches=2", "ward=3");
    await table.play("load-character", { document });
    expect(await table.character("guard")).toMatchObject({ sheet: { ward: 1 }, status: { scorches: 2 } });
  });

  test("keeps the entries and favorites that a loaded sheet does not mention", async () => {
    await table.play("edit-favorite", { at: "mage", name: "Ward", command: charm });
    await table.play("load-character", { document: { ID: "mage", name: "Nettle", Sheet: { Knack: 3, ward: null } } });
    const { sheet, favorites } = await table.character("mage");
    expect(sheet).toEqual({ kind: "witch", knack: 3, pets: [], herbs: { Rue: { sprigs: 3 } } });
    expect(Object.keys(favorites)).toEqual(["Ward"]);
  });

  test("is told apart from one whose name is nearly the same", async () => {
    const long = "Lone Star Tactical Response Team Heavy Weapons Specialist";
    for (const name of [`${long} A`, `${long} B`, "Guard 1.1", "Guard 11"]) await table.play("add-character", { name });
    expect((await table.play("load-character", { document: await table.campaign.sheet(`${long} B`) })).events).toEqual(
      [],
    );
    expect((await table.play("knockout", { at: "Guard 11" })).title).toBe("Knockout → Guard 11");
    await expect(table.play("knockout", { at: "guard11" })).rejects.toThrow("could be any of");
  });

  test("cannot have a blank number raised, since it may stand for a derived one", async () => {
    await table.edit("guard", "ward=");
    await expect(table.edit("guard", "ward+=1")).rejects.toThrow("This is blank");
  });

  test("cannot lose an entry that they do not have", async () => {
    await expect(table.edit("mage", "herbs.Sage=")).rejects.toThrow('There is no "Sage" to remove');
    await table.edit("mage", "herbs.rue=");
    expect((await table.character("mage")).sheet.herbs).toEqual({});
  });

  test("is not replaced by a namesake's sheet that has no id", async () => {
    const document = { name: "Guard", sheet: { kind: "witch" } };
    await expect(table.play("load-character", { document })).rejects.toThrow('Add "id: guard"');
  });

  test("leaves no effect behind that only they were under", async () => {
    await table.play("add-effect", { name: "Rain", at: ["mage", "guard"] });
    await table.play("add-effect", { name: "Cough", at: ["guard"] });
    await table.play("remove-character", { at: "guard" });
    expect(Object.values((await table.campaign.state()).effects)).toMatchObject([{ id: "rain", on: ["mage"] }]);
  });
});
