import { describe, expect, test } from "vitest";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { oddsOf } from "../../src/engine/library/odds.js";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { describeActions } from "../support/permissions.js";
import { leaks, sharedTable, told } from "../support/shared.js";

describeActions(genesys, [
  "spell",
  "check",
  "attack",
  "maneuver",
  "counterspell",
  "shake-off",
  "see-through",
  "recover",
  "medicine",
  "treat-injury",
  "painkiller",
  "perceive",
  "project",
  "return",
  "assense",
  "sense-body",
  "advance",
]);

const bolt = { as: "mage", spell: "attack" };
const enemy = { as: "wage-mage", spell: "attack" };
const odds = ({ sight }, command) => oddsOf(genesys, prepareCommand(genesys, sight.state, command)).odds;
const effectNames = ({ sight }) => Object.values(sight.state.effects).map(({ name }) => name);

/** Ana plays the mage, and Ben the shaman and the adept. */
async function seated(options) {
  const table = await sharedTable(genesys, { plays: { mage: "ana", shaman: "ben", adept: "ben" }, ...options });
  /** Plays a command with these answers, each from whoever is asked, and lists who was asked what. */
  async function play(sender, action, input, answers = {}) {
    const left = Object.fromEntries(Object.entries(answers).map(([id, texts]) => [id, [texts].flat()]));
    const asked = [];
    await table[sender].begin(action, input, { typed: true });
    for (let cast = table.gm.cast; cast; cast = table.gm.cast) {
      const { id } = table[cast.waitsFor].cast.asking.question;
      asked.push(`${cast.waitsFor} ${id}`);
      await table[cast.waitsFor].answer(id, left[id]?.shift());
    }
    return asked;
  }
  return { ...table, play, read: () => told(table.cat.last) };
}

test("no secret reaches a player by any route", { timeout: 120_000 }, async () => {
  const table = await seated({ served: true });
  const { gm, edit, play } = table;
  await edit("guard", "soak=47", "woundThreshold=83", "rangedDefense=1", "aura.cyberware=Xeno eyes");
  await edit("wage-mage", "strainThreshold=91", "aura.emotion=Qualms");
  await gm.begin("edit-scene", { edits: ["background=-1", "auras.Vault.signature=Vorpal", "auras.Vault.hours=0"] });
  await gm.begin("add-character", { name: "Zyxw", at: "wage-mage" }, { blind: true });
  await play("gm", "counterspell", { as: "zyxw" });
  await play("gm", "spell", { as: "wage-mage", spell: "mask", effects: ["blur"] }, { check: "s" });
  await play("gm", "spell", { as: "wage-mage", spell: "predict", effects: ["cheat-death"] }, { check: "s" });

  const lightning = { ...bolt, at: ["guard"], effects: ["lightning"], autoFire: true };
  await play("ana", "spell", lightning, { check: "ssaat", spend: ["extra-hit", "critical"] });
  await play("ana", "spell", { ...bolt, at: ["wage-mage"] }, { check: "shhh", mishap: ["exposed", "interference"] });
  await play("ana", "spell", { ...bolt, at: ["guard"] }, { check: "hhh", mishap: "hhh:Klaxons" });
  await play("ben", "attack", { as: "adept", at: ["guard"] }, { check: "s" });
  await play("ben", "assense", { as: "shaman", at: ["wage-mage"] }, { check: "shhh", mishap: "noticed" });
  await play("ben", "assense", { as: "shaman", at: ["guard"] }, { check: "ss", spend: "emotion" });
  for (const _ of [1, 2])
    await play("ben", "assense", { as: "shaman", aura: "Vault" }, { check: "sa", spend: "signature" });
  await play("ben", "spell", { as: "shaman", spell: "conjure", creature: "Wolf" }, { check: "s" });
  await play("gm", "maneuver", { as: "wolf" });

  const fog = { spell: "deception", effects: ["range", "illusion"] };
  await play("gm", "spell", { as: "wage-mage", at: ["adept"], ...fog }, { check: "s" });
  await play("gm", "see-through", { as: "adept", effect: "mask" }, { check: "f" });
  await play("gm", "hit", { at: ["guard"], wounds: 59 });
  await play("gm", "treat", { at: ["guard"], wounds: 1 });

  const numbers = [47, 83, 91, 59];
  const planted = ["Xeno", "Qualms", "Zyxw", "Vorpal", "Klaxons", "Cheat Death", "Blur", "illusory", "Interference"];
  const phrases = ["background count", '"background":-1', "1 Adversary", "1 defense", "1 counterspell", "Past soak:"];
  const secrets = [...numbers, ...planted, ...phrases, "notices", "Enemy spells at", "may be hostile", "against Mask"];
  expect(leaks(await table.sent(), ...secrets)).toEqual([]);
  const whole = JSON.stringify(gm.sight) + (await gm.export());
  expect(secrets.filter((secret) => leaks(whole, secret).length === 0)).toEqual([]);
});

