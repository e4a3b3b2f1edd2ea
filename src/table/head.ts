import type { Entry } from "../campaign/entry.js";
import { applyEvents, emptyState, orderedCopy } from "../campaign/events.js";
import { LeylineError } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import type { Log } from "./store.js";

const pageSize = 200;

export interface Head {
  readonly last: Entry;
  readonly state: CampaignState;
}

export function damaged(name: string, problem: string): LeylineError {
  const advice =
    "Nothing was changed. Import an earlier export, or if the campaign still opens, export it without its log.";
  return new LeylineError("damaged", `The campaign "${name}" is damaged: ${problem}. ${advice}`);
}

/** Reads entries a page at a time, so that a long log is never in memory at once. */
export async function* entriesBetween(name: string, log: Log, first: number, last: number): AsyncGenerator<Entry> {
  for (let start = first; start <= last; start += pageSize) {
    const end = Math.min(last, start + pageSize - 1);
    const page = await log.read(start, end);
    if (page.length !== end - start + 1) throw damaged(name, `an entry from ${start} to ${end} is missing`);
    yield* page;
  }
}

/** The entries from the one at `last` back to the first. */
export async function* entriesBackFrom(name: string, log: Log, last: number): AsyncGenerator<Entry> {
  for (let end = last; end > 0; end -= pageSize) {
    const page: Entry[] = [];
    for await (const entry of entriesBetween(name, log, Math.max(1, end - pageSize + 1), end)) page.push(entry);
    yield* page.reverse();
  }
}

export async function entryAt(name: string, log: Log, position: number): Promise<Entry> {
  return (await entriesBetween(name, log, position, position).next()).value;
}

/** The state now: the snapshot, brought up to date by whatever entries it lacks. */
export async function readHead(name: string, log: Log): Promise<Head> {
  const { last, snapshot } = await log.head();
  if (snapshot?.position === last.position) return { last, state: snapshot.state };
  if (snapshot && snapshot.position > last.position) throw damaged(name, `entries after ${last.position} are missing`);
  let state = snapshot?.state;
  for await (const entry of entriesBetween(name, log, (snapshot?.position ?? 0) + 1, last.position)) {
    state ??= emptyState(String(entry.command.ruleset));
    if (applyEvents(state, entry.events))
      throw damaged(name, `entry ${entry.position} does not follow from those before it`);
  }
  return { last, state: orderedCopy(state as CampaignState) };
}
