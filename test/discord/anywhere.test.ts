import { expect, test } from "vitest";
import { labelsOf, testWorld } from "./support.js";

test("rolls, odds and rules work in a channel that is no table", async () => {
  const { discord, person } = await testWorld();
  const ana = person("Ana", discord.newId());
  const roll = async (dice, more) => (await ana.command("roll", { dice, ...more })).content;

  expect(await roll("yygpp")).toMatch(/^\*\*(Success|Failure): .*\n.*Genesys\n(🟡\S+ ){2}🟢\S+( 🟣[✕▽–]+){2}$/u);
  const [, total, ...faces] = /: (\d+), .*\n.*3d6 against 12 · GURPS\n(\d) (\d) (\d)$/.exec(await roll("3d6 vs 12"));
  expect(Number(total)).toBe(faces.reduce((sum, face) => sum + Number(face), 0));
  expect(await roll("d10 2d8")).toMatch(/Cortex Prime\n\d+ \(d10\) \d \(d8\) \d \(d8\)$/);
  expect(await roll("4dF+3")).toMatch(/Fate Core\n[⊞☐⊟]( [⊞☐⊟]){3}$/);
  expect(await roll("3d6 vs 12", { game: "cortex" })).toMatch(/best total/);
  expect((await ana.command("odds", { dice: "3d6 vs 12" })).content).toMatch(/^Success \*\*74%\*\*/);
  expect((await ana.command("odds", { dice: "4dF+3" })).content).toMatch(
    /^Total: \*\*3\*\* on average, usually 1 to 5/,
  );
  expect(discord.in(ana.channel)).toHaveLength(7);

  for (const name of ["roll", "odds"]) {
    const refusal = await ana.command(name, { dice: "d20 @everyone" });
    expect(refusal).toMatchObject({ only: ana.id, content: expect.stringMatching(/not a roll.*Try yygpp/) });
  }

  expect(await ana.suggest("rules", { game: "gurps", topic: "dra" })).toContain("Drain");
  const found = await ana.command("rules", { topic: "drain" });
  expect(found.only).toBe(ana.id);
  let whole = found.content;
  while (labelsOf(found).some((label) => label.endsWith("▸"))) whole += (await ana.click(found, /▸$/)).content;
  for (const game of ["GURPS", "Cortex Prime", "Fate Core"]) expect(whole).toContain(`**${game}: `);
  expect(whole.length).toBeGreaterThan(4000);
  expect((await ana.command("rules", { topic: "zzyzx" })).content).toMatch(/Nothing in the rules matches/);
});

test("at a table, dice that several games could mean are that table's", async () => {
  const { gm } = await (await testWorld()).table("megaworld");
  expect((await gm.command("roll", { dice: "3d6 vs 4" })).content).toContain("3d6 over 4");
  expect((await gm.command("roll", { dice: "4dF" })).content).toContain("Fate Core");
});
