// Whose turn comes next. The clock itself is in clock.ts.
import type { Character, Initiative, Side, View } from "../engine/campaigns/index.js";
import { joined, mention, openly, say } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { endTurn, startTurn, turnRound } from "./clock.js";
import type { Draft } from "./draft.js";

/** Slots are the party's or everyone else's. */
export function slotOf(view: View, character: Character): Exclude<Side, "neutral"> {
  return view.sideOf(character) === "party" ? "party" : "foe";
}

function inOrder(view: View): Character[] {
  return view.clock.order.flatMap((id) => view.character(id) ?? []);
}

/** Of those who are `ready`, the ones who can fill the first slot that is still free, with whoever rolled it first. */
function claimants(view: View, ready: readonly Character[], acted: ReadonlySet<string>): Character[] {
  const used = { party: 0, foe: 0 };
  for (const one of inOrder(view)) if (acted.has(one.id)) used[slotOf(view, one)]++;
  const on = (side: Side): Character[] => ready.filter((one) => slotOf(view, one) === side);
  const bySide = { party: on("party"), foe: on("foe") };
  for (const owner of inOrder(view)) {
    const side = slotOf(view, owner);
    const able = bySide[side];
    if (used[side]-- <= 0 && able.length > 0) return able.toSorted((a, b) => Number(b === owner) - Number(a === owner));
  }
  return [];
}

/** A set order is kept to, whatever the game does in a fight of its own. */
function passingIn({ campaign }: RuleSet, { clock }: View): Initiative["turns"] {
  return clock.ranks ? campaign.initiative.turns : "in-order";
}

/** Those who may take the next turn, with the likeliest first. Once all have acted, that is the next round's first. */
export function dueNext(ruleset: RuleSet, view: View): Character[] {
  const standing = inOrder(view).filter(({ condition }) => condition === "active");
  const acted = new Set(view.clock.acted);
  if (standing.every(({ id }) => acted.has(id))) acted.clear();
  const ready = standing.filter(({ id }) => !acted.has(id));
  const passing = passingIn(ruleset, view);
  if (passing === "by-slots") return claimants(view, ready, acted);
  return passing === "by-choice" ? ready : ready.slice(0, 1);
}

/** Those who have yet to have a turn this round, the fallen among them. */
function waiting(view: View): Character[] {
  const acted = new Set(view.clock.acted);
  return inOrder(view).filter(({ id, condition }) => condition !== "dead" && !acted.has(id));
}

/** A turn in which nothing is done, though all that comes with a turn still does. */
function passOver(draft: Draft, character: Character): void {
  startTurn(draft, character);
  endTurn(draft);
}

/** Passes the turns that are left, and opens the next round. */
export function finishRound(draft: Draft): void {
  const { clock } = draft;
  for (let queue = waiting(draft); queue.length > 0 && clock.round > 0; queue = waiting(draft)) {
    const [order, size] = [clock.order, clock.order.length];
    for (const next of queue) {
      if (next.condition !== "dead") passOver(draft, next);
      // A turn may bring somebody in or take them out.
      if (clock.order !== order || order.length !== size) break;
    }
  }
  turnRound(draft);
}

/** Opens the next round if `chosen` has acted in this one, or else if everyone has. */
export function settleRound(draft: Draft, chosen?: Character): void {
  const { round, acted } = draft.clock;
  const left = waiting(draft).filter(({ condition }) => condition === "active");
  if (round > 0 && (chosen ? !acted.includes(chosen.id) : left.length > 0)) return;
  if (round > 0 && left.length > 0)
    draft.report(openly(say`The round ends early, with no turn for ${joined(left.map(mention), ", ")}.`));
  finishRound(draft);
}

/** Starts the turn of `chosen`, or else of whoever is next. Gives false if nobody can take one. */
export function beginTurn(draft: Draft, chosen?: Character): boolean {
  const { ruleset, state } = draft;
  settleRound(draft, chosen);
  const next = draft.character(chosen?.id) ?? dueNext(ruleset, draft)[0];
  if (!next) return false;
  if (!state.clock.order.includes(next.id)) state.clock.order.push(next.id);
  // Where the order is fixed, so is the place of the fallen. Otherwise theirs is the end of the round.
  const before = !chosen && passingIn(ruleset, draft) === "in-order" ? waiting(draft) : [];
  for (const fallen of before.slice(0, before.indexOf(next))) passOver(draft, fallen);
  draft.report(openly(say`Round ${state.clock.round}: ${next}'s turn.`));
  const wasStanding = next.condition === "active";
  startTurn(draft, next);
  if (wasStanding && next.condition !== "active") {
    endTurn(draft);
    beginTurn(draft);
  }
  return true;
}
