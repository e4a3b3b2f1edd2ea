import { type Character, findNamed, LeylineError, type RuleSet } from "../../api/engine.js";
import { type Order, own, playerOf, type TableView } from "../../api/table.js";
import type { Call } from "../link/call.js";
import { tagOf } from "../messages/controls.js";
import type { ChannelTable } from "./channel-table.js";

export function forbid(problem: string): never {
  throw new LeylineError("forbidden", problem);
}

/** One interaction at a table. Someone without a seat has the channel's own view, and can give no order. */
export class Visit {
  readonly table: ChannelTable;
  readonly ruleset: RuleSet;
  readonly call: Call;
  readonly seat: string;
  readonly view: TableView;

  private constructor(table: ChannelTable, call: Call, seat: string, view: TableView) {
    this.table = table;
    this.ruleset = table.ruleset;
    this.call = call;
    this.seat = seat;
    this.view = view;
  }

  static async to(table: ChannelTable, call: Call): Promise<Visit> {
    const watched = (await table.watched()) ?? forbid("This channel is no longer a table.");
    const seat = table.seatOf(call.user.id, watched);
    return new Visit(table, call, seat, (await table.viewFor(seat)) ?? watched);
  }

  get isSeated(): boolean {
    return this.view.you.id === this.seat;
  }

  get isGm(): boolean {
    return this.view.you.role === "gm";
  }

  /** The id of whatever this interaction adds to the log. */
  get orderId(): string {
    return tagOf(this.call.id);
  }

  get characters(): Character[] {
    return Object.values(this.view.state.characters);
  }

  /** Those whom this person may act for. */
  get played(): Character[] {
    return this.characters.filter(({ id }) => this.isGm || this.playerOf(id) === this.seat);
  }

  playerOf(character: string | undefined): string | undefined {
    return playerOf(this.ruleset, this.view.state, character);
  }

  /** The character who is named, or else the one whose turn it is, the one last picked, or the only one there could be. */
  actor(named?: string): Character | undefined {
    if (named) return findNamed("character", this.characters, named);
    // The GM acts for a player's character only on saying so.
    const usual = this.played.filter(({ id }) => !this.isGm || this.playerOf(id) === undefined);
    const picked = own(this.table.binding.picked, this.seat);
    return (
      usual.find(({ id }) => id === this.view.state.clock.turn) ??
      this.played.find(({ id }) => id === picked) ??
      (this.isGm ? undefined : (usual.find(({ player }) => player === this.seat) ?? usual[0]))
    );
  }

  neededActor(named?: string): Character {
    const how = this.isGm
      ? "Say who acts with the option as, or pick someone with /play."
      : "Pick a character first, with /play.";
    return this.actor(named) ?? forbid(how);
  }

  checkSeated(): void {
    if (!this.isSeated) forbid("You have no seat at this table. Take one with /play.");
  }

  checkGm(): void {
    if (!this.isGm) forbid("Only the GM can do that.");
  }

  async order(order: Order): Promise<void> {
    this.checkSeated();
    await this.table.hosted.order(this.seat, order);
  }

  /** The same interaction, with the table as it now stands. */
  again(): Promise<Visit> {
    return Visit.to(this.table, this.call);
  }
}
