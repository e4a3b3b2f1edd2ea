import { randomInt } from "node:crypto";
import type { Grant, HostFile } from "../api/sqlite.js";
import type { Binding, ChannelSeat, HostedTable, TableHost } from "../discord/host.js";
import type { Rooms } from "./rooms.js";
import { hashOf, newToken } from "./tokens.js";

/** Without the letters and digits that look like one another. Ten of them are about 49 bits. */
const alphabet = "ABCDEFGHJKMNPQRSTVWXYZ23456789";

/** A channel's welcome is an invitation that nobody holds, so that it is revoked with the others. */
function welcomeAt(table: string): Grant {
  return { table, kind: "invitation", holder: "discord" };
}

function loosely(code: string): string {
  return hashOf(code.toUpperCase().replace(/[^A-Z\d]/g, ""));
}

/** The server's tables, as the Discord bot reaches them. */
export class DiscordHost implements TableHost {
  /** The link that adds the bot to a Discord server, for as long as the bot is connected. */
  invitation?: string;
  private readonly file: HostFile;
  private readonly rooms: Rooms;
  private readonly codeMilliseconds: number;
  /** Each table's latest code. */
  private readonly codes = new Map<string, { readonly hash: string; readonly until: number }>();

  constructor(file: HostFile, rooms: Rooms, codeMilliseconds: number) {
    this.file = file;
    this.rooms = rooms;
    this.codeMilliseconds = codeMilliseconds;
  }

  newCode(table: string): string {
    const half = (): string => Array.from({ length: 5 }, () => alphabet[randomInt(alphabet.length)]).join("");
    const code = `${half()}-${half()}`;
    this.codes.set(table, { hash: loosely(code), until: Date.now() + this.codeMilliseconds });
    return code;
  }

  revokeCode(table: string): void {
    this.codes.delete(table);
  }

  /** Takes back all that the holder of the GM's token may have handed out: a code, and a channel with its own GM. */
  async revoke(table: string, gm: string): Promise<void> {
    this.revokeCode(table);
    if (!this.bindings().some((binding) => binding.table === table)) return;
    // The bot cannot be playing a table that does not open.
    const room = await this.rooms.opened(table).catch(() => undefined);
    const seat: ChannelSeat = "discord";
    await room?.table.order(gm, { type: "remove-seat", seat });
    await this.forget(table);
  }

  redeem(code: string): string | undefined {
    const hash = loosely(code);
    const [table] = [...this.codes].find(([, one]) => one.hash === hash && Date.now() < one.until) ?? [];
    return table !== undefined && this.codes.delete(table) && this.file.has(table) ? table : undefined;
  }

  announce(invitation: string | undefined): void {
    this.invitation = invitation;
  }

  async open(id: string, onClosed: () => void): Promise<HostedTable> {
    const room = await this.rooms.opened(id);
    const { table } = room;
    const stops = [room.hold(onClosed)];
    return {
      join: (newcomer) => table.join(newcomer),
      order: (seat, order) => table.order(seat, order),
      logBefore: (seat, entry) => table.logBefore(seat, entry),
      recap: (seat, options) => table.recap(seat, options),
      view: (seat) => table.view(seat),
      watch: (seat, notify) => void stops.push(table.watch(seat, notify, false).stop),
      release(): void {
        for (const stop of stops) stop();
      },
    };
  }

  bindings(): Binding[] {
    return this.file.channels() as Binding[];
  }

  save(binding: Binding): Promise<void> {
    return this.file.saveChannel(binding.table, binding);
  }

  forget(table: string): Promise<void> {
    return this.file.removeChannel(table);
  }

  admits(table: string): boolean {
    return this.file.holds(welcomeAt(table));
  }

  admit(table: string): Promise<void> {
    return this.file.addToken(hashOf(newToken()), welcomeAt(table));
  }
}
