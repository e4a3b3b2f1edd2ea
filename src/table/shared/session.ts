import { secureRandom } from "../../dice/random.js";
import { LeylineError } from "../../engine/basics/errors.js";
import type { CampaignState } from "../../engine/campaigns/state.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Surroundings } from "../campaign.js";
import type { Settled } from "../commit.js";
import { entryAt } from "../head.js";
import { type Allowance, usageAfter, usualAllowance } from "./allowance.js";
import { type Advanced, resume, type Stage, type Underway } from "./casts.js";
import type { Chronicle } from "./chronicle.js";
import { type Notebook, withNamesApart } from "./notebook.js";
import { isHiding } from "./preparation.js";
import type { LogItem, Seat, Sight } from "./protocol.js";
import { knownOf, settleCast } from "./settling.js";
import { gmItem, playersItem, type Waiting } from "./sights.js";
import { recentEntries } from "./updates.js";

export interface Keeping extends Surroundings {
  readonly notebook: Notebook;
  /** Stores the notebook for good before it returns. */
  save(notebook: Notebook): void | Promise<void>;
  readonly random?: Stage["random"];
  readonly allowance?: Allowance;
}

/** A table as it stands in memory. Each change is stored first, so nobody sees what a crash could take back. */
export class Session {
  readonly ruleset: RuleSet;
  readonly chronicle: Chronicle;
  readonly keeping: Keeping;
  notebook: Notebook;
  waiting: readonly Waiting[] = [];
  recent: { readonly gm: readonly LogItem[]; readonly players: readonly LogItem[] } = { gm: [], players: [] };
  /** The id of the entry that the GM's undo would revert. */
  undo: string | null = null;
  refused: Sight["refused"] = null;
  /** By the seat that is told of it. */
  readonly canceled = new Map<string, Sight["canceled"]>();
  /** Where each cast last stopped, which holds for as long as the table and its seats stay the same. */
  private readonly stops = new WeakMap<Underway, Pick<Stage, "state" | "seats"> & Pick<Advanced, "step">>();

  constructor(ruleset: RuleSet, chronicle: Chronicle, keeping: Keeping) {
    this.ruleset = ruleset;
    this.chronicle = chronicle;
    this.keeping = keeping;
    this.notebook = withNamesApart(keeping.notebook);
  }

  /** The table as the players know it. */
  get known(): CampaignState {
    return knownOf(this.ruleset)(this.chronicle.state);
  }

  get stage(): Stage {
    const { seats, usage = {}, preparing = false } = this.notebook;
    const { random = secureRandom, allowance = usualAllowance } = this.keeping;
    const { ruleset, chronicle } = this;
    return { ruleset, state: chronicle.state, seats, random, allowance, usage, isPreparing: preparing };
  }

  /** Up to `count` entries before a position, as someone in that role gets them. */
  async items(role: Seat["role"], count: number, before: number): Promise<LogItem[]> {
    const { chronicle, notebook, stage } = this;
    if (role === "gm") return (await chronicle.latest(count, 0, before)).map((entry) => gmItem(stage, entry));
    return (await chronicle.latest(count, notebook.since, before, ({ told }) => told !== undefined)).flatMap(
      playersItem,
    );
  }

  /** Works everything out afresh from what is stored. */
  async load(): Promise<void> {
    const { chronicle, notebook } = this;
    const next = chronicle.head.last.position + 1;
    const [gm, players] = [
      await this.items("gm", recentEntries, next),
      await this.items("player", recentEntries, next),
    ];
    this.recent = { gm, players };
    await this.headMoved();
    // A crash may have come between storing a cast's entry and striking the cast off.
    for (const { id } of notebook.casts) if (await chronicle.log.find(id)) await this.strike(id);
    await this.resumeAll();
  }

  async write(notebook: Notebook): Promise<void> {
    if (JSON.stringify(notebook) === JSON.stringify(this.notebook)) return;
    await this.keeping.save(notebook);
    this.notebook = notebook;
  }

  /** Logs an entry, and then stores `notebook` with the entry counted against its author. */
  async record(author: Seat, id: string, settled: Settled, notebook = this.notebook): Promise<void> {
    const { ruleset, state, usage, isPreparing } = this.stage;
    const seat = author.id;
    const stamp = { id, author: author.name, seat, time: this.keeping.now().toISOString() };
    const told = isPreparing && settled.action !== "reveal" ? undefined : settled.told;
    const entry = await this.chronicle.append(stamp, { ...settled, told });
    this.recent = {
      gm: [...this.recent.gm, gmItem(this.stage, entry)].slice(-recentEntries),
      players: [...this.recent.players, ...playersItem(entry)].slice(-recentEntries),
    };
    await this.headMoved();
    if (author.role === "gm") return this.write(notebook);
    const used = usageAfter({ ruleset, state, seat, usage: usage[seat] }, entry, settled.state);
    await this.write({ ...notebook, usage: { ...usage, [seat]: used } });
  }

  /** Logs a cast that has finished, or keeps one that has not. */
  async carryOn({ cast, step }: Advanced, notebook = this.notebook): Promise<void> {
    const others = notebook.casts.filter(({ id }) => id !== cast.id);
    if (step.status === "finished")
      return this.record(cast.sender, cast.id, settleCast(this.stage, cast, step), { ...notebook, casts: others });
    const before = notebook.casts.find(({ id }) => id === cast.id);
    const hasMoved = !before || JSON.stringify(before.answers) !== JSON.stringify(cast.answers);
    const kept = hasMoved ? { ...cast, ask: this.keeping.newId() } : before;
    const casts = before ? notebook.casts.map((one) => (one === before ? kept : one)) : [...others, kept];
    await this.write({ ...notebook, casts });
    this.stops.set(kept, { ...this.stage, step });
  }

  /** Brings each cast under way up to the table as it now stands, which may finish it. */
  async resumeAll(): Promise<void> {
    const waiting: Waiting[] = [];
    for (const cast of this.notebook.casts) {
      const { stage } = this;
      const stop = this.stops.get(cast);
      const resumed =
        stop?.state === stage.state && stop.seats === stage.seats ? { cast, step: stop.step } : resume(stage, cast);
      if (!(resumed instanceof LeylineError)) await this.carryOn(resumed);
      const step = resumed instanceof LeylineError ? resumed : resumed.step;
      if (!(step instanceof LeylineError) && step.status === "finished") return this.resumeAll();
      waiting.push({ cast: this.notebook.casts.find(({ id }) => id === cast.id) as Underway, step });
    }
    this.waiting = waiting;
  }

  private strike(id: string): Promise<void> {
    return this.write({ ...this.notebook, casts: this.notebook.casts.filter((cast) => cast.id !== id) });
  }

  private async headMoved(): Promise<void> {
    const { name, log, head } = this.chronicle;
    const { position, stacks } = head.last;
    const next = stacks.undo === position ? head.last : stacks.undo && (await entryAt(name, log, stacks.undo));
    this.undo = next && !isHiding(next) ? next.id : null;
  }
}