describe("a player reads", () => {
  test("their own working, with the dice of a secret but not their source", async () => {
    const { gm, play, read } = await seated();
    await gm.begin("edit-scene", { edits: ["background=-1"] });
    await play("ana", "spell", { ...bolt, at: ["wage-mage"], setback: 1 }, { check: "ss" });
    expect(read()).toContain("Setback dice: 1 situation + 1 from the GM = 2\nDifficulty upgrades: 1 from the GM");
    expect(read()).toMatch(/\(yyggrkk\).*Success: 2 successes.\nIt hits for 10 damage.\nCinder takes 2 strain/s);
    expect(read()).not.toMatch(/soak|Wage Mage takes/);
  });

  test("what the GM's characters do to them, and no more", async () => {
    const { play, read } = await seated();
    await play("gm", "spell", { ...enemy, at: ["mage"], effects: ["ice"] }, { check: "ss" });
    expect(read()).toMatch(/^Wage Mage: Attack → Cinder\n.*Cinder takes 3 wounds, now 3 of 12.\nIt hits for 6 damage/s);
    expect(read()).not.toMatch(/Pool|success|Ice/);
    await play("gm", "attack", { as: "guard", at: ["mage"] }, { check: "f" });
    expect(read()).toContain("It misses.");
  });

  test("the facts that they buy, and a signature by the trace that bore it", async () => {
    const { ana, play, read } = await seated();
    const door = { as: "mage", aura: "Scorched door", boost: 1 };
    await play("ana", "assense", door, { check: "ssaaa", spend: ["magic", "signature", "track"] });
    expect(read()).toContain("Magic: an Attack, with fire.");
    expect(effectNames(ana)).toContain("Signature (Scorched door)");
    const tracking = { as: "mage", skill: "perception", purposes: ["tracking"], signature: "Scorched door" };
    await play("ana", "check", tracking, { check: "s" });
    expect(read()).toContain("1 boost");
    await play("ana", "assense", { as: "mage", at: ["wage-mage"] }, { check: "s" });
    expect(read()).toContain("Cinder knows this signature from Scorched door.");
  });

  test("the same menu whatever the soak, and an injury comes only of a hit that passes it", async () => {
    async function against(soak) {
      const { ana, edit, playOut, read } = await seated();
      await edit("guard", `soak=${soak}`);
      await ana.begin("spell", { ...bolt, at: ["guard"], effects: ["lightning"], autoFire: true }, { typed: true });
      await ana.answer("check", "st");
      const menu = ana.cast.asking.question;
      await ana.answer("spend", "critical");
      await playOut();
      return { menu, text: read() };
    }
    const [soft, hard] = [await against(1), await against(40)];
    expect(hard.menu).toEqual(soft.menu);
    expect(soft.text).toContain("Guard suffers a Critical Injury");
    expect(hard.text).toContain("No Critical Injury comes of the hit.");
  });

  test("the same of a false fog as of a real one, until they see through it", async () => {
    async function inFog(...effects) {
      const { ben, play, read } = await seated();
      const fog = { as: "wage-mage", at: ["adept"], spell: "deception", effects: ["range", "hinder", ...effects] };
      await play("gm", "spell", fog, { check: "ss" });
      const seen = [read(), ben.sight.state];
      await play("ben", "see-through", { as: "adept", effect: "deception" }, { check: "f" });
      seen.push(read());
      await play("ben", "see-through", { as: "adept", effect: "deception" }, { check: "s" });
      return { seen, verdict: read() };
    }
    const [real, fake] = [await inFog(), await inFog("illusion")];
    expect(fake.seen).toEqual(real.seen);
    expect(real.verdict).toContain("takes it for real");
    expect(fake.verdict).toContain("knows it for an illusion");
  });
});

test("a name alone tells nothing of the sheet", async () => {
  const { ana, edit } = await seated();
  const before = ana.sight.state.characters.guard;
  await edit("guard", "silhouette=3", "essence=2", "talents=dark-vision");
  expect(ana.sight.state.characters.guard).toEqual(before);
});

