import { expect, onTestFinished } from "vitest";
import { seededRandom } from "../../src/dice/random.js";
import { Bot } from "../../src/discord/bot.js";
import { rulesets } from "../../src/rulesets/index.js";
import { testServer } from "../support/server.js";
import { guild, StandIn, token } from "./stand-in.js";

export const controlsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);
export const menuOf = (message) => controlsOf(message).find(({ options }) => options);
export const eventually = (look) => expect.poll(look, { timeout: 30_000, interval: 10 });

const fits = (label, wanted) => (typeof wanted === "string" ? label === wanted : wanted.test(label));

/** Somebody in a channel, who can do only what Discord would let them. Each action gives what they then see. */
export class Person {
  /** The latest interaction's record at the stand-in. */
  last;

  constructor(world, name, channel) {
    Object.assign(this, { world, name, channel, id: world.discord.newId() });
  }

  /** Sends an interaction without waiting for anything. */
  send(type, data, options = {}) {
    const { discord } = this.world;
    const id = discord.newId();
    const payload = {
      ...{ id, type, data, token: `token-${this.id}-${id}`, guild_id: guild, message: structuredClone(options.source) },
      channel: { id: this.channel, type: 0 },
      member: { nick: this.name, user: { id: this.id, username: "someone" } },
      app_permissions: discord.locked.has(this.channel) ? "0" : "3072",
    };
    this.last = discord.deliver(payload, options);
    return this.last;
  }

  async seen({ answer }) {
    const shown = await answer;
    if (!this.world.isHurried) await this.world.bot.settled();
    return shown;
  }

  commandData(line, given = {}, focused) {
    const [name, sub] = line.split(" ");
    const { commands } = this.world.discord;
    const head = [...commands.get(""), ...(commands.get(guild) ?? [])].find((one) => one.name === name);
    const command = sub ? head?.options.find((one) => one.name === sub) : head;
    if (!command) throw new Error(`There is no /${line}.`);
    const options = Object.entries(given).map(([key, value]) => {
      const { type, autocomplete } = command.options.find((one) => one.name === key) ?? {};
      if (type !== (typeof value === "boolean" ? 5 : 3) || (key === focused && !autocomplete))
        throw new Error(`/${line} does not take ${key} like that. It has ${command.options.map((one) => one.name)}.`);
      return { name: key, type, value, ...(key === focused && { focused: true }) };
    });
    return { name, type: 1, options: sub ? [{ name: sub, type: 1, options }] : options };
  }

  command(line, given) {
    return this.seen(this.send(2, this.commandData(line, given)));
  }

  /** The names that are suggested for the last of the options. */
  async suggest(line, given) {
    const choices = await this.send(4, this.commandData(line, given, Object.keys(given).at(-1))).answer;
    return choices.map(({ name }) => name);
  }

  press(source, label, options) {
    if (source.only && source.only !== this.id) throw new Error(`${this.name} cannot see that message.`);
    const button = controlsOf(source).find((one) => one.label && fits(one.label, label));
    if (!button) throw new Error(`There is no ${label} among ${labelsOf(source)}, on: ${source.content}`);
    return this.send(3, { component_type: 2, custom_id: button.custom_id }, { source, ...options });
  }

  click(source, label) {
    return this.seen(this.press(source, label));
  }

  pick(source, ...labels) {
    const { custom_id, options } = menuOf(source);
    const values = labels.map((wanted) => options.find(({ label }) => fits(label, wanted))?.value);
    if (values.includes(undefined))
      throw new Error(`There is no ${labels} among ${options.map(({ label }) => label)}.`);
    return this.seen(this.send(3, { component_type: 3, custom_id, values }, { source }));
  }

  submit({ custom_id, source }, value) {
    const components = [{ type: 10 }, { type: 18, component: { type: 4, custom_id: "text", value } }];
    return this.seen(this.send(5, { custom_id, components }, { source }));
  }
}

/** A server and its bot, connected to a stand-in. The test fails if the bot meets a bug or breaks a limit. */
export async function testWorld({ server: serverOptions, bot: botOptions, isReady = true, before } = {}) {
  const discord = await new StandIn().start();
  const [said, faults, closers] = [[], [], []];
  const server = await testServer((close) => closers.push(close), { random: seededRandom(1), ...serverOptions });
  const world = {
    discord,
    server,
    said,
    faults,
    bot: undefined,
    /** Set while people are not to wait for the channel to catch up. */
    isHurried: false,
    person: (name, channel) => new Person(world, name, channel),
    async startBot() {
      const [count, given] = [said.length, botOptions?.(server)];
      world.bot = new Bot({
        ...{ token, api: discord.api, host: server.discord(), rulesets, random: seededRandom(2) },
        say: (line) => said.push(line),
        report: (fault) => faults.push(fault),
        ...given,
        timing: { pauseMilliseconds: 5, requestsPerSecond: 10_000, ...given?.timing },
      });
      if (isReady) await eventually(() => said.slice(count).join()).toMatch(/is connected/);
    },
    async restart(meanwhile) {
      await world.bot.stop();
      await server.restart();
      await meanwhile?.();
      await world.startBot();
      await world.bot.settled();
    },
    /** A sample table in a channel of its own, with its GM on a phone and in Discord. */
    async table(ruleset = "gurps", name = ruleset) {
      const phone = await server.table(ruleset, name);
      const channel = discord.newId();
      const gm = world.person("Gil", channel);
      await gm.command("bind", { code: (await phone.call("POST", "discord-code")).code });
      return {
        ...{ phone, gm, channel },
        messages: () => discord.in(channel),
        roster: () => discord.in(channel).findLast((message) => labelsOf(message).includes("My sheet")),
        async seat(who, character) {
          const person = world.person(who, channel);
          await person.command("play");
          if (character) await gm.command("gm give", { character, player: who });
          return person;
        },
      };
    },
  };
  onTestFinished(async () => {
    await world.bot.stop();
    await closers[0]();
    await discord.stop();
    expect([...discord.violations, ...faults]).toEqual([]);
  });
  before?.(discord);
  await world.startBot();
  return world;
}

/** Has each question answered by the biggest button of whoever it waits for, until nothing is under way. */
export async function playOut({ phone, messages }, people, matters = () => true) {
  for (let turns = 0; turns < 30; turns++) {
    const { casts: all, people: seats } = await phone.sight();
    const casts = all.filter(matters);
    if (casts.length === 0) return;
    const person = people[seats.find(({ id }) => id === casts[0].waitsFor).name];
    if (person.answer) {
      await person.answer();
      continue;
    }
    const open = messages().findLast((message) => /Waiting for/.test(message.content));
    const prompt = open ? await person.click(open, /^Answer/) : await person.command("waiting");
    await person.click(prompt, controlsOf(prompt).find(({ style }) => style === 1).label);
  }
  throw new Error("The cast does not end.");
}
