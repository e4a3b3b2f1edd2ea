import { expect, test } from "vitest";
import { tableCommands } from "../../src/discord/commands/index.js";
import { registrationOf } from "../../src/discord/commands/registration.js";
import { rulesets } from "../../src/rulesets/index.js";
import { toy } from "../support/toy.js";
import { commandFaults } from "./limits.js";
import { labelsOf, menuOf, playOut, testWorld } from "./support.js";

test("a defended cast passes between two people in Discord and a phone, in one message", async () => {
  const world = await testWorld();
  const table = await world.table();
  const { phone, gm, messages } = table;
  const [ana, ben] = [await table.seat("Ana", "Cinder"), await table.seat("Ben", "Company Mage")];
  const cat = await phone.seat("Cat", "player", "guard");

  expect(await ana.suggest("cast", { spell: "mana" })).toEqual([expect.stringMatching(/^manabolt$/i)]);
  const prompt = await ana.command("cast", { spell: "Manabolt", force: "5", at: "Guard", defender: "Company Mage" });
  expect(prompt).toMatchObject({ only: ana.id, content: expect.stringMatching(/Success \*\*\d+%\*\*/) });
  const before = messages().length;
  await ana.click(prompt, "Enter my dice");
  const shared = messages().at(-1);
  expect(shared.content).toMatch(/^⏳ Waiting for \*\*Ana\*\*/);

  const box = await ana.click(prompt, "Enter my dice");
  expect((await ana.submit(box, "9 9 9")).content).toMatch(/9/);
  expect(prompt.content).toMatch(/Casting: roll 3d6/);
  await ana.submit(box, "2 3 3");
  await ana.click(prompt, /^Keep/);
  expect(prompt.content).toMatch(/Waiting for \*\*Ben/);
  expect(shared.content).toMatch(/Waiting for \*\*Ben.*Casting: 2 3 3/s);

  const stranger = world.person("Eve", table.channel);
  expect((await stranger.click(shared, /^Answer/)).content).toBe("That is for Ben to answer.");
  expect(labelsOf(await ana.click(shared, /^Answer/))).toEqual([]);
  expect((await gm.click(shared, /^Answer/)).content).toMatch(/^For Ben\./);
  const defense = await ben.click(shared, /^Answer/);
  // A control's id is no key: the same press by anybody else does nothing.
  await ana.click({ ...defense, only: ana.id }, /^Pass/);
  await ben.click(defense, /^Defend/);
  await ben.submit(await ben.click(defense, "Enter my dice"), "5 5 4");
  while (labelsOf(defense).some((label) => label.startsWith("Keep"))) await ben.click(defense, /^Keep/);
  expect(shared.content).toMatch(/Waiting for \*\*Cat/);

  await cat.answer("6 6 5");
  await world.bot.settled();
  const last = await ana.click(shared, /^Answer/);
  expect(last.content).toMatch(/Damage: roll 2d6/);
  await ana.click(last, "Finish as suggested");
  await playOut(table, { Ana: ana, Ben: ben, GM: gm, Cat: cat });

  const entry = (await cat.sight()).log.at(-1);
  const rolls = entry.working.filter(({ kind }) => kind === "roll");
  expect(rolls.slice(0, 3).map(({ by, faces }) => `${by} ${faces}`)).toEqual([
    "caster 2,3,3",
    "rival 5,5,4",
    "guard 6,6,5",
  ]);
  expect(messages().slice(before)).toEqual([shared]);
  expect(shared.content.split("\n")[0]).toBe(`**${entry.outcome[0]}**`);
  expect(labelsOf(shared)).toEqual(["Working"]);
  expect((await stranger.click(shared, "Working")).content).toContain("15 skill + 5 Force = 20");
});