describe("a cast passes", () => {
  test("to a player to turn an enemy's spell aside, and a delayed spell shows only to its own side", async () => {
    const { ana, play } = await seated();
    const answers = { check: "sshhd", mishap: ["redirect", "delay"], victim: "guard" };
    const asked = await play("gm", "spell", { ...enemy, at: ["mage"], upgradeDifficulty: 1, setback: 2 }, answers);
    expect([asked.at(-1), effectNames(ana)]).toEqual(["ben victim", []]);
    await play("ana", "spell", { ...bolt, at: ["guard"] }, { check: "shh", mishap: "delay" });
    expect(effectNames(ana)).toEqual(["Delayed Attack"]);
  });

  test("to whoever strikes back, whose numbers stay their own", async () => {
    const { edit, play, read } = await seated();
    await edit("guard", "tradition=adept", "skills.qi=1");
    const power = { spell: "augment", effects: ["counterstrike"] };
    await play("gm", "spell", { as: "guard", ...power }, { check: "s" });
    await play("ben", "spell", { as: "adept", ...power }, { check: "s" });
    await play("ben", "attack", { as: "adept", at: ["guard"] }, { check: "hhh" });
    expect(read()).toMatch(/Guard strikes back at Tempo.\nIt (hits|misses)/);
    expect(read()).not.toMatch(/Damage:|Guard's Counterstrike/);
    const asked = await play("gm", "attack", { as: "gangers", at: ["adept"] }, { check: "hhh" });
    expect(asked.slice(0, 3)).toEqual(["gm check", "ben react", "ben reply-with"]);
    expect(read()).toMatch(/Tempo strikes back at Gangers.\n(Success|Failure): /);
    expect(read()).not.toMatch(/Past soak/);
  });

  test("to the GM for their story point and the threat, whose dice the player's odds count", async () => {
    const { ana, gm, play } = await seated();
    const answers = { "gm-point": "pass", check: "sh", mishap: "interference" };
    const asked = await play("ana", "spell", { ...bolt, at: ["guard"], gmStoryPoint: true }, answers);
    expect(asked).toEqual(["gm gm-point", "ana check", "gm mishap"]);
    expect(ana.sight.state.scene.gmPoints).toBe(1);
    const barrier = { action: "spell", as: "mage", spell: "barrier" };
    expect(odds(ana, barrier)).toEqual(odds(gm, barrier));
    await expect(ana.begin("end-effect", { effect: "mishap" })).rejects.toMatchObject({ code: "forbidden" });
  });

  test("to the target for their own defense", async () => {
    const { play } = await seated();
    await play("ana", "spell", { as: "mage", at: ["adept"], spell: "mask", effects: ["mirror-image"] }, { check: "s" });
    const shot = { as: "guard", at: ["adept"], range: "long" };
    expect(await play("gm", "attack", shot, { check: "shhh" })).toEqual(["gm check", "ben react"]);
  });

  test("to a curse's caster only for dice that they may see", async () => {
    const { play } = await seated();
    const doom = { as: "mage", spell: "curse", effects: ["doom"] };
    const roll = (sender, as) => play(sender, "check", { as, pool: "gg" }, { check: "s", turned: "none" });
    await play("ana", "spell", { ...doom, at: ["guard"] }, { check: "s" });
    expect(await roll("gm", "guard")).toEqual(["gm check", "gm turned"]);
    await play("ana", "spell", { ...doom, at: ["adept"] }, { check: "s" });
    expect(await roll("ben", "adept")).toEqual(["ben check", "ana turned"]);
  });
});

test("a player runs an ally that they call, but no other summon, and copies no secret sheet", async () => {
  const { ben, play } = await seated();
  const call = { as: "shaman", spell: "conjure" };
  await play("ben", "spell", { ...call, creature: "Rat", effects: ["summon-ally"] }, { check: "s" });
  await play("ben", "spell", { ...call, creature: "Wolf" }, { check: "s" });
  const { "rat-ben": rat, "wolf-ben": wolf } = ben.sight.state.characters;
  expect([rat.player, wolf.player, wolf.sheet.kind]).toEqual(["ben", undefined, "rival"]);
  await expect(ben.begin("spell", { ...call, at: ["gangers"], effects: ["summon-ally"] })).rejects.toThrow(
    /has to show/,
  );
  await play("ben", "project", { as: "shaman" });
  expect(odds(ben, { action: "attack", as: "shaman", at: ["wolf"] }).success).toBeGreaterThan(0);
});

test("the advice on spending is the same whatever the target's secret numbers are", async () => {
  const adviceWith = async (...edits) => {
    const { ana, edit } = await seated();
    await edit("guard", ...edits);
    await ana.begin("spell", { ...bolt, at: "guard", effects: ["fire"] }, { typed: true });
    await ana.answer("check", "saaa");
    return ana.cast.asking.question;
  };
  const question = await adviceWith("soak=40");
  expect(question.advice.label).toMatch(/^Burn: 8 damage.* Left over: 1 advantage\.$/);
  expect(await adviceWith("soak=0", "woundThreshold=1")).toEqual(question);
});

test("finishing as the app does stops at advice that has not been shown, and passes over what has", async () => {
  const { gm, play } = await seated();
  await play("gm", "spell", { as: "wage-mage", at: "guard", spell: "curse", effects: ["doom"] }, { check: "s" });
  await gm.begin("check", { as: "guard", pool: "ggg" }, { typed: true });
  await gm.answer("check", "aa,aa");
  const finish = () => gm.order({ type: "finish", cast: gm.cast.id, ask: gm.cast.asking.ask, ownDice: true });
  expect(gm.cast.asking.question.id).toBe("turned");
  await finish();
  expect(gm.cast.asking.question.advice.id).toBe("sensible");
  await finish();
  expect(gm.cast).toBeUndefined();
});
