// What one player may add to a table. Every phone holds all that is open, so without this one could stall them all.
import type { Entry } from "../../campaign/entry.js";
import { viewOf } from "../../campaign/view.js";
import type { CampaignState, Character, Effect } from "../../engine/campaigns/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { forbid } from "./permissions.js";

/** All are well above what a player needs. docs/hosting.md lists them. */
export const usualAllowance = {
  characters: 30,
  effects: 200,
  /** Those characters and effects together, as JSON. */
  stateBytes: 300_000,
  /** A command that waits for an answer. */
  castBytes: 300_000,
  logBytesPerDay: 10_000_000,
};

export type Allowance = Readonly<typeof usualAllowance>;

/** What a player has used of their allowance. */
export interface Usage {
  /** The ids of what they have added or played, so that letting go of a character makes no room. */
  readonly characters: readonly string[];
  readonly effects: readonly string[];
  readonly day: string;
  readonly logBytes: number;
}

/** A player at the table as it stands. */
export interface Account {
  readonly ruleset: RuleSet;
  readonly state: CampaignState;
  readonly seat: string;
  readonly usage?: Usage;
}

interface Holdings {
  readonly characters: readonly Character[];
  readonly effects: readonly Effect[];
}

function bytesOf(data: unknown): number {
  return new TextEncoder().encode(JSON.stringify(data)).length;
}

function dayOf(time: string): string {
  return time.slice(0, "2000-01-01".length);
}

/** What counts against a player once a command of theirs has led to `after`. */
function holdingsOf({ ruleset, state, seat, usage }: Account, after: CampaignState): Holdings {
  const isTheirs = (part: keyof Holdings, id: string): boolean =>
    !Object.hasOwn(state[part], id) || usage?.[part].includes(id) === true;
  const view = viewOf(ruleset, after);
  return {
    characters: view.characters().filter((character) => {
      const player = view.playerOf(character);
      return player === undefined ? isTheirs("characters", character.id) : player === seat;
    }),
    effects: Object.values(after.effects).filter(({ id }) => isTheirs("effects", id)),
  };
}

function loggedOn(time: string, usage?: Usage): number {
  return usage?.day === dayOf(time) ? usage.logBytes : 0;
}

export function usageAfter(account: Account, entry: Entry, after: CampaignState): Usage {
  const { characters, effects } = holdingsOf(account, after);
  return {
    characters: characters.map(({ id }) => id),
    effects: effects.map(({ id }) => id),
    day: dayOf(entry.time),
    logBytes: loggedOn(entry.time, account.usage) + bytesOf(entry),
  };
}

/** Refuses a command that takes a player past a limit. One who is past it already can still do what adds nothing. */
export function checkHoldings(allowance: Allowance, account: Account, after: CampaignState): void {
  const held = holdingsOf(account, after);
  function check(most: number, words: string, measure: (holdings: Holdings) => number): void {
    if (measure(held) <= most || measure(held) <= measure(holdingsOf(account, account.state))) return;
    forbid(`One player can have at most ${words}. Ask the GM to remove some.`);
  }
  check(allowance.characters, `${allowance.characters} characters and spirits`, ({ characters }) => characters.length);
  check(allowance.effects, `${allowance.effects} effects`, ({ effects }) => effects.length);
  check(allowance.stateBytes, `${allowance.stateBytes / 1000} kB of sheets, favorites and effects`, bytesOf);
}

export function checkWaiting({ castBytes }: Allowance, cast: unknown): void {
  if (bytesOf(cast) > castBytes) forbid(`A player's command and its answers can take at most ${castBytes / 1000} kB.`);
}

export function checkLogged({ logBytesPerDay }: Allowance, usage: Usage | undefined, now: Date): void {
  if (loggedOn(now.toISOString(), usage) < logBytesPerDay) return;
  forbid(`One player can add ${logBytesPerDay / 1e6} MB to the log in a day. Until tomorrow, the GM can act for you.`);
}
