import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { fate } from "../index.js";

let campaign, play, edit, character;
beforeEach(async () => {
  ({ campaign, play, edit, character } = await sampleTable(fate));
});

const status = async (id) => (await character(id)).status;
const level = { roll: 0, opposition: 0 };
const at = "wisp";

const summon = (roll = 1) => play("summon", { as: "shaman", force: 4, name: "Wisp" }, { roll });
const beginRitual = (force, choices = {}) =>
  play("summon", { as: "mage", force, element: "fire", name: "Wisp" }, { roll: 0 }, choices);

describe("summoning", () => {
  test("style adds a service and an aspect with a free invoke, which outlasts the scene", async () => {
    await summon(3);
    await play("next-scene");
    expect(await character(at)).toMatchObject({
      sheet: { force: 4, domain: "the docks", skills: { Haunting: 4 } },
      status: { controller: "shaman", services: 4, materialized: false },
    });
    expect((await campaign.state()).effects["eager-to-serve"].data.invokes.players).toBe(1);
  });

  test("a ritual bears fruit after Force hours", async () => {
    await beginRitual(2);
    await play("pass-time", { span: "119min" });
    expect(await character(at)).toBeUndefined();
    await play("pass-time", { span: "1min" });
    expect((await status(at)).controller).toBe("mage");
  });

  test("the GM is reminded of a ritual when its summoner does something else", async () => {
    const cast = async () => wordsOf(await play("spell", { as: "mage", difficulty: 2 }, { roll: 0 }));
    expect(wordsOf(await beginRitual(2))).not.toContain("middle of a ritual");
    expect(await cast()).toContain("middle of a ritual");
    await play("pass-time", { span: "2h" });
    expect(await cast()).not.toContain("ritual");
  });

  test("a knockout breaks a ritual", async () => {
    await beginRitual(2);
    await play("knockout", { at: "mage" });
    await play("pass-time", { span: "2h" });
    expect(await character(at)).toBeUndefined();
  });

  test("a summoner taken out by the drain gets an Uncontrolled spirit, even after coming round", async () => {
    await beginRitual(8, { absorb: "out" });
    await play("pass-time", { span: "1h", rest: true });
    expect(wordsOf(await play("pass-time", { span: "7h" }))).toContain("Wisp is Uncontrolled");
  });

  test("a domain from elsewhere gives way to the scene's", async () => {
    await play("summon", { as: "shaman", force: 2, name: "Wisp", domain: "the park" }, { roll: 0 });
    expect((await character(at)).sheet.domain).toBe("the docks");
  });

  test("a spirit's sheet keeps to its Force", async () => {
    await summon();
    const edited = play("edit-character", { at, edits: ["skills.Stealth=1"] });
    await expect(edited).rejects.toThrow("4 skill points, not 5");
  });
});

describe("service", () => {
  const attack = () => play("strike", { as: at, at: "guard" }, level);
  beforeEach(() => summon());

  test("it needs an order and a form to attack, and leaves after its last service", async () => {
    await expect(attack()).rejects.toThrow(/is astral/);
    await play("materialize", { as: at });
    await expect(attack()).rejects.toThrow(/only on orders/);
    for (let services = 3; services > 0; services--) await play("order", { at });
    await expect(play("order", { at })).rejects.toThrow(/no more services/);
    expect((await attack()).result.stress).toBe(2);
    await play("next-scene");
    expect(await character(at)).toBeUndefined();
  });

  test("a fate point makes it Independent", async () => {
    await play("independent", { at });
    await play("materialize", { as: at });
    await attack();
    const { shaman, wisp } = (await campaign.state()).characters;
    expect([shaman.status.fatePoints, wisp.status.services]).toEqual([2, 3]);
  });

  test("it stays behind in its domain", async () => {
    expect(wordsOf(await play("edit-scene", { edits: ["domain=the park"] }))).toContain("stays behind");
    await expect(play("order", { at })).rejects.toThrow(/cannot leave the docks/);
  });

  test.each([
    ["knockout", { at: "shaman" }, undefined],
    ["remove-character", { at: "shaman" }, undefined],
    ["concede", { as: "shaman" }, "shaman"],
  ])("after %s %j its controller is %s", async (move, input, controller) => {
    await play(move, input);
    expect((await status(at)).controller).toBe(controller);
  });
});

