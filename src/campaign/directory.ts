// Finds characters and effects without going through all of them, so that a command costs what it touches.
import type { CampaignState, Character, Effect, Expiry, Moment } from "../engine/campaigns/index.js";
import { own } from "./events.js";

function kindOf({ data }: Effect): string[] {
  const kind = (data as { kind?: unknown } | undefined)?.kind;
  return typeof kind === "string" ? [kind] : [];
}

function endKey(at: Expiry["at"], of = ""): string {
  return `${at}/${of}`;
}

/** The keys that an effect is filed under, in each index. */
const facets = {
  bearer: ({ on }) => on,
  owner: ({ owner }) => (owner === undefined ? [] : [owner]),
  kind: kindOf,
  end: ({ ends }) => ends.map((end) => endKey(end.at, "of" in end ? end.of : "")),
  /** Whose turn or fall ends it. */
  timer: ({ ends }) => ends.flatMap((end) => ("of" in end ? end.of : [])),
  counted: ({ ends }) => (ends.some((end) => "count" in end) ? [""] : []),
} satisfies Record<string, (effect: Effect) => readonly string[]>;

type Facet = keyof typeof facets;
type Index = Map<string, Effect[]>;

interface Alarm {
  readonly seconds: number;
  readonly effect: Effect;
}

function alarmsOf(effect: Effect): Alarm[] {
  return effect.ends.flatMap((end) => (end.at === "time" ? { seconds: end.seconds, effect } : []));
}

/** An object lists such keys first, by their value, and the rest as they came. */
const lastIndexKey = 2 ** 32 - 2;

function rankOf({ id }: Effect, arrival: number): number {
  return /^(0|[1-9]\d*)$/.test(id) && Number(id) <= lastIndexKey ? Number(id) - lastIndexKey - 1 : arrival;
}

/**
 * Each index is made when it is first needed, and is kept up from then on, so a state's characters and effects have to
 * come and go through here. Every list is in the order of the state, and is the caller's own.
 */
export class Directory {
  /** Hears of each character that is handed out, or whose effects change. Without an id, it is all of them. */
  onReach?: (id?: string) => void;
  private readonly state: CampaignState;
  private readonly indexes = new Map<Facet, Index>();
  private present?: readonly Character[];
  private running?: readonly Effect[];
  private ranks?: Map<Effect, number>;
  private arrivals = 0;
  /** By time, soonest first. */
  private alarms?: Alarm[];

  constructor(state: CampaignState) {
    this.state = state;
  }

  /** The same list until somebody comes or goes. */
  get roll(): readonly Character[] {
    this.present ??= Object.values(this.state.characters);
    return this.present;
  }

  characters(): Character[] {
    this.onReach?.();
    return [...this.roll];
  }

  character(id: string | undefined): Character | undefined {
    if (id === undefined) return undefined;
    this.onReach?.(id);
    return own(this.state.characters, id);
  }

  addCharacter(character: Character): void {
    this.state.characters[character.id] = character;
    this.present = undefined;
  }

  removeCharacter({ id }: Character): void {
    delete this.state.characters[id];
    this.present = undefined;
  }

  effects(): Effect[] {
    this.running ??= Object.values(this.state.effects);
    return [...this.running];
  }

  has(effect: Effect): boolean {
    return own(this.state.effects, effect.id) === effect;
  }

  by(facet: Facet, key = ""): Effect[] {
    return this.indexOf(facet).get(key)?.slice() ?? [];
  }

  endingAt(at: Expiry["at"], of?: string): Effect[] {
    return this.by("end", endKey(at, of));
  }

  /** Those that a moment ends or counts down. */
  timedBy(moment: Moment): Effect[] {
    if (moment.kind !== "time")
      return this.endingAt(moment.kind, "character" in moment ? moment.character.id : undefined);
    const due = new Set(this.timetable.slice(0, this.countDue()).map(({ effect }) => effect));
    return [...due].sort((a, b) => this.rank(a) - this.rank(b));
  }

  /** The next time at which an effect expires. */
  nextExpiry(): number {
    return this.timetable[this.countDue()]?.seconds ?? Number.POSITIVE_INFINITY;
  }

  addEffect(effect: Effect): void {
    this.state.effects[effect.id] = effect;
    this.running = undefined;
    this.ranks?.set(effect, rankOf(effect, this.arrivals++));
    this.file(effect);
  }

  changeEffect(effect: Effect, changes: Partial<Effect>): void {
    const isFiled = this.has(effect);
    if (isFiled) this.unfile(effect);
    Object.assign(effect, changes);
    if (isFiled) this.file(effect);
  }

  removeEffect(effect: Effect): void {
    this.unfile(effect);
    delete this.state.effects[effect.id];
    this.running = undefined;
  }

  private get timetable(): Alarm[] {
    this.alarms ??= this.effects()
      .flatMap(alarmsOf)
      .sort((a, b) => a.seconds - b.seconds);
    return this.alarms;
  }

  private countDue(): number {
    const ahead = this.timetable.findIndex(({ seconds }) => seconds > this.state.clock.seconds);
    return ahead < 0 ? this.timetable.length : ahead;
  }

  private rank(effect: Effect): number {
    this.ranks ??= new Map(this.effects().map((one) => [one, rankOf(one, this.arrivals++)]));
    return this.ranks.get(effect) as number;
  }

  private indexOf(facet: Facet): Index {
    const known = this.indexes.get(facet);
    if (known) return known;
    const index: Index = new Map();
    for (const effect of this.effects()) {
      for (const key of facets[facet](effect)) {
        const filed = index.get(key);
        if (!filed) index.set(key, [effect]);
        else if (filed.at(-1) !== effect) filed.push(effect);
      }
    }
    this.indexes.set(facet, index);
    return index;
  }

  private reachAround({ on, owner }: Effect): void {
    for (const id of owner === undefined ? on : [owner, ...on]) this.onReach?.(id);
  }

  private file(effect: Effect): void {
    this.reachAround(effect);
    for (const [facet, index] of this.indexes) {
      for (const key of new Set(facets[facet](effect))) {
        const filed = index.get(key) ?? [];
        filed.splice(filed.findLastIndex((other) => this.rank(other) < this.rank(effect)) + 1, 0, effect);
        index.set(key, filed);
      }
    }
    for (const alarm of alarmsOf(effect))
      this.alarms?.splice(this.alarms.findLastIndex(({ seconds }) => seconds <= alarm.seconds) + 1, 0, alarm);
  }

  private unfile(effect: Effect): void {
    this.reachAround(effect);
    for (const [facet, index] of this.indexes) {
      for (const key of new Set(facets[facet](effect))) {
        const filed = index.get(key) as Effect[];
        filed.splice(filed.indexOf(effect), 1);
      }
    }
    for (const _ of alarmsOf(effect)) {
      this.alarms?.splice(
        this.alarms.findIndex((alarm) => alarm.effect === effect),
        1,
      );
    }
  }
}
