import { describe, expect, test } from "vitest";
import { token } from "./stand-in.js";
import { eventually, labelsOf, playOut, testWorld } from "./support.js";

/** A GURPS table at which Ana is looking at the odds of a Manabolt. */
async function aboutToCast(options) {
  const world = await testWorld(options);
  const table = await world.table();
  const ana = await table.seat("Ana", "Cinder");
  const card = await ana.command("favorite", { name: "bolt", at: "Guard" });
  const toChannel = () => world.discord.requests.filter(({ path }) => path.startsWith("/channels"));
  const notes = () => table.messages().flatMap(({ content }) => /Note (\d+)/.exec(content)?.[1] ?? []);
  const note = (number) => table.phone.begin({ action: "note", text: `Note ${number}` });
  return { world, discord: world.discord, table, ...table, ana, card, toChannel, note, notes };
}

const castsIn = async (phone) => (await phone.sight()).log.filter(({ gm }) => gm.command.action === "spell");

describe("an interaction", () => {
  test("applies once when it is delivered again or clicked twice, even after a restart", async () => {
    const { world, discord, table, phone, gm, ana, card, notes } = await aboutToCast();
    await gm.command("gm note", { text: "Note 1" });
    const { payload } = gm.last;
    discord.deliver(payload);
    await world.restart();
    discord.deliver(payload);
    await eventually(() => discord.requests.at(-1)).toMatchObject({
      path: expect.stringMatching(/callback$/),
      status: 400,
    });
    await world.bot.settled();
    expect(notes()).toEqual(["1"]);

    const unclicked = structuredClone(card);
    await Promise.all([ana.click(card, "Enter my dice"), ana.click(unclicked, "Enter my dice")]);
    const asked = await ana.command("waiting");
    const old = structuredClone(asked);
    await Promise.all([ana.click(asked, "Roll"), ana.click(asked, "Roll")]);
    expect((await ana.click(old, "Roll")).content).toMatch(/^-# That question has been answered already.\n\*\*Karma/);
    expect((await phone.sight()).casts).toHaveLength(1);
    await playOut(table, { Ana: ana, GM: gm });
    expect(await castsIn(phone)).toHaveLength(1);
  });

  test("gets its answer when a second press overtakes it", async () => {
    const { ana, card, messages } = await aboutToCast();
    await ana.click(card, "Roll");
    const shared = messages().at(-1);
    const prompts = await Promise.all([1, 2, 3].map(() => ana.click(shared, /^Answer/)));
    for (const { content } of prompts) expect(content).toMatch(/Karma for Casting/);
  });

  test("is acknowledged before a slow table has answered", async () => {
    let gate = Promise.resolve();
    const slowed = (server) => {
      const host = Object.create(server.discord());
      host.open = async (...given) => {
        const table = await server.discord().open(...given);
        return { ...table, view: (seat) => gate.then(() => table.view(seat)) };
      };
      return { host, timing: { hurryMilliseconds: 300 } };
    };
    const { ana, card } = await aboutToCast({ bot: slowed });
    let open;
    gate = new Promise((resolve) => {
      open = resolve;
    });
    const press = ana.press(card, "Roll");
    expect(await ana.suggest("cast", { spell: "" })).toEqual([]);
    expect(press.isAnswered).toBe(true);
    open();
    expect((await press.answer).content).toMatch(/Karma for Casting/);
  });

  test("does nothing once it has expired, and goes through if only the answer to it was lost", async () => {
    const { world, discord, table, phone, gm, ana, card, messages } = await aboutToCast({
      bot: () => ({ timing: { hurryMilliseconds: 300 } }),
    });
    ana.press(card, "Roll", { isExpired: true });
    await eventually(() => discord.requests.at(-1).status).toBe(404);
    await world.bot.settled();
    expect((await phone.sight()).casts).toEqual([]);

    discord.spoil(/callback$/, "swallow");
    await ana.click(card, "Roll");
    const shared = messages().at(-1);
    discord.expireTokens();
    await phone.answer();
    await world.bot.settled();
    await phone.answer();
    await world.bot.settled();
    expect(discord.requests.filter(({ status }) => status === 401)).toHaveLength(1);
    await playOut(table, { Ana: ana, GM: gm });
    expect(labelsOf(shared)).toEqual(["Working"]);
  });
});

test("a restart loses no cast and no button, and the channel catches up", async () => {
  const { world, table, phone, gm, ana, card, messages, note, notes } = await aboutToCast();
  await world.restart();
  await ana.click(card, "Roll");
  const [roster, shared, count] = [table.roster(), messages().at(-1), messages().length];
  await world.restart(async () => {
    for (let number = 1; number <= 15; number++) await note(number);
  });
  expect(notes()).toEqual(Array.from({ length: 15 }, (_, index) => String(index + 1)));
  await ana.click(card, /^Keep/);
  await playOut(table, { Ana: ana, GM: gm });
  expect(shared.content).toMatch(/^\*\*Guard is hit.*\n-# Cinder: Manabolt at Force 5 → Guard · Ana$/s);
  expect(messages()).toHaveLength(count + 15);
  expect(roster.content).not.toContain("Fatigue 11/11");
  expect(await castsIn(phone)).toHaveLength(1);

  const old = await ana.command("favorite", { name: "shield" });
  for (let newer = 0; newer < 3; newer++) await ana.command("favorite", { name: "shield" });
  expect((await ana.click(old, "Roll")).content).toMatch(/Newer commands have taken the place of this one/);

  await world.restart(async () => {
    for (let number = 16; number <= 70; number++) await note(number);
  });
  expect(messages().at(-53).content).toMatch(/has missed part of the game/);
});

test("odds come from their own thread, and one that fails is reported and replaced", async () => {
  const script = `import { parentPort } from "node:worker_threads";
    parentPort.on("message", ({ dice }) => {
      if (dice === "yy") throw new Error("Out of dice.");
      parentPort.postMessage({ lines: ["From afar"] });
    });`;
  const oddsScript = new URL(`data:text/javascript,${encodeURIComponent(script)}`);
  const { discord, person, faults } = await testWorld({ bot: () => ({ oddsScript }) });
  const odds = async (dice) => (await person("Ana", discord.newId()).command("odds", { dice })).content;
  expect(await odds("yy")).toMatch(/Something went wrong/);
  expect(faults.splice(0)).toMatchObject([{ message: "Out of dice." }]);
  expect(await odds("ygp")).toMatch(/^From afar/);
});

test("a canceled cast says so, and a deleted message is posted again", async () => {
  const { world, discord, phone, gm, ana, card, messages, roster } = await aboutToCast();
  await ana.click(card, "Roll");
  const shared = messages().at(-1);
  await gm.click(await gm.click(shared, /^Answer/), "Cancel");
  for (const message of [shared, card])
    expect(message).toMatchObject({ content: expect.stringMatching(/^Canceled by the GM/), components: [] });

  discord.messages.splice(discord.messages.indexOf(roster()), 1);
  await phone.begin({ action: "knockout", at: "guard" });
  await world.bot.settled();
  expect(roster().content).toContain("**Guard** (out of action)");
});

describe("the channel", () => {
  test("gets everything once and in order, past rate limits, errors and lost answers", async () => {
    const timing = { requestMilliseconds: 700 };
    const { discord, note, notes } = await aboutToCast({ bot: () => ({ timing }) });
    discord.spoil(/^POST \/channels/, 429, { times: 4 });
    discord.spoil(/^POST \/channels/, 502, { times: 4 });
    discord.spoil(/^POST \/channels/, "swallow");
    for (const number of [1, 2, 3]) await note(number);
    await eventually(notes).toEqual(["1", "2", "3"]);
  });

  test.each(["hang", 429])("holds up no play, and is not pressed, when Discord's answer is %s", async (how) => {
    const { world, discord, phone, ana, note, toChannel } = await aboutToCast();
    const before = toChannel().length;
    world.isHurried = true;
    const mend = discord.spoil(/\/channels/, how, { times: 1000, seconds: 600 });
    for (const number of [1, 2, 3]) await note(number);
    await ana.command("perceive");
    expect(toChannel()).toHaveLength(before + 1);
    expect((await phone.sight()).log.at(-1).gm.command.action).toBe("perceive");
    mend();
    discord.dropRequests();
  });

  test("is left alone after a lost permission, until it is given back", async () => {
    const { world, discord, channel, ana, note, notes, toChannel } = await aboutToCast();
    const before = toChannel().length;
    discord.locked.add(channel);
    for (const number of [1, 2, 3]) await note(number);
    const { content } = await ana.command("perceive");
    expect(content).toMatch(/^\*\*Cinder.*cannot post here without View Channel and Send Messages/s);
    expect(toChannel()).toHaveLength(before + 1);
    expect(world.said.filter((line) => /may not post/.test(line))).toHaveLength(1);

    discord.locked.clear();
    await ana.command("sheet");
    expect(notes()).toEqual(["1", "2", "3"]);
  });
});

describe("the gateway", () => {
  test("asks for no intent, and resumes with what it missed", async () => {
    const { discord, ana, card } = await aboutToCast();
    discord.disconnect();
    expect((await ana.click(card, "Roll")).content).toMatch(/Karma for Casting/);
    expect(discord.greetings).toMatchObject([{ op: 2, intents: 0 }, { op: 6 }]);
  });

  test("is tried until Discord can be reached", async () => {
    const { said } = await testWorld({ before: (discord) => discord.spoil(/gateway/, 503, { times: 3 }) });
    expect(said).toEqual([expect.stringMatching(/cannot be reached/), expect.stringMatching(/is connected/)]);
  });

  test.each([
    ["that the API refuses", { token: "wrong.token" }, undefined, 1],
    ["that the gateway refuses", { token }, 4004, 2],
    ["that is no token at all", { token: "my\ntoken" }, undefined, 0],
  ])("gives up on a token %s, with one message", async (_, given, turnsAway, most) => {
    const before = (discord) => Object.assign(discord, { turnsAway });
    const world = await testWorld({ bot: () => given, isReady: false, before });
    await eventually(() => world.said.length).toBeGreaterThan(0);
    await world.bot.stop();
    expect(world.said).toEqual([expect.stringMatching(/^Discord refused LEYLINE_DISCORD_TOKEN/)]);
    expect(world.discord.requests.length).toBeLessThanOrEqual(most);
    expect(await (await world.server.table()).call("POST", "discord-code")).not.toHaveProperty("invitation");
  });
});
