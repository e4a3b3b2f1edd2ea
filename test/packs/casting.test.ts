import { describe, expect, test } from "vitest";
import { cast, continueCast, odds, rules, startCast } from "../../src/index.js";
import { wordsOf } from "../support/campaigns.js";
import { examplePack, packedTable } from "./examples.js";

const modifiersOf = ({ working }) => working.flatMap(({ modifiers = [] }) => modifiers);

describe("Genesys", () => {
  const packs = [examplePack("genesys")];
  const mage = { packs, spell: "attack", skill: "arcana", characteristic: 4, ranks: 2, knowledge: 2, targetSoak: 4 };
  const hit = { dice: { check: "s" } };

  test("a new effect costs and works as a built-in one does", () => {
    const acid = cast("genesys", { ...mage, effects: ["acid"] }, hit);
    expect(acid.result).toMatchObject({ difficulty: 2, damage: 5, wounds: 3 });
    expect(wordsOf(acid)).toContain('Acid is from the pack "Barrens Grimoire".');
    expect(odds("genesys", { ...mage, effects: ["acid"] }).odds).toEqual(
      odds("genesys", { ...mage, effects: ["destructive"], adjustments: ["difficulty:-1"] }).odds,
    );
  });

  test("a change keeps the rest, and is never cited as the text's", () => {
    const poison = cast("genesys", { ...mage, effects: ["poisonous"] }, hit);
    expect(poison.result.difficulty).toBe(2);
    expect(poison.result.grants).toContainEqual({ kind: "hazard", hazard: "poison", amount: 2 });
    expect(modifiersOf(poison)).toContainEqual({ source: "Poisonous", amount: 1, rule: "homebrew", basis: "ruling" });
  });

  test("an implement frees its effect and adds its damage", () => {
    const { result } = cast("genesys", { ...mage, implement: "Rebar rod", effects: ["impact"] }, hit);
    expect(result).toMatchObject({ difficulty: 1, damage: 7 });
  });

  test("a new attack spell takes Attack's effects and the pack's", () => {
    const pack = {
      name: "Own",
      spells: { Lance: { attack: true, difficulty: 2, gives: { damage: 3 } } },
      effects: { Barbed: { spells: "lance", qualities: { pierce: 1 } } },
    };
    const { result } = cast("genesys", { ...mage, packs: [pack], spell: "lance", effects: ["fire", "barbed"] }, hit);
    expect(result).toMatchObject({ difficulty: 4, damage: 8, wounds: 5 });
  });

  test("a changed power keeps the checks that it goes on", () => {
    const pack = { name: "Own", powers: { "Cool Resolve": { gives: { boost: 2 } } } };
    const input = { ...mage, packs: [pack], spell: "augment", skill: "qi", effects: ["cool-resolve"] };
    expect(cast("genesys", input, hit).result.grants).toContainEqual({
      kind: "dice",
      change: "boost",
      amount: 2,
      checks: ["social"],
    });
  });

  test("spells and powers are tracked in a campaign", async () => {
    const { play } = await packedTable("genesys");
    const strike = { as: "wage-mage", at: ["adept"], spell: "attack" };
    const wounds = async () => (await play("spell", strike, { check: "sss" })).result.wounds;
    const before = await wounds();
    await play("spell", { as: "adept", effects: ["stone-skin"] }, { check: "s" });
    expect(await wounds()).toBe(before - 2);
    await play("spell", { as: "shaman", at: ["mage"], spell: "Gutter Luck" }, { check: "s" });
    const { result } = await play("spell", { as: "mage", at: ["guard"], spell: "attack" });
    expect(result.pool.boost).toBe(1);
  });
});

describe("GURPS", () => {
  const packs = [examplePack("gurps")];
  const caster = { skill: 15, force: 4, magic: 6, will: 14, targetWill: 12, targetHt: 10 };

  test("a new spell has the odds of the same numbers typed in", () => {
    const typed = { type: "mana", drainCode: "(F/2)-1 S", damageLevel: "S", stun: true };
    const packed = odds("gurps", { ...caster, packs, spell: "stunbolt" });
    expect(packed.odds).toEqual(odds("gurps", { ...caster, ...typed }).odds);
    expect(packed.unused).toEqual([]);
  });

  test("a change gives only what differs", () => {
    const words = wordsOf(cast("gurps", { ...caster, packs, spell: "fireball" }));
    expect(words).toContain('The pack "Dockside Magic" changes Fireball (drain code).');
    expect(words).toMatch(/Serious damage: .* fire.*Drain target for \[\(F\/2\)\+2\]D/s);
    expect(wordsOf(cast("gurps", { ...caster, spell: "fireball" }))).toContain("[(F/2)+3]D");
  });

  test("a totem modifies the roll", () => {
    const target = (totem) => cast("gurps", { ...caster, packs, spell: "manabolt", totem }).result.target;
    expect(target("otter")).toBe(target(undefined) - 1);
  });

  test("a pack's switches are on", () => {
    const input = { ...caster, spell: "manabolt", restrictions: ["expendable-fetish", "reusable-fetish"] };
    expect(cast("gurps", input).result.restrictions).toHaveLength(2);
    expect(() => cast("gurps", { ...input, packs })).toThrow(/fetish/);
  });

  test("a half-finished cast carries its packs", () => {
    const step = startCast("gurps", { ...caster, packs, spell: "stunbolt" });
    expect(continueCast(JSON.parse(JSON.stringify(step.progress))).title).toBe("Stunbolt at Force 4");
  });

  test("the reference lists a pack beside the text's table", () => {
    const [listed, homebrew] = rules("gurps", "spells", { packs }).topics;
    expect(listed).toEqual(rules("gurps", "spells").topics[0]);
    expect(homebrew.tables[0].rows).toContainEqual(["Fireball", "changed spell", "Drain code: [(F/2)+2]D"]);
  });

  test("a character learns a spell and follows a totem", async () => {
    const { play, edit, character } = await packedTable("gurps");
    await edit("shaman", "totem=Otter", "totemDomain=sea", "spells.stunbolt.skill=14", "spells.stunbolt.force=4");
    const dice = { cast: "5", resist: "17", damage: "6", drain: "5" };
    const receipt = await play("spell", { as: "shaman", at: ["guard"], spell: "stunbolt" }, dice);
    expect(modifiersOf(receipt)).toContainEqual({ source: "Otter", amount: -1, rule: "homebrew", basis: "ruling" });
    expect((await character("guard")).status.fatigueLost).toBeGreaterThan(0);
    await expect(edit("shaman", "totem=oter")).rejects.toThrow(/Did you mean "otter"/);
  });
});

