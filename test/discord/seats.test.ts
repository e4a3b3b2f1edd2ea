import { expect, test } from "vitest";
import { eventually, testWorld } from "./support.js";

test("a channel is bound by a code that works once", async () => {
  const { discord, server, person } = await testWorld();
  const phone = await server.table("gurps");
  const [channel, other] = [discord.newId(), discord.newId()];
  const [gil, eve] = [person("Gil", channel), person("Eve", other)];
  const codeOf = async (gm) => (await gm.call("POST", "discord-code")).code;
  const bind = async (who, code) => (await who.command("bind", { code })).content;
  const [replaced, { code, invitation }] = [await codeOf(phone), await phone.call("POST", "discord-code")];
  expect(invitation).toMatch(/client_id=900000000000000001&scope=bot\+applications.commands&permissions=3072$/);

  for (const guess of ["AAAAA-AAAAA", "-", replaced]) expect(await bind(eve, guess)).toMatch(/wrong, used or too old/);
  discord.locked.add(channel);
  expect(await bind(gil, code)).toMatch(/needs View Channel and Send Messages/);
  discord.locked.clear();
  expect(await bind(gil, ` ${code.toLowerCase().replace("-", " ")}`)).toMatch(/now your GURPS table/);
  expect(await bind(eve, code)).toMatch(/wrong, used or too old/);
  expect(discord.in(channel)).toHaveLength(1);
  expect(discord.in(other)).toEqual([]);
  expect((await eve.command("sheet")).content).toMatch(/not a table/);
  expect(await eve.suggest("play", { character: "" })).toEqual([]);

  const rival = await server.table("fate");
  expect(await bind(person("Eve", channel), await codeOf(rival))).toMatch(/has a table already/);

  await bind(eve, await codeOf(phone));
  await eventually(() => discord.in(channel).at(-1).content).toBe("The table has moved to another channel.");
  expect((await gil.command("gm start-fight")).content).toMatch(/not a table/);
  await eve.command("gm unbind");
  await eventually(() => discord.in(other).at(-1).content).toBe("This channel is no longer a table.");
  expect(server.discord().bindings()).toEqual([]);
});

test.each(["running", "stopped"])("recovering the GM's seat shuts out the Discord GM, with the bot %s", async (bot) => {
  const world = await testWorld();
  const { phone, gm, messages } = await world.table();
  if (bot === "stopped") await world.bot.stop();
  await world.server.host.call("POST", `/api/tables/${phone.table}/gm-token`);
  if (bot === "stopped") await world.startBot();
  else await eventually(() => messages().at(-1).content).toBe("This channel is no longer a table.");
  expect((await gm.command("sheet", { character: "Guard" })).content).toMatch(/not a table/);
  expect(world.server.discord().bindings()).toEqual([]);
});

test("a button in the old channel, while a table is moving, does not keep it there", async () => {
  let beforeOpening;
  const slowed = (server) => {
    const host = Object.create(server.discord());
    host.open = async (...given) => {
      await beforeOpening?.();
      return server.discord().open(...given);
    };
    return { host };
  };
  const world = await testWorld({ bot: slowed });
  const { phone, gm, roster } = await world.table();
  const peek = () => gm.press(roster(), "Pick a character").answer;
  beforeOpening = () => {
    beforeOpening = undefined;
    return peek();
  };
  const { code } = await phone.call("POST", "discord-code");
  await world.person("Eve", world.discord.newId()).command("bind", { code });
  expect((await peek()).content).toMatch(/not a table/);
});

test("a code that is too old binds nothing", async () => {
  const { discord, server, person } = await testWorld({ server: { limits: { codeMilliseconds: 0 } } });
  const { code } = await (await server.table()).call("POST", "discord-code");
  expect((await person("Gil", discord.newId()).command("bind", { code })).content).toMatch(/too old/);
});

test("people in the channel have the rights of their seats", async () => {
  const world = await testWorld();
  const { phone, gm, channel, roster, messages } = await world.table();
  const [ana, eve] = [world.person("Ana", channel), world.person("Eve", channel)];
  const say = async (who, ...command) => (await who.command(...command)).content;

  expect(await say(ana, "cast", { spell: "armor" })).toMatch(/no seat/);
  expect(await say(ana, "play", { character: "Guard" })).toMatch(/Ask the GM/);
  expect(await say(ana, "cast", { spell: "armor" })).toMatch(/Pick a character first/);
  await gm.command("gm show", { character: "Cinder", "players-know": "open" });
  expect(await ana.suggest("play", { character: "" })).toEqual(["Cinder"]);
  expect((await ana.pick(await ana.click(roster(), "Pick a character"), "Cinder")).content).toMatch(/You play Cinder/);
  expect(roster().content).toContain("**Cinder** (Ana) HP 11/11");

  expect(await say(ana, "gm start-fight")).toBe("Start fight is for the GM.");
  expect(await say(ana, "gm give", { character: "Guard", player: "Ana" })).toBe("Only the GM can do that.");
  expect(await say(ana, "attack", { as: "Guard", at: "Cinder" })).toMatch(/your own characters alone/);
  expect(await say(ana, "cast", { spell: "armor", secret: true })).toMatch(/Only the GM can act in secret/);
  expect(await say(ana, "sheet", { character: "Guard" })).toBe("**Guard**\nOnly the GM can read this sheet.");
  expect(await say(gm, "sheet", { character: "Guard" })).toMatch(/\*\*HT\*\* \d+/);
  expect(await ana.suggest("do", { what: "" })).not.toContain("Knockout");

  await phone.call("DELETE", "invitations");
  expect(await say(eve, "play")).toBe("The GM is letting nobody else in.");
  expect(await say(ana, "sheet")).toContain("**Favorites** bolt");
  await gm.command("gm admit");
  expect(await say(eve, "play", { character: "Cinder" })).toMatch(/Ask the GM/);
  await eve.command("leave");
  expect((await phone.sight()).people.map(({ name }) => name)).toEqual(["GM", "Discord channel", "Ana"]);

  await phone.call("DELETE", "");
  await eventually(() => messages().at(-1).content).toBe("The table has been closed.");
  expect(await say(ana, "sheet")).toMatch(/not a table/);
});
