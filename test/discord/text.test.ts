import fc from "fast-check";
import { expect, test } from "vitest";
import { pagesOf, plain } from "../../src/discord/messages/text.js";
import { labelsOf, menuOf, testWorld } from "./support.js";

test.each([
  ["**Bob** _the_ ~~mage~~ ||x|| `y`", "\\*\\*Bob\\*\\* \\_the\\_ \\~\\~mage\\~\\~ \\|\\|x\\|\\| \\`y\\`"],
  ["@everyone <@123> <#4> <:a:5>", "@\u200beveryone \\<@\u200b123\\> \\<\\#4\\> \\<:a:5\\>"],
  ["[free](https://x.example)", "\\[free\\](https\\://x.example)"],
  ["-# small\n> quoted", "\\-\\# small \\> quoted"],
  ["1. Ganger\\", "1\\. Ganger\\\\"],
])("%j stays text", (name, shown) => expect(plain(name)).toBe(shown));

test("pages lose nothing, and split no character or escape", () => {
  const word = fc.tuple(fc.constantFrom("a", "*", "\\", "🟡", "ab "), fc.integer({ min: 1, max: 2500 }));
  const line = fc
    .array(word, { maxLength: 3 })
    .map((words) => plain(words.map(([text, n]) => text.repeat(n)).join("")));
  const unescaped = (text) => text.replace(/\\(.)/g, "$1").replace(/\s/g, "");
  const property = fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
    const pages = pagesOf(lines);
    expect(pages.every((page) => page.length <= 2000 && page.isWellFormed())).toBe(true);
    expect(pages.map(unescaped).join("") === lines.map(unescaped).join("")).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a crowd with unruly names is paged, and pings nobody", async () => {
  const world = await testWorld();
  const table = await world.table();
  const { phone, gm } = table;
  const ana = await table.seat("<@1>**@here", "Cinder");
  await phone.begin({ action: "add-character", name: `@everyone ${"*_".repeat(15)}`, at: "guard", count: 40 });
  await phone.begin({ action: "note", text: "*".repeat(1990) });
  await world.bot.settled();

  expect(table.messages().at(-1).content).toMatch(/The rest is under Working/);
  expect(table.roster().content).toMatch(/The rest is under Everyone/);
  const list = await ana.click(table.roster(), "Everyone");
  let whole = list.content;
  while (labelsOf(list).some((label) => label.endsWith("▸"))) whole += (await ana.click(list, /▸$/)).content;
  expect(whole.match(/everyone/g)).toHaveLength(40);

  expect((await ana.suggest("cast", { at: "" })).at(-1)).toMatch(/and 20 more: type to narrow/);
  const card = await gm.command("attack", { as: "Guard" });
  const first = menuOf(card).options.length;
  await gm.click(card, "List 2 of 2 ▸");
  expect([first, menuOf(card).options.length]).toEqual([25, 20]);
  await gm.pick(card, / 40$/);
  expect(card.content).toMatch(/→ @\u200beveryone .* 40\*\*/);
  for (const { content } of world.discord.messages) expect(content).not.toMatch(/@(everyone|here|\d)/);
});
