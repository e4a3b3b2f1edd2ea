import { describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

const level = { roll: 0, opposition: 0 };
const at = "wisp";

async function withSpirit(roll = 1) {
  const table = await sampleTable(fate);
  await table.play("summon", { as: "shaman", force: 4, name: "Wisp" }, { roll });
  return table;
}

const beginRitual = (table, force, choices = {}) =>
  table.play("summon", { as: "mage", force, element: "fire", name: "Wisp" }, { roll: 0 }, choices);

describe("summoning", () => {
  test("style adds a service and an aspect with a free invoke, which outlasts the scene", async () => {
    const table = await withSpirit(3);
    await table.play("next-scene");
    expect(await table.character(at)).toMatchObject({
      sheet: { force: 4, domain: "the docks", skills: { Haunting: 4 } },
      status: { controller: "shaman", services: 4, materialized: false },
    });
    expect((await table.campaign.state()).effects["eager-to-serve"].data.invokes.players).toBe(1);
  });

  test("a ritual bears fruit after Force hours", async () => {
    const table = await sampleTable(fate);
    await beginRitual(table, 2);
    await table.play("pass-time", { span: "119min" });
    expect(await table.character(at)).toBeUndefined();
    await table.play("pass-time", { span: "1min" });
    expect((await table.character(at)).status.controller).toBe("mage");
  });

  test("the GM is reminded of a ritual when its summoner does something else", async () => {
    const table = await sampleTable(fate);
    const cast = async () => wordsOf(await table.play("spell", { as: "mage", difficulty: 2 }, { roll: 0 }));
    expect(wordsOf(await beginRitual(table, 2))).not.toContain("middle of a ritual");
    expect(await cast()).toContain("middle of a ritual");
    await table.play("pass-time", { span: "2h" });
    expect(await cast()).not.toContain("ritual");
  });

  test("a knockout breaks a ritual", async () => {
    const table = await sampleTable(fate);
    await beginRitual(table, 2);
    await table.play("knockout", { at: "mage" });
    await table.play("pass-time", { span: "2h" });
    expect(await table.character(at)).toBeUndefined();
  });

  test("a summoner taken out by the drain gets an Uncontrolled spirit, even after coming round", async () => {
    const table = await sampleTable(fate);
    await beginRitual(table, 8, { absorb: "out" });
    await table.play("pass-time", { span: "1h", rest: true });
    expect(wordsOf(await table.play("pass-time", { span: "7h" }))).toContain("Wisp is Uncontrolled");
  });

  test("a domain from elsewhere gives way to the scene's", async () => {
    const table = await sampleTable(fate);
    await table.play("summon", { as: "shaman", force: 2, name: "Wisp", domain: "the park" }, { roll: 0 });
    expect((await table.character(at)).sheet.domain).toBe("the docks");
  });

  test("a spirit's sheet keeps to its Force", async () => {
    const edit = (await withSpirit()).play("edit-character", { at, edits: ["skills.Stealth=1"] });
    await expect(edit).rejects.toThrow("4 skill points, not 5");
  });
});

describe("service", () => {
  const attack = (table) => table.play("strike", { as: at, at: "guard" }, level);

  test("it needs an order and a form to attack, and leaves after its last service", async () => {
    const table = await withSpirit();
    await expect(attack(table)).rejects.toThrow(/is astral/);
    await table.play("materialize", { as: at });
    await expect(attack(table)).rejects.toThrow(/only on orders/);
    for (let services = 3; services > 0; services--) await table.play("order", { at });
    await expect(table.play("order", { at })).rejects.toThrow(/no more services/);
    expect((await attack(table)).result.stress).toBe(2);
    await table.play("next-scene");
    expect(await table.character(at)).toBeUndefined();
  });

  test("a fate point makes it Independent", async () => {
    const table = await withSpirit();
    await table.play("independent", { at });
    await table.play("materialize", { as: at });
    await attack(table);
    const { shaman, wisp } = (await table.campaign.state()).characters;
    expect([shaman.status.fatePoints, wisp.status.services]).toEqual([2, 3]);
  });

  test("it stays behind in its domain", async () => {
    const table = await withSpirit();
    expect(wordsOf(await table.play("edit-scene", { edits: ["domain=the park"] }))).toContain("stays behind");
    await expect(table.play("order", { at })).rejects.toThrow(/cannot leave the docks/);
  });

  test.each([
    ["knockout", { at: "shaman" }, undefined],
    ["remove-character", { at: "shaman" }, undefined],
    ["concede", { as: "shaman" }, "shaman"],
  ])("after %s %j its controller is %s", async (move, input, controller) => {
    const table = await withSpirit();
    await table.play(move, input);
    expect((await table.character(at)).status.controller).toBe(controller);
  });
});

describe("against a spirit", () => {
  test("a gun needs it Materialized, and deals 4 less", async () => {
    const table = await withSpirit();
    const shoot = () => table.play("strike", { as: "guard", at, shifts: 5 });
    await expect(shoot()).rejects.toThrow(/astral spirit/);
    await table.play("materialize", { as: at });
    await shoot();
    expect((await table.character(at)).status.stress).toBe(1);
  });

  test("close combat rolls Will, unless a stunt allows Fight", async () => {
    const table = await withSpirit();
    await table.play("materialize", { as: at });
    const punch = async () => (await table.play("strike", { as: "adept", at }, { roll: 3, opposition: 0 })).result;
    expect(await punch()).toMatchObject({ total: 5, difficulty: 4, stress: 1 });
    await expect(table.play("strike", { as: "adept", at, skill: "fight" })).rejects.toThrow(/rolls Will/);
    await expect(table.play("check", { as: "adept", at, favorite: "Sweep" })).rejects.toThrow(/rolls Will/);
    await table.edit("adept", "stunts.Spirit Hunter.bonus=0");
    expect(await punch()).toMatchObject({ total: 7, stress: 4 });
  });

  test("an elemental takes 2 more from its opposite, and dissipates past its Force", async () => {
    const table = await sampleTable(fate);
    await beginRitual(table, 3);
    await table.play("pass-time", { span: "3h" });
    await table.play("spell", { as: "rival", at, attackElement: "water" }, { roll: 1, opposition: 0 });
    expect((await table.character(at)).status.stress).toBe(3);
    await table.play("hit", { at, stress: 1 });
    expect(await table.character(at)).toBeUndefined();
  });

  test("banishing works on a miss, for drain", async () => {
    const table = await withSpirit();
    await table.play("banish", { as: "rival", at }, { roll: -1 });
    expect([await table.character(at), (await table.character("rival")).status.physical]).toEqual([undefined, [2]]);
  });

  test("an Uncontrolled one opposes a takeover with its Will, and takes no drain", async () => {
    const table = await withSpirit();
    await table.play("knockout", { at: "shaman" });
    const claim = async (roll) => (await table.play("control", { as: "mage", at }, { roll, opposition: 0 })).result;
    expect(await claim(0)).toMatchObject({ success: false, difficulty: 4, drain: { amount: 1 } });
    expect((await table.character(at)).status.controller).toBeUndefined();
    await claim(3);
    expect((await table.character(at)).status).toMatchObject({ controller: "mage", services: 3, stress: 0 });
  });

  test.each(["order", "independent"])("a dead one takes no %s", async (move) => {
    const table = await withSpirit();
    await table.play("knockout", { at, dead: true });
    await expect(table.play(move, { at })).rejects.toThrow(/out of action/);
  });

  test("a takeover keeps the services, even as its drain takes the old controller out", async () => {
    const table = await withSpirit();
    await table.play("control", { as: "rival", at }, { roll: 4, opposition: 0 }, { "opponent-absorb": "out" });
    expect((await table.character(at)).status).toMatchObject({ controller: "rival", services: 3 });
    expect((await table.character("shaman")).condition).toBe("out");
  });
});

test("a projecting mage cannot touch the physical world, and leaves a body that cannot dodge", async () => {
  const table = await sampleTable(fate);
  await expect(table.play("project", { as: "adept" })).rejects.toThrow(/Only a mage or a shaman/);
  await table.play("project", { as: "mage" });
  await table.play("materialize", { as: "mage" });
  await expect(table.play("spell", { as: "mage", at: "guard" })).rejects.toThrow(/is projecting/);
  const { result } = await table.play("strike", { as: "guard", at: "mage" }, { roll: 2 }, { "opponent-absorb": "out" });
  expect(result.stress).toBe(4);
  expect((await table.character("mage")).status).toMatchObject({ projecting: false, materialized: false });
});

describe("while projecting", () => {
  async function projecting() {
    const table = await sampleTable(fate);
    await table.play("project", { as: "mage" });
    return table;
  }

  test("a spell at nobody stays astral, and so does its aspect", async () => {
    const table = await projecting();
    const fog = await table.play("spell", { as: "mage", favorite: "Fog" }, { roll: 0 });
    expect(wordsOf(fog)).toContain("leaves the physical world as it was");
    const invoke = (roller) => table.play("invoke", { as: "mage", at: roller, aspect: "Wreathed in Fog" });
    await expect(invoke("adept")).rejects.toThrow(/Wreathed in Fog/);
    await invoke("mage");
  });

  test("what is noticed can be handed on", async () => {
    const table = await projecting();
    await table.play("check", { as: "mage", skill: "Notice", aspect: "Gap in the Patrol", difficulty: 0 }, { roll: 0 });
    await table.play("invoke", { as: "adept", at: "adept", aspect: "Gap in the Patrol" });
    expect((await table.character("adept")).status.fatePoints).toBe(3);
  });

  test("anyone can be watched, talked to once Materialized, and never touched", async () => {
    const table = await projecting();
    const check = (skill) => table.play("check", { as: "mage", at: "guard", skill }, level);
    await check("Notice");
    await expect(check("Provoke")).rejects.toThrow(/is projecting/);
    await table.play("materialize", { as: "mage" });
    await check("Provoke");
    await expect(check("Fight")).rejects.toThrow(/is projecting/);
  });
});
