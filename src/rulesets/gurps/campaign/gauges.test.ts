import { expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { gurps } from "../index.js";

test("marked hit points bring shock and stun, and marked fatigue a collapse", async () => {
  const { play, character } = await sampleTable(gurps);
  const { outcome } = await play("mark", { at: "guard", track: "hp", amount: -6 }, { knockdown: 9 });
  expect(outcome.join(" ")).toMatch(/takes 6 injury, leaving 4 of 10.*−6 from shock.*is stunned/);
  await play("mark", { at: "guard", track: "hp", amount: 9 });
  await play("mark", { at: "guard", track: "fatigue", amount: -11 });
  expect(await character("guard")).toMatchObject({ condition: "out", status: { injury: 0, fatigueLost: 11 } });
  await play("mark", { at: "guard", track: "fatigue", amount: 2 });
  expect((await character("guard")).condition).toBe("active");
});

test("Karma and fetishes are spent and gained", async () => {
  const { play, character } = await sampleTable(gurps);
  await play("mark", { at: "mage", track: "karma", amount: -2 });
  await play("mark", { at: "mage", track: "Sleep fetishes", amount: 2 });
  expect(await character("mage")).toMatchObject({ sheet: { fetishes: { sleep: 5 } }, status: { karmaUsed: 2 } });
  await expect(play("mark", { at: "mage", track: "karma", amount: 3 })).rejects.toThrow("the most is 2");
});
