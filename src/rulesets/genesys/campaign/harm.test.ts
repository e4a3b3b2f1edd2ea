import { expect } from "vitest";
import { open, test } from "../../../../test/support/genesys-table.js";

test.each([
  ["mage", { wounds: 12 }, "active", { wounds: 12 }, []],
  ["mage", { wounds: 99 }, "out", { wounds: 24 }, ["sudden-jolt"]],
  ["mage", { strain: 14 }, "out", { strain: 14 }, []],
  ["guard", { strain: 13 }, "out", { wounds: 13, strain: 0 }, []],
  ["gangers", { wounds: 16 }, "active", { wounds: 16 }, []],
  ["gangers", { wounds: 17 }, "out", { wounds: 17 }, []],
])("%s hit for %j is %s", async (at, harm, condition, status, injuries) => {
  const { play, character, effectIds } = await open();
  await play("hit", { at, ...harm }, { critical: 12 });
  expect(await character(at)).toMatchObject({ condition, status });
  expect(await effectIds()).toEqual(injuries);
});

test("an injury counts toward the next after its effect has passed", async ({ play, pool }) => {
  await play("critical", { at: "mage" }, { critical: 22 });
  const setbacks = async () => (await pool("mage", "cool")).setback;
  expect([await setbacks(), await setbacks()]).toEqual([1, 0]);
  expect((await play("critical", { at: "mage" }, { critical: 58 })).result.id).toBe("scattered-senses");
  expect((await pool("mage", "cool", { boost: 2 })).boost).toBe(0);
});

test("Winded bars casting, and At the Brink makes it dearer", async ({ play, status }) => {
  await play("critical", { at: "mage" }, { critical: 83 });
  await expect(play("spell", { as: "mage", spell: "utility" })).rejects.toThrow(/Winded/);
  await play("critical", { at: "shaman" }, { critical: 93 });
  await play("spell", { as: "shaman", spell: "utility" });
  expect((await status("shaman")).strain).toBe(4);
});

test("Bleeding Out bleeds each turn, and The End Is Nigh kills as the next round ends", async () => {
  const { play, character, status } = await open();
  await play("next-turn");
  await play("critical", { at: "mage", vicious: 4 }, { critical: 95 });
  await play("critical", { at: "shaman", vicious: 5 }, { critical: 95 });
  await play("next-round");
  expect(await status("mage")).toMatchObject({ wounds: 1, strain: 1 });
  expect((await character("shaman")).condition).toBe("active");
  await play("next-round");
  expect((await character("shaman")).condition).toBe("dead");
});

test("an edit past a threshold knocks out, and one back under it revives", async ({ edit, character }) => {
  await edit("mage", "strain=14");
  expect((await character("mage")).condition).toBe("out");
  await edit("mage", "willpower=4");
  expect((await character("mage")).condition).toBe("active");
});

test("strain is shed once a scene, and a rest heals a wound for each night in it", async ({ play, edit, status }) => {
  await edit("mage", "strain=6", "wounds=6");
  await play("recover", { as: "mage" }, { check: "ss" });
  await expect(play("recover", { as: "mage" })).rejects.toThrow(/once/);
  await play("pass-time", { span: "7h", rest: true });
  expect(await status("mage")).toMatchObject({ strain: 4, wounds: 6 });
  await play("add-effect", { name: "Rain", lasts: "3h" });
  await play("pass-time", { span: "32h", rest: true });
  expect(await status("mage")).toMatchObject({ strain: 0, wounds: 4 });
});

test("two injuries in one command each have a d10 of their own", async ({ play }) => {
  for (const at of ["mage", "shaman"]) await play("critical", { at }, { critical: 12 });
  const dice = { critical: 97, injury: 1, "critical-2": 97, "injury-2": 10 };
  const { outcome } = await play("hit", { at: ["mage", "shaman"], wounds: 13 }, dice);
  expect(outcome.join(" ")).toMatch(/Cinder suffers.*It is Brawn\..*Magpie suffers.*It is Willpower\./);
});

test.each([
  [11, false],
  [12, true],
])("at %i strain of 13, a warning that the cast will fell its caster is %s", async (strain, warned) => {
  const { edit, cast } = await open();
  await edit("mage", `strain=${strain}`);
  const { working } = await cast("mage", "utility");
  expect(working.some(({ text }) => /will put Cinder out of action/.test(text))).toBe(warned);
});
