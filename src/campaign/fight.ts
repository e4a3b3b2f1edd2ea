import { type CampaignState, type Character, type Game, initiativeRoll } from "../engine/campaigns/index.js";
import { openly, say } from "../engine/facts/index.js";
import { type Fields, parseFields, type Values } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { own } from "./events.js";

type Draft = Game & { readonly ruleset: RuleSet; readonly state: CampaignState };
type Rank = readonly number[];

/** Below 0 if `a` goes before `b`. Terms that only one of them has, such as a tie-breaker, count for nothing. */
function compareRanks(a: Rank, b: Rank): number {
  return a.map((term, index) => (b[index] ?? term) - term).find((difference) => difference !== 0) ?? 0;
}

/** Ranks some characters by the game's rule, and makes that the order. Gives them, first to last. */
export function rankFighters(draft: Draft, fighters: readonly Character[], input: Values<Fields>): Character[] {
  const { rank, tieBreaker: pool } = draft.ruleset.campaign.initiative;
  const first = fighters.map((fighter) => ({ fighter, rank: rank(draft, fighter, input) }));
  const ranked = first.map(({ fighter, rank }) => {
    const isTied = first.some((other) => other.fighter !== fighter && compareRanks(rank, other.rank) === 0);
    if (!pool || !isTied) return { fighter, rank };
    const label = say`${fighter} breaks a tie`;
    return { fighter, rank: [...rank, draft.roll({ id: initiativeRoll(fighter), by: fighter.id, label, pool })] };
  });
  ranked.sort((a, b) => compareRanks(a.rank, b.rank));
  draft.state.clock.order = ranked.map(({ fighter }) => fighter.id);
  draft.state.clock.ranks = Object.fromEntries(ranked.map(({ fighter, rank }) => [fighter.id, [...rank]]));
  return ranked.map(({ fighter }) => fighter);
}

/** Gives a newcomer their place in a fight by its ranks. If that has passed, they start in the next round. */
export function joinFight(draft: Draft, newcomer: Character, input?: Values<Fields>): void {
  const { initiative } = draft.ruleset.campaign;
  const { clock } = draft.state;
  const rank = [...initiative.rank(draft, newcomer, input ?? parseFields(initiative.fields, {}))];
  const others = clock.order.filter((id) => id !== newcomer.id);
  const after = others.findIndex((id) => compareRanks(rank, own(clock.ranks ?? {}, id) ?? []) < 0);
  const place = after < 0 ? others.length : after;
  clock.order = others.toSpliced(place, 0, newcomer.id);
  clock.ranks = { ...clock.ranks, [newcomer.id]: rank };
  const hasPassed = initiative.turns !== "by-choice" && place < clock.acted.length;
  if (hasPassed && !clock.acted.includes(newcomer.id)) clock.acted.unshift(newcomer.id);
  draft.report(openly(say`${newcomer} joins the fight${hasPassed ? ", from the next round" : ""}.`));
}