describe("against a spirit", () => {
  test("a gun needs it Materialized, and deals 4 less", async () => {
    await summon();
    const shoot = () => play("strike", { as: "guard", at, shifts: 5 });
    await expect(shoot()).rejects.toThrow(/astral spirit/);
    await play("materialize", { as: at });
    await shoot();
    expect((await status(at)).stress).toBe(1);
  });

  test("close combat rolls Will, unless a stunt allows Fight", async () => {
    await summon();
    await play("materialize", { as: at });
    const punch = async () => (await play("strike", { as: "adept", at }, { roll: 3, opposition: 0 })).result;
    expect(await punch()).toMatchObject({ total: 5, difficulty: 4, stress: 1 });
    await expect(play("strike", { as: "adept", at, skill: "fight" })).rejects.toThrow(/rolls Will/);
    await expect(play("check", { as: "adept", at, favorite: "Sweep" })).rejects.toThrow(/rolls Will/);
    await edit("adept", "stunts.Spirit Hunter.bonus=0");
    expect(await punch()).toMatchObject({ total: 7, stress: 4 });
  });

  test("an elemental takes 2 more from its opposite, and dissipates past its Force", async () => {
    await beginRitual(3);
    await play("pass-time", { span: "3h" });
    await play("spell", { as: "rival", at, attackElement: "water" }, { roll: 1, opposition: 0 });
    expect((await status(at)).stress).toBe(3);
    await play("hit", { at, stress: 1 });
    expect(await character(at)).toBeUndefined();
  });

  test("banishing works on a miss, for drain", async () => {
    await summon();
    await play("banish", { as: "rival", at }, { roll: -1 });
    expect([await character(at), (await status("rival")).physical]).toEqual([undefined, [2]]);
  });

  test("an Uncontrolled one opposes a takeover with its Will, and takes no drain", async () => {
    await summon();
    await play("knockout", { at: "shaman" });
    const claim = async (roll) => (await play("control", { as: "mage", at }, { roll, opposition: 0 })).result;
    expect(await claim(0)).toMatchObject({ success: false, difficulty: 4, drain: { amount: 1 } });
    expect((await status(at)).controller).toBeUndefined();
    await claim(3);
    expect(await status(at)).toMatchObject({ controller: "mage", services: 3, stress: 0 });
  });

  test.each(["order", "independent"])("a dead one takes no %s", async (move) => {
    await summon();
    await play("knockout", { at, dead: true });
    await expect(play(move, { at })).rejects.toThrow(/out of action/);
  });

  test("a takeover keeps the services, even as its drain takes the old controller out", async () => {
    await summon();
    await play("control", { as: "rival", at }, { roll: 4, opposition: 0 }, { "opponent-absorb": "out" });
    expect(await status(at)).toMatchObject({ controller: "rival", services: 3 });
    expect((await character("shaman")).condition).toBe("out");
  });
});

test("a projecting mage cannot touch the physical world, and leaves a body that cannot dodge", async () => {
  await expect(play("project", { as: "adept" })).rejects.toThrow(/Only a mage or a shaman/);
  await play("project", { as: "mage" });
  await play("materialize", { as: "mage" });
  await expect(play("spell", { as: "mage", at: "guard" })).rejects.toThrow(/is projecting/);
  const { result } = await play("strike", { as: "guard", at: "mage" }, { roll: 2 }, { "opponent-absorb": "out" });
  expect(result.stress).toBe(4);
  expect(await status("mage")).toMatchObject({ projecting: false, materialized: false });
});

describe("while projecting", () => {
  beforeEach(() => play("project", { as: "mage" }));

  test("a spell at nobody stays astral, and so does its aspect", async () => {
    const fog = await play("spell", { as: "mage", favorite: "Fog" }, { roll: 0 });
    expect(wordsOf(fog)).toContain("leaves the physical world as it was");
    const invoke = (roller) => play("invoke", { as: "mage", at: roller, aspect: "Wreathed in Fog" });
    await expect(invoke("adept")).rejects.toThrow(/Wreathed in Fog/);
    await invoke("mage");
  });

  test("what is noticed can be handed on", async () => {
    await play("check", { as: "mage", skill: "Notice", aspect: "Gap in the Patrol", difficulty: 0 }, { roll: 0 });
    await play("invoke", { as: "adept", at: "adept", aspect: "Gap in the Patrol" });
    expect((await status("adept")).fatePoints).toBe(3);
  });

  test("anyone can be watched, talked to once Materialized, and never touched", async () => {
    const check = (skill) => play("check", { as: "mage", at: "guard", skill }, level);
    await check("Notice");
    await expect(check("Provoke")).rejects.toThrow(/is projecting/);
    await play("materialize", { as: "mage" });
    await check("Provoke");
    await expect(check("Fight")).rejects.toThrow(/is projecting/);
  });
});