test("a favorite is cast in each of the five games, all in one server", async () => {
  const world = await testWorld();
  const favorites = { genesys: "Firebolt", gurps: "bolt", cortex: "Fireball", fate: "Firebolt", megaworld: "Fireball" };
  expect(Object.keys(favorites)).toEqual(rulesets.map(({ id }) => id));
  for (const [game, name] of Object.entries(favorites)) {
    const table = await world.table(game);
    const ana = await table.seat("Ana", "Cinder");
    expect(await ana.suggest("favorite", { name: "" })).toContain(name);
    const card = await ana.command("favorite", { name, at: "Guard" });
    expect(card.content, game).toMatch(/\*\*\d+%\*\*/);
    await ana.click(card, "Roll");
    await playOut(table, { Ana: ana, GM: table.gm });
    const { author, gm } = (await table.phone.sight()).log.at(-1);
    expect({ author, ...gm.command }).toMatchObject({ author: "Ana", action: "spell", as: "mage", at: ["guard"] });
    expect(table.messages().at(-1).content, game).toMatch(/^\*\*.*\n-# Cinder: .* → Guard · Ana$/s);
    for (const line of ["cast", "attack", "sheet"])
      expect((await ana.command(line)).content, game).toMatch(/^\*\*Cinder/);
    if (game === "gurps") expect((await ana.command("cast", { effect: "Fire" })).content).toMatch(/takes no effect/);
  }
});

test("a game that the bot has never heard of is played by its own moves", async () => {
  const world = await testWorld({ server: { rulesets: [toy] }, bot: () => ({ rulesets: [toy] }) });
  const table = await world.table(toy.id);
  const { as, at, ...inputs } = toy.campaign.moves.spell.examples[0].input;
  const options = Object.entries({ as, at, ...inputs }).flatMap(([key, value]) =>
    value ? [[key, String(value)]] : [],
  );
  await table.gm.click(await table.gm.command("cast", Object.fromEntries(options)), "Roll");
  await playOut(table, { GM: table.gm });
  expect((await table.phone.sight()).log.at(-1).gm.command).toMatchObject({ action: "spell", as });
});

test.each(rulesets)("all the commands of $name fit in a server", (ruleset) => {
  const commands = tableCommands(ruleset);
  const registered = registrationOf(commands);
  expect(commandFaults(registered)).toEqual([]);
  const names = registered.flatMap(({ name, options }) =>
    name === "gm" ? options.map((one) => `gm ${one.name}`) : name,
  );
  expect(names.toSorted()).toEqual(commands.map(({ name }) => name).toSorted());
});

test("a spell is built on its card, with its odds following", async () => {
  const table = await (await testWorld()).table("genesys");
  const ana = await table.seat("Ana", "Cinder");
  expect(await ana.suggest("cast", { spell: "Attack", effect: "Fire, bla" })).toEqual([
    expect.stringMatching(/^Fire, Blast$/i),
  ]);
  const card = await ana.command("cast", { spell: "Attack", effect: "Fire, Blast" });
  expect(card.content).toMatch(/⚠ Target: This is needed/);
  expect(labelsOf(card)).not.toContain("Roll");
  await ana.pick(card, "Guard");
  const chance = () => Number(/Success \*\*(\d+)%/.exec(card.content)[1]);
  const before = chance();

  await ana.click(card, "Change…");
  const labels = () => menuOf(card).options.map(({ label }) => label);
  const offered = labels();
  while (!labels().some((label) => /^Boost/.test(label))) offered.push(...labels(await ana.click(card, /^List .*▸$/)));
  expect(offered).not.toContain("Characteristic");
  await ana.submit(await ana.pick(card, /^Boost/), "two");
  expect(card.content).toMatch(/⚠ Boost.*"two" is not allowed/);
  await ana.submit(await ana.click(card, /^Type: Boost/), "2");
  expect(chance()).toBeGreaterThan(before);
  await ana.click(card, "Roll");
  await playOut(table, { Ana: ana, GM: table.gm });
  expect(table.messages().at(-1).content).toMatch(/(🟦\S+ ){2}/u);
});

test("a fight is kept in one roster, with tracks, spells, turns and undo", async () => {
  const world = await testWorld();
  const table = await world.table("genesys");
  const { gm, phone, messages } = table;
  const ana = await table.seat("Ana", "Cinder");
  const roster = table.roster();
  await ana.command("my-dice", { wait: false });

  expect(await ana.suggest("mark", { track: "str" })).toEqual(["Strain 0/13"]);
  expect(await ana.suggest("mark", { track: "Strain", amount: "2" })).toHaveLength(2);
  await ana.command("mark", { track: "Strain", amount: "+2" });
  expect(roster.content).toContain("Strain 2/13");
  await ana.command("undo");
  expect(roster.content).toContain("Strain 0/13");
  expect(messages().at(-1).content).toMatch(/^\*\*Undo/);

  await gm.command("gm start-fight", { at: "Cinder, Guard" });
  if (!roster.content.includes("▶ **Cinder")) await gm.command("end-turn", { next: "Cinder" });
  expect(roster.content).toMatch(/round 1, Cinder's turn.*▶ \*\*Cinder/s);
  const prompt = await ana.click(await ana.command("favorite", { name: "Shield" }), "Enter my dice");
  await ana.submit(await ana.click(prompt, "Enter my dice"), "sss");
  await playOut(table, { Ana: ana, GM: gm });
  expect(roster.content).toMatch(/-# Barrier/);
  const [barrier] = await ana.suggest("drop", { spell: "" });
  await ana.command("drop", { spell: barrier });
  expect(roster.content).not.toContain("Barrier");

  const stale = structuredClone(roster);
  expect((await world.person("Eve", table.channel).click(roster, "End turn")).content).toBe("It is Cinder's turn.");
  await ana.click(roster, "End turn");
  await playOut(table, { Ana: ana, GM: gm });
  expect(roster.content).not.toContain("▶ **Cinder");
  expect((await gm.click(stale, "End turn")).content).toBe("That turn is over already.");

  await phone.begin({ action: "add-scene", name: "Loading dock" });
  expect(await gm.suggest("gm start-scene", { scene: "" })).toEqual([
    "The burned shop",
    "Halcyon's loading dock",
    "The roof garden",
    "Loading dock",
  ]);
  expect(await ana.suggest("gm start-scene", { scene: "" })).toEqual([]);
  await gm.command("gm start-scene", { scene: "Loading dock" });
  expect(messages().at(-1).content).toMatch(/^\*\*New scene: Loading dock/);

  await ana.command("table");
  expect(messages().filter((message) => labelsOf(message).includes("My sheet"))).toEqual([messages().at(-1)]);
});

test("a command's options hold what the game's own favorites choose", async () => {
  const { gm } = await (await testWorld()).table("megaworld");
  const fireball = { as: "Cinder", spell: "Fireball", at: "Guard", range: "10m", area: "2m", actions: "8" };
  expect((await gm.command("cast", fireball)).content).toContain("in 8 actions");
});

test("a choice's advice is shown, and As suggested takes it", async () => {
  const table = await (await testWorld()).table("genesys");
  const ana = await table.seat("Ana", "Cinder");
  const prompt = await ana.click(await ana.command("favorite", { name: "Firebolt", at: "Guard" }), "Enter my dice");
  await ana.submit(await ana.click(prompt, "Enter my dice"), "ssaa");
  expect(prompt.content).toMatch(/^\*\*Spend 2 advantage\*\*\nSuggested: Burn/);
  expect(labelsOf(prompt)).not.toContain("Finish as suggested");
  await ana.click(prompt, "As suggested");
  await playOut(table, { Ana: ana, GM: table.gm });
  expect(table.messages().at(-1).content).toContain("Bought: Burn");
});

test("the GM is told when the channel cannot say that a player has a question", async () => {
  const table = await (await testWorld()).table("cortex");
  const { gm, phone, messages } = table;
  const ana = await table.seat("Ana", "Cinder");
  await gm.command("gm show", { character: "Guard", "players-know": "hidden" });
  const prompt = await gm.click(await gm.command("attack", { as: "Guard", at: "Cinder" }), "Roll");
  while ((await phone.sight()).casts[0].waitsFor === (await phone.sight()).you.id)
    await gm.click(prompt, labelsOf(prompt)[0]);
  expect(messages().filter(({ content }) => /Waiting/.test(content))).toEqual([]);
  expect(prompt.content).toMatch(/has not been told.*Waiting for \*\*Ana/s);
  expect((await ana.command("waiting")).content).toContain(`**${(await phone.sight()).casts[0].asking.question.label}`);
});
