import { setTimeout as sleep } from "node:timers/promises";
import { type APIInteraction, Routes } from "discord-api-types/v10";
import { type Random, type RuleSet, secureRandom } from "../api/engine.js";
import { globalCommands, replyTo, tableCommands } from "./commands/index.js";
import { registrationOf } from "./commands/registration.js";
import type { TableHost } from "./host.js";
import { callOf, neededPermissions } from "./link/call.js";
import { Gateway } from "./link/gateway.js";
import { Replies } from "./link/replies.js";
import { Rest, type Timing, Unreachable, usualTiming } from "./link/rest.js";
import { Forecaster } from "./odds/forecaster.js";
import { Channels } from "./table/channels.js";

export interface BotOptions {
  readonly token: string;
  /** In place of Discord's own, https://discord.com/api. */
  readonly api?: string;
  readonly host: TableHost;
  readonly rulesets: readonly RuleSet[];
  /** Where the dice of /roll come from, if not from the system's secure source. */
  readonly random?: Random;
  /** The built `odds/thread.js`, which knows the built-in rule sets. Without it, odds are worked out on this thread. */
  readonly oddsScript?: URL;
  readonly timing?: Partial<Timing>;
  /** Tells the host something. */
  say(line: string): void;
  /** Hears of errors that are bugs, or the disk's. */
  report(fault: unknown): void;
}

const badToken =
  "Discord refused LEYLINE_DISCORD_TOKEN, so the bot is off. Reset the token on the Bot page of Discord's developer portal, and start Leyline with the new one.";
/** How long a stop waits for what is being answered and posted. */
const graceMilliseconds = 3000;

/** A Discord bot over a host's tables. Whatever goes wrong with Discord, it tells the host and throws nothing. */
export class Bot {
  private readonly options: BotOptions;
  private readonly rest: Rest;
  private readonly gateway: Gateway;
  private readonly channels: Channels;
  private readonly forecaster: Forecaster;
  private readonly answering = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private application = "";
  private replies?: Replies;
  private stopped?: Promise<void>;

  constructor(options: BotOptions) {
    const { api = "https://discord.com/api", host, rulesets, say, report } = options;
    // It is often pasted with the word that goes before it in a header.
    const token = options.token.trim().replace(/^Bot\s+/i, "");
    this.options = options;
    this.rest = new Rest(token, api.replace(/\/+$/, ""), { ...usualTiming, ...options.timing }, () =>
      this.giveUp(badToken),
    );
    this.forecaster = new Forecaster(rulesets, options.oddsScript);
    this.channels = new Channels({
      host,
      rulesets,
      say,
      report,
      rest: this.rest,
      forecaster: this.forecaster,
      register: (guild, games) =>
        this.register(
          Routes.applicationGuildCommands(this.application, guild),
          registrationOf(games.flatMap(tableCommands)),
        ),
    });
    this.gateway = new Gateway(token, this.rest, {
      onReady: (application) => void this.start(application).catch(report),
      onInteraction: (interaction) => this.hear(interaction),
      onUnreachable: () => say("Discord cannot be reached. The bot will keep trying."),
      onBadToken: () => this.giveUp(badToken),
      onRefused: (reason) => this.giveUp(`Discord turned the bot away, so it is off: ${reason}.`),
    });
    // A header cannot hold anything else, and the error would repeat it.
    if (/^[\w.-]+$/.test(token)) this.gateway.connect().catch(report);
    else this.giveUp(badToken);
  }

  /** Resolves once all that has come in is answered, and each channel is up to date or cannot be for now. */
  async settled(): Promise<void> {
    await Promise.all(this.answering);
    await this.channels.settled();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    this.stopped ??= this.windDown();
    return this.stopped;
  }

  private async windDown(): Promise<void> {
    this.options.host.announce(undefined);
    await Promise.race([this.settled(), sleep(graceMilliseconds, undefined, { ref: false })]);
    await this.channels.stop();
    this.rest.close();
    await Promise.all([this.gateway.close(), this.forecaster.stop()]);
  }

  private giveUp(why: string): void {
    if (this.stopping.signal.aborted) return;
    this.options.say(why);
    this.stop().catch(this.options.report);
  }

  /** The gateway is ready again after each lost session, and by then all this is done. */
  private async start(application: string): Promise<void> {
    const { host, rulesets, say, report } = this.options;
    if (this.replies || this.stopping.signal.aborted) return;
    this.application = application;
    this.forecaster.start();
    this.replies = new Replies(this.rest, application, report);
    await this.register(Routes.applicationCommands(application), registrationOf(globalCommands(rulesets)));
    if (this.stopping.signal.aborted) return;
    const invitation = `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${neededPermissions}`;
    host.announce(invitation);
    say(`The Discord bot is connected. To add it to a server, open ${invitation}`);
    await this.channels.start();
  }

  /** Resolves after the first try. If Discord was only out of reach, there are more. */
  private async register(route: `/${string}`, commands: object, failures = 0): Promise<void> {
    const { signal } = this.stopping;
    try {
      await this.rest.send("PUT", route, commands);
    } catch (error) {
      if (signal.aborted) return;
      if (failures === 0) this.options.say(`Discord has not taken the bot's commands: ${(error as Error).message}.`);
      if (!(error instanceof Unreachable)) return;
      const again = (): Promise<void> => this.register(route, commands, failures + 1);
      sleep(this.rest.pauseAfter(failures + 1, error), undefined, { signal }).then(again, () => {});
    }
  }

  private hear(interaction: APIInteraction): void {
    const { rulesets, random = secureRandom, report } = this.options;
    const call = callOf(interaction);
    if (!call || !this.replies || this.stopping.signal.aborted) return;
    const answer: Promise<void> = this.replies
      .answer(call, () => replyTo({ call, channels: this.channels, forecaster: this.forecaster, rulesets, random }))
      .catch(report)
      .finally(() => this.answering.delete(answer));
    this.answering.add(answer);
  }
}