describe("Cortex", () => {
  const packs = [examplePack("cortex")];
  const caster = { pool: "d10,d8,d6,d6", magic: "d8", difficulty: 7 };

  test("an asset joins the pool", () => {
    expect(odds("cortex", { ...caster, packs, packAssets: ["medicine lodge"] }).odds).toEqual(
      odds("cortex", { ...caster, pool: "d10,d8,d6,d6,d8" }).odds,
    );
  });

  test("an extra slot takes a die", () => {
    const options = { dice: { pool: "3,2,6,5" }, choices: { assign: ["effect=d10,slot=d8"] } };
    const { result, outcome } = cast("cortex", { ...caster, packs, slot: "reach" }, options);
    expect(result).toMatchObject({ slot: "d8", services: 0, drain: { die: "d10" } });
    expect(outcome).toContain("Reach is a d8: across the district.");
  });

  test("an extra slot has the odds of the Services slot", () => {
    const { slot, drain } = odds("cortex", { ...caster, packs, slot: "reach" }).odds;
    const conjured = odds("cortex", { ...caster, action: "conjure" }).odds;
    expect([slot.distribution.d6, drain]).toEqual([conjured.services.distribution[2], conjured.drain]);
    expect(odds("cortex", caster).odds).not.toHaveProperty("slot");
  });

  test("a slot's die is tracked, and a sheet takes an asset by its name", async () => {
    const { play, character, campaign } = await packedTable("cortex");
    await play("spell", { as: "mage", at: ["guard"], slot: "dazzled" }, { opposition: "2,2,2" });
    expect(Object.values((await campaign.state()).effects)).toContainEqual(
      expect.objectContaining({ name: "Dazzled", on: ["guard"] }),
    );
    await play("edit-character", { at: ["shaman"], edits: ["signatureAssets.Quartz Pendant.unbound=no"] });
    expect((await character("shaman")).sheet.signatureAssets["Quartz Pendant"]).toMatchObject({
      die: "d8",
      type: "focus",
      sustains: true,
    });
  });
});

describe("Fate", () => {
  const packs = [examplePack("fate")];
  const summons = { action: "summon", packs, conjuring: 3, force: 4, tradition: "shaman", spirit: "subway spirit" };

  test("a spirit type has its own bonus and services", () => {
    const { result, title } = cast("fate", summons, { dice: { roll: "0" } });
    expect([title, result.total, result.spirit.services]).toEqual(["Summoning a Force 4 Subway Spirit", 4, 2]);
    expect(() => cast("fate", { ...summons, tradition: "mage" })).toThrow("A mage cannot call Subway Spirit");
  });

  test("a spirit comes with its type's traits", async () => {
    const { play, character } = await packedTable("fate");
    await play("summon", { as: "shaman", force: 4, spirit: "subway-spirit" }, { roll: "1" });
    expect((await character("subway-spirit")).sheet).toMatchObject({
      skills: { Tunnels: 4 },
      aspects: ["Subway Spirit", "Always on Schedule"],
    });
    await play("summon", { as: "shaman", watcher: true }, { roll: "0" });
    expect((await character("watcher")).sheet.skills).toEqual({ Investigate: 1 });
  });

  test("a stunt is taken by its name", async () => {
    const { play, edit } = await packedTable("fate");
    const total = async () => (await play("spell", { as: "mage", difficulty: 1 }, { roll: "0" })).result.total;
    const before = await total();
    await edit("mage", "stunts.Sure Hands.bonus=0");
    expect(await total()).toBe(before + 1);
  });
});

describe("MegaWorld", () => {
  const packs = [examplePack("megaworld")];
  const caster = { power: 4, skill: 3, range: "10m" };

  test("new and changed spells are priced by their quotient", () => {
    const plain = odds("megaworld", { ...caster, quotient: 2, damaging: true }).odds;
    expect(odds("megaworld", { ...caster, packs, spell: "thunderclap" }).odds).toEqual(plain);
    expect(odds("megaworld", { ...caster, packs, spell: "flame-jet" }).odds).toEqual(plain);
  });

  test("a spell does its damage in a campaign", async () => {
    const { play, character } = await packedTable("megaworld");
    const receipt = await play("spell", { as: "mage", at: ["guard"], spell: "Thunderclap" });
    expect(wordsOf(receipt)).toContain('Thunderclap is from the pack "Storm Primer".');
    expect((await character("guard")).status.damage).toBeGreaterThan(0);
  });
});
