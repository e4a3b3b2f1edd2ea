import { findNamed, type RuleSet, reject } from "../../api/engine.js";
import type { Binding, HostedTable, TableHost } from "../host.js";
import type { Call } from "../link/call.js";
import { tagOf } from "../messages/controls.js";
import type { Forecaster } from "../odds/forecaster.js";
import { ChannelTable, channelSeat } from "./channel-table.js";
import type { Outlets } from "./feed.js";

interface Surroundings extends Outlets {
  readonly host: TableHost;
  readonly rulesets: readonly RuleSet[];
  readonly forecaster: Forecaster;
  /** Gives a server the commands of these games. */
  register(guild: string, games: readonly RuleSet[]): Promise<void>;
}

/** The channels that are tables. */
export class Channels {
  private readonly around: Surroundings;
  /** By channel. */
  private readonly open = new Map<string, Promise<ChannelTable>>();
  /** The tables that are being bound, whose stored bindings are about to be replaced. */
  private readonly moving = new Set<string>();
  private isStopped = false;

  constructor(around: Surroundings) {
    this.around = around;
  }

  /** Takes up the stored bindings. */
  async start(): Promise<void> {
    const { host, report } = this.around;
    const bindings = host.bindings();
    for (const { channel } of bindings) await this.tableIn(channel)?.catch(report);
    for (const guild of new Set(bindings.map((binding) => binding.guild))) await this.register(guild).catch(report);
  }

  tableIn(channel: string): Promise<ChannelTable> | undefined {
    if (this.isStopped) return undefined;
    const binding = this.open.has(channel) ? undefined : this.storedFor(channel);
    if (binding && !this.moving.has(binding.table)) this.keep(channel, this.load(binding));
    return this.open.get(channel);
  }

  /** The id of the game that is played in a channel. */
  gameIn(channel: string): string | undefined {
    return this.storedFor(channel)?.ruleset;
  }

  /** Makes the caller's channel the table of this code, in place of any other that the table had, and the caller its GM. */
  async bind({ id, user, guild, channel, lacks }: Call, code: string): Promise<ChannelTable> {
    const { host } = this.around;
    if (guild === undefined) reject("A table needs a channel of a server.");
    if (lacks.length > 0) reject(`The bot needs ${lacks.join(" and ")} in this channel. Your code is still good.`);
    const table = host.redeem(code) ?? reject("That code is wrong, used or too old. Make one on People, in Leyline.");
    const here = this.storedFor(channel);
    if (here && here.table !== table) reject("This channel has a table already. Its GM can end that with /gm unbind.");
    const before = host.bindings().find((binding) => binding.table === table);
    this.moving.add(table);
    if (before) await this.drop(before.channel, here ? undefined : "The table has moved to another channel.");

    const binding = async (): Promise<ChannelTable> => {
      const hosted = await host.open(table, () => this.noteClosed(channel));
      try {
        await hosted.join(channelSeat);
        const { state, log } = await hosted.view(channelSeat.id);
        const fresh = { id: tagOf(id), table, ruleset: state.ruleset, posted: log.at(-1)?.id, casts: [], drafts: [] };
        const made = { ...fresh, picked: before?.picked ?? {}, ...here, guild, channel, gm: user.id };
        await host.save(made);
        await host.admit(table);
        return this.tableOf(made, hosted);
      } catch (error) {
        hosted.release();
        throw error;
      }
    };
    const bound = await this.keep(channel, binding()).finally(() => this.moving.delete(table));
    await this.register(guild);
    return bound;
  }

  async settled(): Promise<void> {
    for (const opening of this.open.values()) {
      const table = await opening.catch(() => undefined);
      await Promise.allSettled([table?.feed.refresh(), table?.prompts.refresh()]);
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    for (const channel of this.open.keys()) await this.drop(channel);
  }

  /** The players' seats stay, so that they have their characters again if the table is bound anew. */
  private async unbind({ table, channel }: Binding): Promise<void> {
    await this.around.host.forget(table);
    await this.drop(channel, "This channel is no longer a table.");
  }

  private storedFor(channel: string): Binding | undefined {
    return this.around.host.bindings().find((binding) => binding.channel === channel);
  }

  private keep(channel: string, opening: Promise<ChannelTable>): Promise<ChannelTable> {
    this.open.set(channel, opening);
    opening.catch(() => this.open.get(channel) === opening && this.open.delete(channel));
    return opening;
  }

  private async load(binding: Binding): Promise<ChannelTable> {
    return this.tableOf(binding, await this.around.host.open(binding.table, () => this.noteClosed(binding.channel)));
  }

  private tableOf(binding: Binding, hosted: HostedTable): ChannelTable {
    const { rulesets, report } = this.around;
    const ruleset = findNamed("rule set", rulesets, binding.ruleset);
    const table = new ChannelTable({ ruleset, hosted, binding }, this.around, () => {
      this.unbind(binding).catch(report);
    });
    void table.feed.refresh();
    return table;
  }

  /** A table that the host failed to close is read afresh, and goes on. */
  private noteClosed(channel: string): void {
    this.drop(channel, this.storedFor(channel) ? undefined : "The table has been closed.")
      .then(() => this.tableIn(channel))
      .catch(this.around.report);
  }

  private async drop(channel: string, farewell?: string): Promise<void> {
    const opening = this.open.get(channel);
    this.open.delete(channel);
    const table = await opening?.catch(() => undefined);
    table?.release();
    // The channel may be gone, or closed to the bot, and nothing depends on this.
    if (farewell && !table?.feed.isBlocked) table?.feed.post("farewell", { content: farewell }).catch(() => {});
  }

  private register(guild: string): Promise<void> {
    const { host, rulesets, register } = this.around;
    const played = host.bindings().flatMap((binding) => (binding.guild === guild ? binding.ruleset : []));
    return register(
      guild,
      rulesets.filter(({ id }) => played.includes(id)),
    );
  }
}
